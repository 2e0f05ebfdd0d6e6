pairmark_layer(formats
    SOURCES Css.cpp Documents.cpp Docx.cpp Html.cpp HtmlTree.cpp Ink.cpp JsonLines.cpp
            LegacyWord.cpp Odt.cpp Rtf.cpp RtfTokens.cpp TextBuilder.cpp XlsxReader.cpp
            XlsxWriter.cpp Xml.cpp Zip.cpp
            pdf/Drawing.cpp pdf/Hyphens.cpp pdf/Lines.cpp pdf/Margins.cpp pdf/PageReader.cpp pdf/Paragraphs.cpp
            pdf/Pdf.cpp
    HEADERS core
    USES base
    PRIVATE LibXml2::LibXml2 PkgConfig::libzip PkgConfig::md4c PkgConfig::poppler
            PkgConfig::xlsxwriter pugixml::pugixml)
