pairmark_layer(results
    SOURCES Explanations.cpp FeatureNotes.cpp Review.cpp Standings.cpp Tables.cpp
    USES project)
