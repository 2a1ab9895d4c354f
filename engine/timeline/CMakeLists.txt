add_library(keyglass_timeline STATIC
    burst.cpp
    checkpoints.cpp
    client.cpp
    history.cpp
    input.cpp
    keycomparison.cpp
    readingpace.cpp
    rebuild.cpp
    steplog.cpp
    survey.cpp
    timeline.cpp
    timelineflood.cpp)
target_link_libraries(keyglass_timeline PUBLIC keyglass_commands)
