find_package(fmt REQUIRED)

add_subdirectory(support)

add_executable(conformance_tests
    experiments.cpp
    experiments_resizes.cpp
    experiments_test.cpp
    growth_test.cpp
    puzzles.cpp
    streams_test.cpp
    surveys_test.cpp
)
target_link_libraries(conformance_tests PRIVATE keyglass_conformance GTest::gtest_main fmt::fmt)
target_compile_definitions(conformance_tests PRIVATE RECORDED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/recorded/")
gtest_discover_tests(conformance_tests DISCOVERY_MODE PRE_TEST)

add_executable(keyglass-calibrate calibrate.cpp)
target_link_libraries(keyglass-calibrate PRIVATE keyglass_conformance fmt::fmt)
