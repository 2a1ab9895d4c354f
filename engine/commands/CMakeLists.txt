add_library(keyglass_commands STATIC arguments.cpp connection.cpp execute.cpp scanning.cpp table.cpp)
target_link_libraries(keyglass_commands PUBLIC keyglass_reclaim PRIVATE fmt::fmt)
