add_library(keyglass_course STATIC
    cardtext.cpp
    coursemap.cpp
    coursepage.cpp
    lessoncard.cpp
    lessonrun.cpp
    parts.cpp
    stagehand.cpp
)
target_link_libraries(keyglass_course PUBLIC keyglass_lessons keyglass_widgets)
set_target_properties(keyglass_course PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_course gui-course)
