pairmark_layer(insights
    SOURCES Insights.cpp JudgeAudit.cpp Outcomes.cpp
    HEADERS core
    USES scale)
