find_package(fmt REQUIRED)

add_executable(heap_tests
    allocator_test.cpp
    defrag_test.cpp
    experiments.cpp
    experiments_test.cpp
    fork_test.cpp
    properties_test.cpp
    replies_test.cpp
)
target_link_libraries(heap_tests PRIVATE keyglass_conformance GTest::gtest_main fmt::fmt)
target_compile_definitions(heap_tests PRIVATE RECORDED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/recorded/")
gtest_discover_tests(heap_tests DISCOVERY_MODE PRE_TEST)
