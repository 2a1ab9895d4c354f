cmake_minimum_required(VERSION 3.25)
project(Keyglass VERSION 0.1.0 LANGUAGES CXX)

option(KEYGLASS_APPS "Build the window and the terminal program" ON)
option(KEYGLASS_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Optimised, unless another type is asked for" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add would make a seeded run differ between processors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(engine)
if(KEYGLASS_APPS)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
if(KEYGLASS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
