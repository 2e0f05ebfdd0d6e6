# What a Linux desktop needs beside the programs, and the Debian package.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT ${made}/changelog CONTENT [[
pairmark (@PROJECT_VERSION@) unstable; urgency=medium

  * The changes are listed in CHANGELOG.md.

 -- @PAIRMARK_MAINTAINER@  @now@
]] @ONLY)

# The page is in English, whatever language the person who builds it has chosen.
add_custom_command(OUTPUT ${made}/pairmark-cli.1.gz ${made}/pairmark.1.gz ${made}/changelog.gz
    COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=en LC_ALL=C.UTF-8 XDG_CONFIG_HOME=${made}
            $<TARGET_FILE:pairmark-cli> describe-all > pairmark-cli.1
    COMMAND ${CMAKE_COMMAND} -E copy ${here}/pairmark.1 .
    COMMAND gzip -9nkf pairmark-cli.1 pairmark.1 changelog
    DEPENDS pairmark-cli ${here}/pairmark.1
    WORKING_DIRECTORY ${made})
add_custom_target(manual-pages ALL DEPENDS ${made}/pairmark-cli.1.gz)

install(TARGETS pairmark pairmark-cli)
install(FILES ${made}/pairmark.1.gz ${made}/pairmark-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/pairmark.desktop DESTINATION ${share}/applications)
install(FILES resources/icons/pairmark.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/pairmark.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/org.pairmark.Pairmark.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/pairmark-cli.bash DESTINATION ${share}/bash-completion/completions
    RENAME pairmark-cli)
install(FILES ${here}/_pairmark-cli DESTINATION ${share}/zsh/vendor-completions)
install(FILES CHANGELOG.md README.md ${here}/copyright ${made}/changelog.gz
    DESTINATION ${share}/doc/pairmark)
foreach(package libmupdf-dev wamerican)
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION ${share}/doc/pairmark/notices RENAME ${package} OPTIONAL)
endforeach()
install(DIRECTORY docs DESTINATION ${share}/doc/pairmark FILES_MATCHING PATTERN *.md PATTERN *.png)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PAIRMARK_RUNTIME_COPY})
# What is loaded while the programs run, which the linker cannot know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsecret-1-0, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, libreoffice-writer")
