find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Network Widgets Charts Svg LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(gmime REQUIRED IMPORTED_TARGET gmime-3.0)
# Its definitions, which are for large files, would keep a precompiled header from being used.
set_property(TARGET PkgConfig::gmime PROPERTY INTERFACE_COMPILE_OPTIONS)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c-html)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

# pairmark_find_library(<target> <header> <name>...), for one without a usable package file.
function(pairmark_find_library target header name)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} ${ARGN} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

pairmark_find_library(csv::csv csv.h csv libcsv)
pairmark_find_library(phonenumber::phonenumber phonenumbers/phonenumberutil.h phonenumber)
pkg_check_modules(protobuf REQUIRED IMPORTED_TARGET protobuf)
target_link_libraries(phonenumber::phonenumber INTERFACE PkgConfig::protobuf)
pairmark_find_library(mupdf::mupdf mupdf/fitz.h mupdf)
if(mupdf_LIBRARY MATCHES "\\.a$")
    # Debian 12 has it only as an archive, whose package file leaves out some of what it needs.
    pkg_check_modules(mupdfParts REQUIRED IMPORTED_TARGET freetype2 gumbo harfbuzz jbig2dec libjpeg libopenjp2 mujs)
    target_link_libraries(mupdf::mupdf INTERFACE mupdf-third PkgConfig::mupdfParts ZLIB::ZLIB)
endif()
# Its own package file names SQLite by a target that CMake has deprecated.
pairmark_find_library(SQLiteCpp SQLiteCpp/Database.h SQLiteCpp)
target_link_libraries(SQLiteCpp INTERFACE SQLite3::SQLite3)
