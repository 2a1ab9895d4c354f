add_executable(keyglass main.cpp screenshot.cpp windowoptions.cpp)
target_link_libraries(keyglass PRIVATE keyglass_course CLI11::CLI11)
