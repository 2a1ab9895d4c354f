add_library(keyglass_scene STATIC canvas.cpp contrast.cpp labelgroups.cpp largetype.cpp scenepainter.cpp theme.cpp tween.cpp typesetter.cpp)
target_link_libraries(keyglass_scene PUBLIC Qt6::Gui)
