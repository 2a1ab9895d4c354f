add_library(keyglass_scene STATIC canvas.cpp contrast.cpp scenepainter.cpp theme.cpp tween.cpp typesetter.cpp)
target_link_libraries(keyglass_scene PUBLIC Qt6::Gui)
