find_package(benchmark REQUIRED)

add_executable(keyglass-bench engine_bench.cpp main.cpp window_bench.cpp)
target_link_libraries(keyglass-bench PRIVATE keyglass_widgets keyglass_testing benchmark::benchmark Qt6::Test)
target_compile_definitions(keyglass-bench PRIVATE KEYGLASS_WINDOW="$<TARGET_FILE:keyglass>")
add_dependencies(keyglass-bench keyglass)
