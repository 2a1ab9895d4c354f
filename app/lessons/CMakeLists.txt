find_package(yaml-cpp REQUIRED)

add_library(keyglass_lessons STATIC
    expression.cpp
    field.cpp
    judge.cpp
    lesson.cpp
    library.cpp
    mistake.cpp
    passage.cpp
    play.cpp
    progress.cpp
    scope.cpp
    stepfacts.cpp
    stepreader.cpp
    text.cpp
    value.cpp
    vocabulary.cpp
    yaml.cpp
)
target_link_libraries(keyglass_lessons PUBLIC keyglass_narration PRIVATE yaml-cpp)
keyglass_add_translations(keyglass_lessons lessons)

# Lessons are data: a new file is built in without a change here.
file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.yaml)
qt_add_resources(keyglass_lessons lesson_files PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lesson_files})
