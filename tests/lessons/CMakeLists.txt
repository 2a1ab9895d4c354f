add_executable(lessons_tests
    ../app/main.cpp
    ../app/support.cpp
    checker_test.cpp
    course_test.cpp
    expression_test.cpp
    judge_test.cpp
    progress_test.cpp
    realreplay.cpp
    terminal_test.cpp
)
target_link_libraries(lessons_tests PRIVATE keyglass_lessons keyglass_conformance keyglass_program_testing Qt6::Network)
target_compile_definitions(lessons_tests PRIVATE FORMAT_PAGE="${PROJECT_SOURCE_DIR}/docs/lesson-format.md")
gtest_discover_tests(lessons_tests DISCOVERY_MODE PRE_TEST)
