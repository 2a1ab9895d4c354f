add_library(keyglass_base STATIC bytes.cpp integers.cpp)
