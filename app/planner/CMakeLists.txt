add_library(keyglass_planning STATIC
    fields.cpp
    form.cpp
    fragment.cpp
    plancommand.cpp
    planjson.cpp
    quantities.cpp
    report.cpp
    wording.cpp
)
target_link_libraries(keyglass_planning PUBLIC keyglass_planner keyglass_narration PRIVATE CLI11::CLI11)
keyglass_add_translations(keyglass_planning planner)
