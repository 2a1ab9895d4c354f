add_library(keyglass_timeline STATIC input.cpp steplog.cpp)
target_link_libraries(keyglass_timeline PUBLIC keyglass_commands)
