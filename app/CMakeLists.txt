find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Charts Svg LinguistTools)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        KEYGLASS_VERSION="${PROJECT_VERSION}")

# Builds resources/translations/<name>_zh_CN.ts into the target, where setLanguage finds it.
# `./dev translations <name>` creates or refreshes that file from the sources.
function(keyglass_add_translations target name)
    set(source ${PROJECT_SOURCE_DIR}/resources/translations/${name}_zh_CN.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}_zh_CN.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source}
                       VERBATIM)
    qt_add_resources(${target} ${name}_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${compiled})
endfunction()

add_subdirectory(core)
add_subdirectory(narration)
add_subdirectory(glossary)
add_subdirectory(lessons)
add_subdirectory(interview)
add_subdirectory(race)
add_subdirectory(planner)
add_subdirectory(cli)
add_subdirectory(gui)
