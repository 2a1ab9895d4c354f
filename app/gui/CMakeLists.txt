# Each folder may use only those above it.
add_subdirectory(scene)
add_subdirectory(views)
add_subdirectory(sandbox)
add_subdirectory(keylist)
add_subdirectory(widgets)
add_subdirectory(course)
add_subdirectory(planner)
add_subdirectory(program)
