add_library(keyglass_pages STATIC pages.cpp preferences.cpp)
target_link_libraries(keyglass_pages PUBLIC keyglass_access keyglass_course keyglass_export keyglass_interview_page
                                            keyglass_listen keyglass_planner_page keyglass_present keyglass_race_page)

add_executable(keyglass main.cpp screenshot.cpp windowoptions.cpp)
target_link_libraries(keyglass PRIVATE keyglass_pages CLI11::CLI11)
qt_add_resources(keyglass icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/icons/keyglass.svg)
