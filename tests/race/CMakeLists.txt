find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_executable(race_tests
    ../app/main.cpp
    archives_test.cpp
    command_test.cpp
    formats_test.cpp
    policies_test.cpp
    realserver_test.cpp
    references_test.cpp
    support.cpp)
target_link_libraries(race_tests PRIVATE keyglass_racing keyglass_conformance ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(race_tests PRIVATE KEYGLASS_CLI="$<TARGET_FILE:keyglass-cli>"
                                              SOURCE_DIR="${PROJECT_SOURCE_DIR}/")
add_dependencies(race_tests keyglass-cli)
gtest_discover_tests(race_tests DISCOVERY_MODE PRE_TEST)

add_executable(race_page_tests page_test.cpp)
target_link_libraries(race_page_tests PRIVATE keyglass_race_page keyglass_gui_testing)
gtest_discover_tests(race_page_tests DISCOVERY_MODE PRE_TEST)
