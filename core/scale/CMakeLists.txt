pairmark_layer(scale
    SOURCES Borrowing.cpp Divergence.cpp Encounter.cpp Freezing.cpp Gauge.cpp
 Grounds.cpp LateItems.cpp LateScoring.cpp
            ScaleQuestion.cpp Scales.cpp Subject.cpp Trials.cpp
            published/GroundTables.cpp published/Published.cpp published/Reasons.cpp
            published/ReportParts.cpp published/ScoreTables.cpp
    HEADERS core
    USES rubric)
