pairmark_layer(feedback
    SOURCES Drafts.cpp Earlier.cpp Feedback.cpp FileNames.cpp Focus.cpp HandingBack.cpp
            Inspecting.cpp Inspections.cpp ItemReports.cpp ReadingList.cpp
            Reteaching.cpp Sheets.cpp Style.cpp Subject.cpp
    HEADERS core
    USES marks)
