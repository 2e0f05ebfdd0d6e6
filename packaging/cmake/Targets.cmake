# Most of the time that a source file takes to compile goes on its headers. So the common ones are
# precompiled, and the sources of one folder are compiled as one unit. The preset "debug" does neither,
# and so finds a missing include.

# pairmark_headers(<name> HEADERS <header>... LIBRARIES <library>...)
function(pairmark_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    set(target pairmark_${name}_headers)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${target} PRIVATE pairmark_options ${arg_LIBRARIES})
    list(TRANSFORM arg_HEADERS REPLACE ".+" "<\\0>")
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
endfunction()

set(PAIRMARK_COMMON_HEADERS
    QCoreApplication QDateTime QDir QHash QLocale QRegularExpression QSet QStringList QUrl
    algorithm chrono expected functional map optional ranges set span vector)
pairmark_headers(core HEADERS ${PAIRMARK_COMMON_HEADERS} nlohmann/json.hpp
    LIBRARIES Qt6::Core nlohmann_json::nlohmann_json)

# Names in the unnamed namespaces of one folder must therefore differ.
function(pairmark_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PAIRMARK_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# pairmark_layer(<name> SOURCES <file>... [HEADERS <precompiled>] [USES <layer>...]
#                [PUBLIC <library>...] [PRIVATE <library>...])
#
# Adds the static library pairmark_<name>. A program links every layer, so the linker alone would
# let one reach into any other. Configuring therefore fails when a file in the layer's folder
# includes a header of a layer that is not below it.
function(pairmark_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS" "SOURCES;USES;PUBLIC;PRIVATE")
    set(target pairmark_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC pairmark_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    pairmark_compile_by_folder(${target})
    if(arg_HEADERS AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM pairmark_${arg_HEADERS}_headers)
    endif()

    file(RELATIVE_PATH visible ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    foreach(layer IN LISTS arg_USES)
        target_link_libraries(${target} PUBLIC pairmark_${layer})
        get_target_property(below pairmark_${layer} PAIRMARK_VISIBLE_FOLDERS)
        list(APPEND visible ${below})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES PAIRMARK_VISIBLE_FOLDERS "${visible}")

    list(JOIN visible "|" allowed)
    file(GLOB_RECURSE files *.h *.cpp)
    foreach(file IN LISTS files)
        file(STRINGS ${file} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        if(includes)
            message(SEND_ERROR "${file} reaches outside the layers below it: ${includes}")
        endif()
    endforeach()
endfunction()
