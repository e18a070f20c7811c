include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(raystep_test_support STATIC ${support})
target_include_directories(raystep_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raystep_test_support
  PUBLIC raystep_cli third_party::googletest third_party::json third_party::imgui
         third_party::stb third_party::utf8cpp third_party::pugixml)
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
  gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 600)
endfunction()

raystep_tests(model_tests core base draw formats methods export)
raystep_tests(app_tests teaching check workspace window cli e2e)

foreach(real float double)
  add_executable(student_${real} check/student.c)
  target_compile_definitions(student_${real} PRIVATE REAL=${real})
  target_link_libraries(student_${real} PRIVATE m)
  set_target_properties(student_${real} PROPERTIES UNITY_BUILD OFF)
  raystep_warnings(student_${real})
  add_dependencies(app_tests student_${real})
endforeach()
target_compile_definitions(app_tests
  PRIVATE RAYSTEP_STUDENT_PROGRAM="${CMAKE_CURRENT_BINARY_DIR}/student_"
          RAYSTEP_C_COMPILER="${CMAKE_C_COMPILER}" RAYSTEP_CXX_COMPILER="${CMAKE_CXX_COMPILER}")

file(GLOB listings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/methods/*/listing.c)
target_sources(model_tests PRIVATE ${listings})
set_source_files_properties(${listings} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(app_tests PRIVATE RAYSTEP_PROGRAM="$<TARGET_FILE:raystep>")
add_dependencies(app_tests raystep)

# Without the fuzz preset these are only compiled, so that they cannot rot.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source ${fuzzers})
  cmake_path(GET source STEM name)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE raystep_check)
  raystep_warnings(${name})
endforeach()

if(RAYSTEP_BUILD_BENCH)
  add_subdirectory(bench)
endif()
