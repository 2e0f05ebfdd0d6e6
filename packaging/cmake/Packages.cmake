set(PAIRMARK_MAINTAINER "Pairmark maintainers <maintainers@pairmark.invalid>" CACHE STRING
    "Whom a package names as its maker")

set(CPACK_PACKAGE_NAME pairmark)
set(CPACK_PACKAGE_VENDOR Pairmark)
set(CPACK_PACKAGE_CONTACT ${PAIRMARK_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "score essays or cover letters by comparing them in pairs")
set(CPACK_PACKAGE_DESCRIPTION [[
A language model compares a pile of texts in pairs. Pairmark finds the rubric
in the differences that it cites, and scores every text on every feature with
an error bar. It has a window and a command line.]])
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(packaging/windows/Install.cmake)
elseif(APPLE)
    include(packaging/macos/Install.cmake)
else()
    include(packaging/linux/Install.cmake)
endif()
include(CPack)
