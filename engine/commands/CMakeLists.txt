add_library(keyglass_commands STATIC
    arguments.cpp
    configuration.cpp
    connection.cpp
    counters.cpp
    databases.cpp
    deadlines.cpp
    debug.cpp
    execute.cpp
    help.cpp
    info.cpp
    inspection.cpp
    keys.cpp
    memorystats.cpp
    options.cpp
    process.cpp
    processinfo.cpp
    realnames.cpp
    scanning.cpp
    simarguments.cpp
    simulator.cpp
    stringparts.cpp
    strings.cpp
    table.cpp
)
target_link_libraries(keyglass_commands PUBLIC keyglass_lab PRIVATE fmt::fmt)
add_subdirectory(collections)
