pairmark_layer(marks
    SOURCES ClassReport.cpp Cohort.cpp Curves.cpp ExampleLine.cpp MarkEdits.cpp MarkScheme.cpp
            MarkTables.cpp Marking.cpp Marks.cpp ReviewQueue.cpp Subject.cpp
            gradebook/Gradebook.cpp gradebook/GradebookSteps.cpp gradebook/Layouts.cpp
            gradebook/RowMatching.cpp
    HEADERS core
    USES scale)
