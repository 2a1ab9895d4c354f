add_test(NAME Install.BothProgramsRunAwayFromTheCheckoutWithAllTheirData
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
