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
target_link_libraries(app_tests PRIVATE keyglass_resp GTest::gtest)
target_compile_definitions(app_tests PRIVATE KEYGLASS_CLI="$<TARGET_FILE:keyglass-cli>")
add_dependencies(app_tests keyglass-cli)
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST)
