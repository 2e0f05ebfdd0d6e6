pairmark_layer(workflow
    SOURCES Choices.cpp Comparing.cpp Courier.cpp Export.cpp HandingBack.cpp Hiring.cpp Import.cpp
            Insights.cpp JudgeTools.cpp Judging.cpp Marking.cpp Overview.cpp Preview.cpp Run.cpp
            Sample.cpp Scaling.cpp Status.cpp TraitModels.cpp Traits.cpp
    USES intake results rubric sample traits)
