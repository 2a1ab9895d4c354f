add_library(keyglass_access STATIC access.cpp introduction.cpp lookup.cpp shortcutsheet.cpp)
target_link_libraries(keyglass_access PUBLIC keyglass_widgets)
keyglass_add_translations(keyglass_access gui-access)
