add_library(keyglass_present STATIC
    body.cpp
    comparepage.cpp
    comparisons.cpp
    differences.cpp
    fitlabel.cpp
    keptscript.cpp
    lessontalk.cpp
    pairbody.cpp
    presenter.cpp
    promptbar.cpp
    screen.cpp
    screenactions.cpp
    scripttalk.cpp
    sideform.cpp
    solobody.cpp
    talk.cpp
)
target_link_libraries(keyglass_present PUBLIC keyglass_course)
set_target_properties(keyglass_present PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_present gui-present)
set(talks talk.redis talk-zh.redis)
list(TRANSFORM talks PREPEND ${PROJECT_SOURCE_DIR}/resources/scenarios/)
qt_add_resources(keyglass_present talks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${talks})
