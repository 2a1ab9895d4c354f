find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(keyglass_racing STATIC
    bytestream.cpp
    choices.cpp
    commandtraces.cpp
    contestantlist.cpp
    csvtrace.cpp
    exports.cpp
    keytraces.cpp
    linestream.cpp
    report.cpp
    rows.cpp
    stories.cpp
    tracefile.cpp
    writefolder.cpp)
target_link_libraries(keyglass_racing PUBLIC keyglass_race keyglass_narration PRIVATE ZLIB::ZLIB PkgConfig::zstd)
keyglass_add_translations(keyglass_racing race)

set(samples monitor-cache-aside.txt.gz web07.txt.gz web12.txt.gz)
list(TRANSFORM samples PREPEND ${PROJECT_SOURCE_DIR}/resources/traces/)
qt_add_resources(keyglass_racing traces PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})

add_library(keyglass_race_command STATIC racecommand.cpp)
target_link_libraries(keyglass_race_command PUBLIC keyglass_racing PRIVATE keyglass_terminal CLI11::CLI11)
