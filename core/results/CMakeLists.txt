pairmark_layer(results
    SOURCES Explanations.cpp Review.cpp Standings.cpp Tables.cpp
    USES project)
