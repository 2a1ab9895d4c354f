find_package(PkgConfig REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)

add_library(keyglass_conformance STATIC comparison.cpp realserver.cpp server.cpp)
target_link_libraries(keyglass_conformance PUBLIC keyglass_testing GTest::gtest PRIVATE PkgConfig::hiredis)
