pkg_check_modules(readline REQUIRED IMPORTED_TARGET readline)

add_executable(keyglass-cli lessons.cpp lineeditor.cpp main.cpp repl.cpp runlesson.cpp runscript.cpp serve.cpp
                            session.cpp terminal.cpp)
target_link_libraries(keyglass-cli PRIVATE keyglass_interview keyglass_planning keyglass_resp CLI11::CLI11
                                           PkgConfig::readline)
keyglass_add_translations(keyglass-cli cli)
