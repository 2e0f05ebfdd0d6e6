pairmark_layer(results
    SOURCES Explanations.cpp Standings.cpp Tables.cpp
    USES project)
