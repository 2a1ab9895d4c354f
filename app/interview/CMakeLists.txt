add_library(keyglass_interview STATIC card.cpp check.cpp deck.cpp practice.cpp)
target_link_libraries(keyglass_interview PUBLIC keyglass_lessons)
keyglass_add_translations(keyglass_interview interview)
