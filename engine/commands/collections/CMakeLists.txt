target_sources(keyglass_commands PRIVATE families.cpp)
