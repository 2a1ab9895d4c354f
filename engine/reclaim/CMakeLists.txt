add_library(keyglass_reclaim STATIC
    defrag.cpp
    defragmover.cpp
    eventloop.cpp
    eviction.cpp
    evictionpool.cpp
    expiry.cpp
    fork.cpp
    pagereturn.cpp
    repetition.cpp
    slabcensus.cpp
)
target_link_libraries(keyglass_reclaim PUBLIC keyglass_store)
