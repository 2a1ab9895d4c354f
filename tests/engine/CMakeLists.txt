add_subdirectory(support)

add_executable(engine_tests
    base_test.cpp
    commands_test.cpp
    dict_test.cpp
    eviction_test.cpp
    expiry_test.cpp
    heap_test.cpp
    layout_test.cpp
    properties_test.cpp
    reference_test.cpp
    simulator_test.cpp
)
target_link_libraries(engine_tests PRIVATE keyglass_testing GTest::gtest_main)
target_compile_definitions(engine_tests PRIVATE COMMANDS_PAGE="${PROJECT_SOURCE_DIR}/docs/commands.md")
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST)
