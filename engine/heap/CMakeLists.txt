add_library(keyglass_heap STATIC heap.cpp pageallocator.cpp)
target_link_libraries(keyglass_heap PUBLIC keyglass_base)
