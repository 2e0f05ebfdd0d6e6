pairmark_layer(rubric
    SOURCES Answers.cpp ComparisonPlan.cpp FeatureEdits.cpp Freezing.cpp Grouping.cpp
            LateScoring.cpp Prompts.cpp Scoring.cpp Verdicts.cpp
    USES llm)
