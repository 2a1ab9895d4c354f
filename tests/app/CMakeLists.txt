add_library(keyglass_program_testing STATIC programs.cpp)
target_link_libraries(keyglass_program_testing PUBLIC GTest::gtest Qt6::Network)
target_compile_definitions(keyglass_program_testing PUBLIC KEYGLASS_CLI="$<TARGET_FILE:keyglass-cli>")
add_dependencies(keyglass_program_testing keyglass-cli)

add_executable(app_tests
    assist_test.cpp
    cli_test.cpp
    configfile_test.cpp
    consoleline_test.cpp
    main.cpp
    repl_test.cpp
    replytext_test.cpp
    resp_test.cpp
    respserver_test.cpp
    script_test.cpp
    support.cpp)
target_link_libraries(app_tests PRIVATE keyglass_resp keyglass_program_testing)
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST)
