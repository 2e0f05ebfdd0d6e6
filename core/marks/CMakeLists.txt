pairmark_layer(marks
    SOURCES ClassReport.cpp Cohort.cpp Curves.cpp ExampleLine.cpp MarkEdits.cpp MarkScheme.cpp
            MarkTables.cpp Marking.cpp Marks.cpp Moderation.cpp ReviewQueue.cpp Subject.cpp
            gradebook/Gradebook.cpp gradebook/GradebookSteps.cpp gradebook/Layouts.cpp
            gradebook/RowMatching.cpp
            levels/Criteria.cpp levels/LevelEdits.cpp levels/LevelLines.cpp levels/LevelMarks.cpp
    HEADERS core
    USES scale
    PRIVATE Eigen3::Eigen)
