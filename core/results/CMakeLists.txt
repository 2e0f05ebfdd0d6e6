pairmark_layer(results
    SOURCES Explanations.cpp Tables.cpp
    USES project)
