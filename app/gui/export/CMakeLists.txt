# Picture and PDF files from any painting, for the other pages too.
add_library(keyglass_drawing STATIC drawing.cpp pdffile.cpp svgsurface.cpp)
target_link_libraries(keyglass_drawing PUBLIC keyglass_scene)

add_library(keyglass_export STATIC bands.cpp exporter.cpp exportmenu.cpp pdfhandout.cpp source.cpp storyboard.cpp
                                   webpage.cpp)
target_link_libraries(keyglass_export PUBLIC keyglass_drawing keyglass_widgets PRIVATE keyglass_present)
keyglass_add_translations(keyglass_export gui-export)
qt_add_resources(keyglass_export webpage PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/export/page.css ${PROJECT_SOURCE_DIR}/resources/export/page.js)
