add_library(keyglass_lab STATIC filler.cpp requests.cpp traffic.cpp workloads.cpp)
target_link_libraries(keyglass_lab PUBLIC keyglass_reclaim)
