add_executable(access_tests contrast_test.cpp glossary_test.cpp keyboard_test.cpp pages_test.cpp)
target_link_libraries(access_tests PRIVATE keyglass_access keyglass_export keyglass_gui_testing keyglass_interview_page
                                           keyglass_listen keyglass_planner_page keyglass_present keyglass_race_page)
gtest_discover_tests(access_tests DISCOVERY_MODE PRE_TEST)
