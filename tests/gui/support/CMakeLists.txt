add_library(keyglass_gui_testing STATIC main.cpp scenechecks.cpp windowfixture.cpp)
target_link_libraries(keyglass_gui_testing PUBLIC keyglass_widgets keyglass_testing GTest::gtest Qt6::Test)
