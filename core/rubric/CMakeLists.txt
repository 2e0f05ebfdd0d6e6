pairmark_layer(rubric
    SOURCES Answers.cpp ComparisonPlan.cpp FeatureEdits.cpp Freezing.cpp Grounds.cpp Grouping.cpp History.cpp
            LateScoring.cpp OwnVerdicts.cpp PairedPlan.cpp Prompts.cpp Scoring.cpp
            SmartPlan.cpp Verdicts.cpp WordingClusters.cpp
    HEADERS core
    USES llm)
