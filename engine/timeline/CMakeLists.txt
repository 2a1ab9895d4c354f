add_library(keyglass_timeline STATIC checkpoints.cpp history.cpp input.cpp steplog.cpp survey.cpp timeline.cpp)
target_link_libraries(keyglass_timeline PUBLIC keyglass_commands)
