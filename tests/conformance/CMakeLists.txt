add_subdirectory(support)

add_executable(conformance_tests growth_test.cpp streams_test.cpp)
target_link_libraries(conformance_tests PRIVATE keyglass_conformance GTest::gtest_main)
target_compile_definitions(conformance_tests PRIVATE RECORDED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/recorded/")
gtest_discover_tests(conformance_tests DISCOVERY_MODE PRE_TEST)
