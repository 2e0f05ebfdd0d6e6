pairmark_layer(formats
    SOURCES Css.cpp Documents.cpp Html.cpp HtmlTree.cpp Ink.cpp JsonLines.cpp Mail.cpp
            TextBuilder.cpp Xml.cpp Zip.cpp
            notation/Equations.cpp notation/Numerals.cpp notation/Symbols.cpp
            office/Docx.cpp office/DocxLists.cpp office/LegacyWord.cpp office/Odt.cpp office/Rtf.cpp
            office/RtfTokens.cpp office/XlsxReader.cpp office/XlsxWriter.cpp
            pdf/ActualText.cpp pdf/Drawing.cpp pdf/Engine.cpp pdf/Glyphs.cpp pdf/Hyphens.cpp
            pdf/Lines.cpp pdf/Margins.cpp pdf/PageReader.cpp pdf/Paragraphs.cpp pdf/Pdf.cpp
    HEADERS core
    USES base
    PRIVATE LibXml2::LibXml2 PkgConfig::gmime PkgConfig::libzip PkgConfig::md4c
            mupdf::mupdf PkgConfig::xlsxwriter pugixml::pugixml)
