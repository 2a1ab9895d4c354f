include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME keyglass)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/keyglass)

# Lessons, scenarios, traces and translations are built into the programs.
install(TARGETS keyglass keyglass-cli)
# A Qt outside the system's folders must still be found.
set_target_properties(keyglass keyglass-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES ../resources/keyglass.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ../resources/icons/keyglass.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

# The manual keeps the source tree's layout, so that its links work. The lessons' sources are examples for teachers.
install(DIRECTORY ../docs ../lessons DESTINATION ${documents})
install(FILES ../README.md ../LICENSE copyright DESTINATION ${documents})
install(FILES ../README.zh-CN.md ../CHANGELOG.md DESTINATION ${documents} OPTIONAL)
install(DIRECTORY ../resources/scenarios DESTINATION ${documents}/resources)
install(FILES ../resources/traces/README.md DESTINATION ${documents}/resources/traces)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    include(debian.cmake)
endif()
