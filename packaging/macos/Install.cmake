# The disk image for macOS. It has not been built yet, and is neither signed nor notarised.
set_target_properties(pairmark PROPERTIES
    OUTPUT_NAME Pairmark
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in)

install(TARGETS pairmark BUNDLE DESTINATION .)
install(TARGETS pairmark-cli RUNTIME DESTINATION Pairmark.app/Contents/MacOS)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/pairmark.icns DESTINATION Pairmark.app/Contents/Resources)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Pairmark)
