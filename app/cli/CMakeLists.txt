pkg_check_modules(readline REQUIRED IMPORTED_TARGET readline)

add_library(keyglass_terminal STATIC terminal.cpp)
target_link_libraries(keyglass_terminal PUBLIC Qt6::Core)

add_executable(keyglass-cli lessons.cpp lineeditor.cpp main.cpp repl.cpp runlesson.cpp runscript.cpp serve.cpp
                            session.cpp)
target_link_libraries(keyglass-cli PRIVATE keyglass_interview keyglass_planning keyglass_race_command keyglass_resp
                                           keyglass_terminal CLI11::CLI11 PkgConfig::readline)
keyglass_add_translations(keyglass-cli cli)
