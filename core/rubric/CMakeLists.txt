pairmark_layer(rubric
    SOURCES JudgeTest.cpp Prompts.cpp Settings.cpp Subject.cpp
            features/Citations.cpp features/FeatureCoding.cpp features/FeatureEdits.cpp
            features/Features.cpp features/Grouping.cpp features/Joining.cpp
            features/Protection.cpp features/WordingClusters.cpp
            import/KnownVerdicts.cpp import/LevelHeadings.cpp
            import/OpenComparisons.cpp import/RankingCells.cpp
            import/RubricTable.cpp import/VerdictImport.cpp import/VerdictTable.cpp
            plans/Comparing.cpp plans/ComparisonPlan.cpp plans/Decisions.cpp plans/Demand.cpp
            plans/Discovery.cpp plans/History.cpp plans/PairedPlan.cpp plans/Purchases.cpp
            plans/RankingSize.cpp plans/Shortfall.cpp plans/SmartPlan.cpp
            scores/Agreement.cpp scores/Explanations.cpp scores/FeatureNotes.cpp scores/LiveFit.cpp
            scores/Results.cpp scores/ResultsCoding.cpp scores/Scoring.cpp scores/ShownScale.cpp
            scores/Standings.cpp scores/WhatIf.cpp
            verdicts/Answers.cpp verdicts/Comparisons.cpp verdicts/OwnVerdicts.cpp
            verdicts/Verdicts.cpp
    HEADERS core
    USES items)
