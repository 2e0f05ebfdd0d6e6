pairmark_layer(traits
    SOURCES Proposals.cpp Readings.cpp Selecting.cpp
    HEADERS core
    USES llm)
