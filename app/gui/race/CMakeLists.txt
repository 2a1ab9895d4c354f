# The planner's page uses it too.
add_library(keyglass_server_choice STATIC serverchoice.cpp)
target_link_libraries(keyglass_server_choice PUBLIC keyglass_widgets)

add_library(keyglass_race_page STATIC
    contestantpicker.cpp
    racechart.cpp
    racefiles.cpp
    raceform.cpp
    racemaps.cpp
    racepage.cpp
    racepicture.cpp
    racerunner.cpp
    racetable.cpp
)
target_link_libraries(keyglass_race_page PUBLIC keyglass_racing keyglass_widgets PRIVATE keyglass_drawing keyglass_server_choice)
set_target_properties(keyglass_race_page PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_race_page gui-race)
