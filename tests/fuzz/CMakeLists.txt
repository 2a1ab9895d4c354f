option(KEYGLASS_LIBFUZZER "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(keyglass_fuzz_targets STATIC commandtargets.cpp lessontargets.cpp mutator.cpp targets.cpp
                                         tracetarget.cpp)
target_link_libraries(keyglass_fuzz_targets PUBLIC keyglass_lessons keyglass_racing keyglass_resp keyglass_testing
                      PRIVATE PkgConfig::zstd)
target_compile_definitions(keyglass_fuzz_targets PRIVATE SEED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/seeds")

add_executable(fuzz_tests ../app/main.cpp mutation_test.cpp)
target_link_libraries(fuzz_tests PRIVATE keyglass_fuzz_targets GTest::gtest)
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# Every build compiles it, so that it is checked and linted.
add_library(keyglass_libfuzzer OBJECT libfuzzer.cpp)
target_link_libraries(keyglass_libfuzzer PUBLIC keyglass_fuzz_targets)
if(KEYGLASS_LIBFUZZER)
    add_executable(keyglass-fuzz)
    target_link_libraries(keyglass-fuzz PRIVATE keyglass_libfuzzer)
    target_link_options(keyglass-fuzz PRIVATE -fsanitize=fuzzer)
endif()
