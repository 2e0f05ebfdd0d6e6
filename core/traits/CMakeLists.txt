pairmark_layer(traits
    SOURCES PreferenceModel.cpp Proposals.cpp Readings.cpp Selecting.cpp Subject.cpp TraitModels.cpp
            TraitResults.cpp TraitSteps.cpp Traits.cpp
    HEADERS core
    USES hiring insights)
