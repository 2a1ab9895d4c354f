add_library(keyglass_interview_page STATIC
    browser.cpp
    cardpane.cpp
    cheatsheet.cpp
    coach.cpp
    interviewpage.cpp
    pane.cpp
    report.cpp
    round.cpp
    talkpane.cpp
    theatre.cpp
)
target_link_libraries(keyglass_interview_page PUBLIC keyglass_interview keyglass_course PRIVATE keyglass_drawing)
set_target_properties(keyglass_interview_page PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_interview_page gui-interview)
