find_package(fmt REQUIRED)

add_library(keyglass_testing STATIC commandgenerator.cpp replies.cpp statechecks.cpp)
target_link_libraries(keyglass_testing PUBLIC keyglass_commands PRIVATE fmt::fmt)
