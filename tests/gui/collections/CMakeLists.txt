add_executable(collection_view_tests
    ${PROJECT_SOURCE_DIR}/tests/collections/collectionstream.cpp
    keylist_test.cpp
    pictures_test.cpp
    threads_test.cpp
)
target_link_libraries(collection_view_tests PRIVATE keyglass_gui_testing keyglass_keylist)
gtest_discover_tests(collection_view_tests DISCOVERY_MODE PRE_TEST)
