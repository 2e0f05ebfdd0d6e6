pairmark_layer(formats
    SOURCES Css.cpp Documents.cpp Html.cpp HtmlTree.cpp Ink.cpp JsonLines.cpp TextBuilder.cpp
            Xml.cpp Zip.cpp
            office/Docx.cpp office/LegacyWord.cpp office/Odt.cpp office/Rtf.cpp office/RtfTokens.cpp
            office/XlsxReader.cpp office/XlsxWriter.cpp
            pdf/Drawing.cpp pdf/Hyphens.cpp pdf/Lines.cpp pdf/Margins.cpp pdf/PageReader.cpp
            pdf/Paragraphs.cpp pdf/Pdf.cpp
    HEADERS core
    USES base
    PRIVATE LibXml2::LibXml2 PkgConfig::libzip PkgConfig::md4c PkgConfig::poppler
            PkgConfig::xlsxwriter pugixml::pugixml)
