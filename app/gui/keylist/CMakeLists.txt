add_library(keyglass_keylist STATIC keylist.cpp keymodel.cpp ranking.cpp)
target_link_libraries(keyglass_keylist PUBLIC keyglass_scene keyglass_narration Qt6::Widgets)
set_target_properties(keyglass_keylist PROPERTIES AUTOMOC ON)
keyglass_add_translations(keyglass_keylist gui-keylist)
