add_library(keyglass_reclaim STATIC eventloop.cpp eviction.cpp evictionpool.cpp expiry.cpp repetition.cpp)
target_link_libraries(keyglass_reclaim PUBLIC keyglass_store)
