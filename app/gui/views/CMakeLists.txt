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
    heap/footprintpanel.cpp
    heap/forkview.cpp
    heap/heapview.cpp
    heap/oneslab.cpp
    heap/slabspanel.cpp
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
foreach(folder views views-collections views-heap views-threads)
    keyglass_add_translations(keyglass_views gui-${folder})
endforeach()
