# A program of its own, so that the rest builds and runs without libllama, and outlives its crashes.
# What packaging/get-llama installs has its own copies of other libraries, which must not be found.
block(PROPAGATE llama_FOUND)
    list(APPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/build/llama.cpp)
    find_package(llama CONFIG QUIET)
endblock()
if(llama_FOUND)
    add_executable(pairmark-llama LanguageModel.cpp main.cpp)
    # Newer releases deprecate llama_decode for a call that older ones lack.
    target_compile_options(pairmark-llama PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wno-deprecated-declarations>)
    target_link_libraries(pairmark-llama PRIVATE
        pairmark_options llama Eigen3::Eigen nlohmann_json::nlohmann_json)
    set_target_properties(pairmark-llama PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS pairmark-llama)
endif()
