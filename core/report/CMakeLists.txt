pairmark_layer(report
    SOURCES Html.cpp Pdf.cpp PlainText.cpp
    HEADERS core
    USES base
    PRIVATE Qt6::Gui)
