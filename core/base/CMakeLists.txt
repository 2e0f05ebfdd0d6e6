pairmark_layer(base
    SOURCES Application.cpp Concurrently.cpp Csv.cpp CsvEditor.cpp Dictionary.cpp Files.cpp Json.cpp Monitor.cpp
            Text.cpp
    HEADERS core
    USES stats
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE csv::csv pairmark_resources pairmark_translations)
target_compile_definitions(pairmark_base PRIVATE PAIRMARK_VERSION="${PROJECT_VERSION}")
