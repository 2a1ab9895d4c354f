find_package(Threads REQUIRED)

add_library(keyglass_race STATIC
    belady.cpp
    contestant.cpp
    exactlanes.cpp
    feed.cpp
    generated.cpp
    keyindex.cpp
    keyrecords.cpp
    presets.cpp
    race.cpp
    redislane.cpp
    sizing.cpp)
target_link_libraries(keyglass_race PUBLIC keyglass_lab PRIVATE PkgConfig::xxhash Threads::Threads)
