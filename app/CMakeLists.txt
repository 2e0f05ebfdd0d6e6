add_subdirectory(cli)
add_subdirectory(llama)

add_executable(pairmark WIN32 MACOSX_BUNDLE window/main.cpp)
target_link_libraries(pairmark PRIVATE pairmark_ui)
