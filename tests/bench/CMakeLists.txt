find_package(benchmark REQUIRED)

add_executable(keyglass-bench collections_bench.cpp engine_bench.cpp interfaces_bench.cpp main.cpp race_bench.cpp
                              window_bench.cpp)
target_link_libraries(keyglass-bench PRIVATE keyglass_widgets keyglass_conformance keyglass_lab benchmark::benchmark
                                             keyglass_keylist keyglass_present keyglass_program_testing keyglass_resp
                                             Qt6::Network Qt6::Test)
target_compile_definitions(keyglass-bench PRIVATE KEYGLASS_WINDOW="$<TARGET_FILE:keyglass>")
add_dependencies(keyglass-bench keyglass keyglass-cli)
# Google Benchmark's macros use __COUNTER__, which Clang counts as an extension.
target_compile_options(keyglass-bench PRIVATE -Wno-pedantic)
