find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Each folder may use only those above it.
add_subdirectory(base)
add_subdirectory(heap)
add_subdirectory(store)
add_subdirectory(reclaim)
add_subdirectory(lab)
add_subdirectory(planner)
add_subdirectory(race)
add_subdirectory(commands)
add_subdirectory(timeline)
