add_library(keyglass_views STATIC
    budget.cpp
    chains.cpp
    charts.cpp
    collections/collectionvalue.cpp
    collections/inside.cpp
    collections/insidepage.cpp
    collections/intsetpicture.cpp
    collections/listpackpicture.cpp
    collections/packedblock.cpp
    collections/quicklistpicture.cpp
    collections/skiplistpicture.cpp
    collections/tablepicture.cpp
    evictionpanels.cpp
    evictionview.cpp
    exactlru.cpp
    expiryround.cpp
    expiryview.cpp
    keyblocks.cpp
    keyspaceview.cpp
    objectpanels.cpp
    objectview.cpp
    pager.cpp
    shot.cpp
    stringfields.cpp
    stringvalue.cpp
    subject.cpp
    survivorsmap.cpp
    threads/effortpanel.cpp
    threads/lanes.cpp
    threads/latencypanel.cpp
    threads/queuepanel.cpp
    threads/spans.cpp
    threads/threadsview.cpp
    view.cpp
    welcome.cpp
)
target_link_libraries(keyglass_views PUBLIC keyglass_scene keyglass_narration)
keyglass_add_translations(keyglass_views gui-views-collections)
keyglass_add_translations(keyglass_views gui-views-threads)

# The stage shows the key list in place of the Keyspace view's picture.
add_subdirectory(../keylist ${CMAKE_CURRENT_BINARY_DIR}/../keylist)
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR}/app/gui
               CALL target_link_libraries keyglass_widgets PRIVATE keyglass_keylist)
