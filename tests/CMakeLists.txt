include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(raystep_test_support STATIC ${support})
target_include_directories(raystep_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raystep_test_support
  PUBLIC raystep_ui third_party::googletest third_party::json third_party::imgui)
target_compile_definitions(raystep_test_support PUBLIC RAYSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
raystep_warnings(raystep_test_support)

# A program for the tests in some folders.
function(raystep_tests name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE raystep_test_support)
  raystep_warnings(${name})
  # Optimising the tests' own code costs more time than it saves.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

raystep_tests(core_tests core)
