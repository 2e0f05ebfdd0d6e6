add_library(pairmark_resources STATIC resources.qrc)
set_target_properties(pairmark_resources PROPERTIES AUTORCC ON AUTORCC_OPTIONS --no-zstd)
target_link_libraries(pairmark_resources PRIVATE Qt6::Core)
