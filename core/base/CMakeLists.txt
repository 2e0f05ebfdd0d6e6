pairmark_layer(base
    SOURCES Application.cpp Concurrently.cpp Csv.cpp CsvEditor.cpp Files.cpp Json.cpp Monitor.cpp
            Text.cpp
    USES stats
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE csv::csv pairmark_resources pairmark_translations)
set_source_files_properties(Application.cpp PROPERTIES
    COMPILE_DEFINITIONS PAIRMARK_VERSION="${PROJECT_VERSION}")
