add_subdirectory(support)
add_subdirectory(collections)
add_subdirectory(course)
add_subdirectory(export)
add_subdirectory(interview)

add_executable(gui_tests console_test.cpp monkey_test.cpp playback_test.cpp scene_test.cpp stage_test.cpp work_test.cpp)
target_link_libraries(gui_tests PRIVATE keyglass_gui_testing)
gtest_discover_tests(gui_tests DISCOVERY_MODE PRE_TEST)
