find_package(CLI11 REQUIRED)

add_executable(planner_tests
    command_test.cpp
    page_test.cpp
    plan_test.cpp
    planning.cpp
    quantities_test.cpp
    realserver_test.cpp
)
target_link_libraries(planner_tests PRIVATE keyglass_planner_page keyglass_gui_testing keyglass_conformance CLI11::CLI11
                                            Qt6::Network)
target_compile_definitions(planner_tests PRIVATE RECORDED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/recorded/")
gtest_discover_tests(planner_tests DISCOVERY_MODE PRE_TEST)
