pairmark_layer(sample
    SOURCES Catalogue.cpp Letters.cpp SimulatedJudge.cpp
    HEADERS core
    USES judge)
