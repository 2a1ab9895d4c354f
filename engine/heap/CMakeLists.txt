add_library(keyglass_heap STATIC decay.cpp heap.cpp heappages.cpp pageallocator.cpp sharedpages.cpp slablist.cpp)
target_link_libraries(keyglass_heap PUBLIC keyglass_base)
