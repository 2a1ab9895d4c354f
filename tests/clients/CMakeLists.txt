add_executable(client_tests protocol_test.cpp tools_test.cpp window_test.cpp)
target_link_libraries(client_tests PRIVATE keyglass_conformance keyglass_gui_testing keyglass_listen
                                           keyglass_program_testing keyglass_resp)
gtest_discover_tests(client_tests DISCOVERY_MODE PRE_TEST)
