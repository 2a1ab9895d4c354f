add_library(keyglass_widgets STATIC
    assistance.cpp
    captionbar.cpp
    commandedit.cpp
    console.cpp
    filemenu.cpp
    linechart.cpp
    look.cpp
    mainwindow.cpp
    metricspanel.cpp
    pagearea.cpp
    picturecursor.cpp
    picturereader.cpp
    profilechooser.cpp
    replylog.cpp
    sandboxpage.cpp
    savedialog.cpp
    sceneview.cpp
    settingspanel.cpp
    splitter.cpp
    stage.cpp
    stepslider.cpp
    taborder.cpp
    termmarks.cpp
    topbar.cpp
    transcript.cpp
    transport.cpp
    transportactions.cpp
    zoom.cpp
)
target_link_libraries(keyglass_widgets PUBLIC keyglass_glossary keyglass_sandbox keyglass_views Qt6::Widgets
                      PRIVATE keyglass_keylist Qt6::Charts)
set_target_properties(keyglass_widgets PROPERTIES AUTOMOC ON)
foreach(folder program sandbox widgets)
    keyglass_add_translations(keyglass_widgets gui-${folder})
endforeach()
qt_add_resources(keyglass_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/themes/keyglass.qss)
