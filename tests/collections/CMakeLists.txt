add_executable(collection_tests
    checkvalues_test.cpp
    collectionstream.cpp
    commands_test.cpp
    freeing_test.cpp
    growth_test.cpp
    layouts_test.cpp
    properties_test.cpp
    puzzles_test.cpp
    steps_test.cpp
    streams_test.cpp
    structures_test.cpp
    tables_test.cpp
    threadlog_test.cpp
)
target_link_libraries(collection_tests PRIVATE keyglass_conformance GTest::gtest_main)
target_compile_definitions(collection_tests PRIVATE RECORDED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/recorded/")
gtest_discover_tests(collection_tests DISCOVERY_MODE PRE_TEST)
