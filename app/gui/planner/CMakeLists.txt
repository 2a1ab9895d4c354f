add_library(keyglass_planner_page STATIC answerpanel.cpp inputpanel.cpp plannerpage.cpp planpicture.cpp
                                         savedform.cpp style.cpp)
target_link_libraries(keyglass_planner_page PUBLIC keyglass_planning keyglass_widgets PRIVATE keyglass_server_choice)
set_target_properties(keyglass_planner_page PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_planner_page gui-planner)
