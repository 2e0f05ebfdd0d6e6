pairmark_layer(workflow
    SOURCES Advice.cpp Choices.cpp Comparing.cpp Courier.cpp Earlier.cpp Export.cpp HandingBack.cpp Hiring.cpp
            Import.cpp Insights.cpp JudgeTools.cpp Judging.cpp KnownVerdicts.cpp Marking.cpp
            Overview.cpp Presets.cpp
            Preview.cpp Purchases.cpp Reasons.cpp Reviewing.cpp Run.cpp Sample.cpp Scaling.cpp
            Status.cpp TraitModels.cpp Traits.cpp WhatIf.cpp
    HEADERS core
    USES intake results rubric sample traits)
