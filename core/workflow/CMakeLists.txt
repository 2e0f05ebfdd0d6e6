pairmark_layer(workflow
    SOURCES Choices.cpp Comparing.cpp Courier.cpp Export.cpp Import.cpp JudgeTools.cpp Judging.cpp
            Overview.cpp Preview.cpp Run.cpp Sample.cpp Scaling.cpp Status.cpp
    USES intake results rubric sample)
