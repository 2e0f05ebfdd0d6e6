# A compiler that is newer than the system has a C++ runtime of its own, which the programs must
# bring along. It is shared, not linked in, so that Qt and Pairmark use one and the same.
if(NOT LINUX OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
endif()

function(pairmark_find_runtime result name)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} ${result})
    return(PROPAGATE ${result})
endfunction()

pairmark_find_runtime(runtime libstdc++.so.6)
cmake_path(GET runtime PARENT_PATH runtime_folder)
if(runtime_folder MATCHES "^(/usr)?/lib(64|/${CMAKE_LIBRARY_ARCHITECTURE})?$")
    return()
endif()

set(PAIRMARK_RUNTIME_COPY ${PROJECT_BINARY_DIR}/runtime)
set(PAIRMARK_RUNTIME_FILES)
file(MAKE_DIRECTORY ${PAIRMARK_RUNTIME_COPY})
foreach(name libstdc++.so.6 libgcc_s.so.1)
    pairmark_find_runtime(original ${name})
    add_custom_command(OUTPUT ${PAIRMARK_RUNTIME_COPY}/${name}
        COMMAND ${CMAKE_STRIP} --strip-unneeded --remove-section=.comment
                -o ${PAIRMARK_RUNTIME_COPY}/${name} ${original}
        DEPENDS ${original})
    list(APPEND PAIRMARK_RUNTIME_FILES ${PAIRMARK_RUNTIME_COPY}/${name})
endforeach()
add_custom_target(runtime ALL DEPENDS ${PAIRMARK_RUNTIME_FILES})

set(private_folder ${CMAKE_INSTALL_LIBDIR}/pairmark/runtime) # One level up, CPack would have ldconfig run.
install(FILES ${PAIRMARK_RUNTIME_FILES} DESTINATION ${private_folder})
cmake_path(RELATIVE_PATH private_folder BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE from_programs)
set(CMAKE_INSTALL_RPATH $ORIGIN/${from_programs})
set(CMAKE_BUILD_RPATH ${runtime_folder}) # The sanitizers' libraries are there too.
