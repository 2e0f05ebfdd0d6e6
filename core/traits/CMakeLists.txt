pairmark_layer(traits
    SOURCES Proposals.cpp Readings.cpp Selecting.cpp
    USES llm)
