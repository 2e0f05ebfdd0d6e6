pairmark_layer(feedback
    SOURCES Drafts.cpp Earlier.cpp Feedback.cpp HandingBack.cpp ItemReports.cpp Quotations.cpp
            Subject.cpp
    HEADERS core
    USES marks)
