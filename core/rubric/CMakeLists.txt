pairmark_layer(rubric
    SOURCES Answers.cpp ComparisonPlan.cpp FeatureEdits.cpp Grouping.cpp Prompts.cpp Scoring.cpp Verdicts.cpp
    USES llm)
