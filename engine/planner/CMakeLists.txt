add_library(keyglass_planner STATIC advice.cpp plan.cpp sample.cpp samplevalues.cpp)
target_link_libraries(keyglass_planner PUBLIC keyglass_lab)
