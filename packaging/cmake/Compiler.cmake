set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and looking costs a pass over every file.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Any compiler will do whose library has these parts of C++23; Clang may borrow GCC's.
include(CheckSourceCompiles)
check_source_compiles(CXX [[
    #include <version>
    static_assert(__cpp_lib_containers_ranges && __cpp_lib_expected && __cpp_lib_print
                  && __cpp_lib_ranges_enumerate && __cpp_lib_ranges_to_container);
    int main() {}]] PAIRMARK_HAS_CXX23)
if(NOT PAIRMARK_HAS_CXX23
   OR (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
    message(FATAL_ERROR
        "Pairmark needs GCC 16 or later, or a compiler with as much of C++23, and ${CMAKE_CXX_COMPILER} "
        "is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Name another in the environment "
        "variable CXX, delete ${PROJECT_BINARY_DIR} and try again.")
endif()

# What every Pairmark target compiles with. The presets for tests make its warnings errors.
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
if(NOT MSVC)
    # Only the statistics gain from -O3, which takes longer to compile.
    target_compile_options(pairmark_options INTERFACE
        $<$<AND:$<CONFIG:Release>,$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,pairmark_stats>>>:-O2>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # When it optimises, GCC gives this warning for correct uses of std::optional.
    target_compile_options(pairmark_options INTERFACE -Wno-maybe-uninitialized)
endif()
