add_library(keyglass_views STATIC
    charts.cpp
    evictionpanels.cpp
    evictionview.cpp
    exactlru.cpp
    expiryround.cpp
    expiryview.cpp
    keyspaceview.cpp
    objectpanels.cpp
    objectview.cpp
    shot.cpp
    stringfields.cpp
    stringvalue.cpp
    view.cpp
    welcome.cpp
)
target_link_libraries(keyglass_views PUBLIC keyglass_scene keyglass_narration)
