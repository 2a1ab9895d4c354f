find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Charts LinguistTools)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        KEYGLASS_VERSION="${PROJECT_VERSION}")

add_subdirectory(core)
add_subdirectory(narration)
add_subdirectory(cli)
add_subdirectory(gui)
