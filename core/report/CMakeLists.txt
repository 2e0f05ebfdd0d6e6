pairmark_layer(report
    SOURCES Html.cpp Pdf.cpp PlainText.cpp
    USES base
    PRIVATE Qt6::Gui)
