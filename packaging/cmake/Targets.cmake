# What every Pairmark target compiles with.
add_library(pairmark_options INTERFACE)
target_include_directories(pairmark_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(pairmark_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    target_compile_options(pairmark_options INTERFACE /W4 /utf-8 /bigobj /wd5030) # 5030: GCC's attributes
    target_compile_definitions(pairmark_options INTERFACE NOMINMAX _CRT_NONSTDC_NO_WARNINGS)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(pairmark_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_BUILD_TYPE STREQUAL Release)
    # Pairmark parses strangers' documents, and Debian's compiler does not harden by default.
    target_compile_options(pairmark_options INTERFACE
        -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
    target_link_options(pairmark_options INTERFACE LINKER:-z,relro,-z,now)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # When it optimises, GCC gives this warning for correct uses of std::optional.
    target_compile_options(pairmark_options INTERFACE -Wno-maybe-uninitialized)
endif()

# pairmark_layer(<name> SOURCES <file>... [USES <layer>...] [PUBLIC <library>...] [PRIVATE <library>...])
#
# Adds the static library pairmark_<name>. A program links every layer, so the linker alone would
# let one reach into any other. Configuring therefore fails when a file in the layer's folder
# includes a header of a layer that is not below it.
function(pairmark_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PUBLIC;PRIVATE")
    set(target pairmark_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC pairmark_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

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
