# The installer for Windows. It has not been built yet.
enable_language(RC)
target_sources(pairmark PRIVATE ${CMAKE_CURRENT_LIST_DIR}/pairmark.rc)

install(TARGETS pairmark pairmark-cli)
qt_generate_deploy_app_script(TARGET pairmark OUTPUT_SCRIPT deploy)
install(SCRIPT ${deploy})
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Pairmark)
set(CPACK_PACKAGE_EXECUTABLES pairmark Pairmark)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/pairmark.ico)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR ".pairmark" "" "Pairmark.Project"
    WriteRegStr HKCR "Pairmark.Project" "" "Pairmark project"
    WriteRegStr HKCR "Pairmark.Project\DefaultIcon" "" "$INSTDIR\bin\pairmark.exe,0"
    WriteRegStr HKCR "Pairmark.Project\shell\open\command" "" '"$INSTDIR\bin\pairmark.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR ".pairmark"
    DeleteRegKey HKCR "Pairmark.Project"
]])
