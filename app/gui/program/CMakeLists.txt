add_executable(keyglass main.cpp screenshot.cpp windowoptions.cpp)
target_link_libraries(keyglass PRIVATE keyglass_course keyglass_interview_page keyglass_planner_page keyglass_race_page
                                       CLI11::CLI11)
