add_library(keyglass_store STATIC
    accessclock.cpp
    config.cpp
    context.cpp
    keyspace.cpp
    limits.cpp
    profile.cpp
    simulation.cpp
    strings.cpp
    tables.cpp
    values.cpp
)
target_link_libraries(keyglass_store PUBLIC keyglass_heap PRIVATE fmt::fmt PkgConfig::xxhash)
