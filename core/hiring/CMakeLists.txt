pairmark_layer(hiring
    SOURCES Audit.cpp Casework.cpp DecisionLog.cpp Explanation.cpp Panel.cpp PanelReport.cpp
            Selection.cpp Shortlist.cpp ShortlistReport.cpp Subject.cpp
            fairness/Exposure.cpp fairness/FairnessReport.cpp fairness/Impact.cpp
            fairness/SwapTest.cpp fairness/Twins.cpp
            job/ApplicationInspector.cpp job/Evidence.cpp job/Post.cpp job/Proposing.cpp
            job/Requirements.cpp
    HEADERS core
    USES scale)
