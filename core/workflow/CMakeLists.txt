pairmark_layer(workflow
    SOURCES Advice.cpp Erasure.cpp Export.cpp NextVersion.cpp Overview.cpp Presets.cpp Run.cpp
            Sample.cpp Status.cpp Subjects.cpp
    HEADERS core
    USES feedback sample traits)
