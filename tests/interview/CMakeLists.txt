add_executable(interview_tests
    ../app/main.cpp
    ../app/support.cpp
    ../lessons/realreplay.cpp
    checker_test.cpp
    deck_test.cpp
    practice_test.cpp
)
target_link_libraries(interview_tests PRIVATE keyglass_interview keyglass_conformance keyglass_program_testing Qt6::Network)
gtest_discover_tests(interview_tests DISCOVERY_MODE PRE_TEST)
