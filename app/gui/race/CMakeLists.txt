add_library(keyglass_race_page STATIC
    contestantpicker.cpp
    racechart.cpp
    racefiles.cpp
    raceform.cpp
    racepage.cpp
    racepicture.cpp
    racerunner.cpp
)
target_link_libraries(keyglass_race_page PUBLIC keyglass_racing keyglass_widgets PRIVATE Qt6::Svg)
set_target_properties(keyglass_race_page PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_race_page gui-race)
