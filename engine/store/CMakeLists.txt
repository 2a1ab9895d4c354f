add_library(keyglass_store STATIC
    accessclock.cpp
    background.cpp
    collections/collection.cpp
    collections/conversion.cpp
    collections/editor.cpp
    collections/elements.cpp
    collections/hashtable.cpp
    collections/intset.cpp
    collections/listpack.cpp
    collections/lists.cpp
    collections/members.cpp
    collections/quicklist.cpp
    collections/rehashing.cpp
    collections/scores.cpp
    collections/skiplist.cpp
    config.cpp
    context.cpp
    keyspace.cpp
    limits.cpp
    profile.cpp
    simulation.cpp
    strings.cpp
    tables.cpp
    threadlog.cpp
    values.cpp
)
target_link_libraries(keyglass_store PUBLIC keyglass_heap PRIVATE fmt::fmt PkgConfig::xxhash)
