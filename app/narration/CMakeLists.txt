add_library(keyglass_narration STATIC
    collections/elementchapter.cpp
    collections/elementtext.cpp
    collections/freeingchapter.cpp
    collections/structurechapter.cpp
    evictionchapter.cpp
    expirychapter.cpp
    figures.cpp
    heap/forkchapter.cpp
    heap/heapchapter.cpp
    heap/roles.cpp
    keychapter.cpp
    keyedchapter.cpp
    narrator.cpp
    outcomechapter.cpp
    sources.cpp
    stringchapter.cpp
    tablechapter.cpp
)
target_link_libraries(keyglass_narration PUBLIC keyglass_core keyglass_timeline)
keyglass_add_translations(keyglass_narration narration)
keyglass_add_translations(keyglass_narration narration-collections)
keyglass_add_translations(keyglass_narration narration-heap)
