add_library(keyglass_base STATIC bytes.cpp floats.cpp glob.cpp integers.cpp)
