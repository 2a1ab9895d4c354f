# The .deb, and the files that Debian expects beside a program.
set(CPACK_PACKAGE_CONTACT "Keyglass maintainers <maintainers@keyglass.example>"
    CACHE STRING "Whom the package names as its maintainer")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)

function(install_compressed name destination)
    configure_file(${name}.in ${name} @ONLY)
    execute_process(COMMAND gzip --best --no-name --force ${CMAKE_CURRENT_BINARY_DIR}/${name}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

install_compressed(changelog ${documents})
install_compressed(keyglass.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(keyglass-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME keyglass)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "simulator that shows how Redis manages memory")
set(CPACK_PACKAGE_DESCRIPTION [[
Keyglass shows how Redis stores, expires, evicts and frees what you type, one
step at a time, with the numbers that a real server gives. It has a window and
a terminal program, lessons, a comparison of eviction policies and a capacity
planner, in English and Simplified Chinese. It needs no Redis server.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# Naming the component leaves install_manifest.txt alone, which lists a real installation and may belong to root.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} keyglass /)

file(STRINGS runtime-packages runtime_packages REGEX "^[^#]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime-packages)
list(JOIN runtime_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fcitx5-frontend-qt6, redis-tools")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
include(CPack)
