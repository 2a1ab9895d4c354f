add_library(keyglass_sandbox STATIC
    exchange.cpp
    floodgauge.cpp
    glimpses.cpp
    journal.cpp
    player.cpp
    reception.cpp
    rerun.cpp
    sandbox.cpp
    savedtext.cpp
    scenarios.cpp
    workbench.cpp)
target_link_libraries(keyglass_sandbox PUBLIC keyglass_core PRIVATE keyglass_resp)
set_target_properties(keyglass_sandbox PROPERTIES AUTOMOC ON)

set(scenarios
    active-expiry.redis
    append.redis
    conversion.redis
    del-unlink.redis
    intset.redis
    lazy-expiry.redis
    lfu-counter.redis
    lingering.redis
    lru-accuracy.redis
    lru-pool.redis
    mass-expiry.redis
    quicklist.redis
    rehash.redis
    scan-lfu.redis
    scan-lru.redis
    skiplist.redis
    unlink-string.redis
    volatile-oom.redis
    copy-on-write.redis
    defrag.redis
    fatal-fork.redis
    fragmentation.redis
)
list(TRANSFORM scenarios PREPEND ${PROJECT_SOURCE_DIR}/resources/scenarios/)
qt_add_resources(keyglass_sandbox scenarios PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scenarios})
