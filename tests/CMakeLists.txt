include(GoogleTest)

# What the core's tests share with the others. It needs nothing of the program.
file(GLOB core_support CONFIGURE_DEPENDS support/core/*.cpp)
add_library(raystep_core_test_support STATIC ${core_support})
target_include_directories(raystep_core_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raystep_core_test_support
  PUBLIC raystep::core third_party::googletest third_party::json)
target_compile_definitions(raystep_core_test_support
  PUBLIC RAYSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
raystep_warnings(raystep_core_test_support)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(raystep_test_support STATIC ${support})
target_link_libraries(raystep_test_support
  PUBLIC raystep_core_test_support raystep_cli third_party::imgui third_party::stb
         third_party::utf8cpp third_party::pugixml)
raystep_warnings(raystep_test_support)

# The program FOLDER_tests, whose tests have the folder's name as their label.
function(raystep_tests folder support)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE ${support})
  raystep_warnings(${folder}_tests)
  # Optimising the tests' own code costs more time than it saves.
  target_compile_options(${folder}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  gtest_discover_tests(${folder}_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 LABELS ${folder})
endfunction()

raystep_tests(core raystep_core_test_support)
foreach(folder base draw formats methods teaching check export workspace window cli)
  raystep_tests(${folder} raystep_test_support)
endforeach()

if(RAYSTEP_E2E_TESTS)
  foreach(program Xvfb xdotool localedef)
    raystep_require_program(${program}_PROGRAM ${program}
      "The tests of the real window need it; -DRAYSTEP_E2E_TESTS=OFF leaves them out.")
  endforeach()
  raystep_tests(e2e raystep_test_support)
  target_compile_definitions(e2e_tests PRIVATE RAYSTEP_PROGRAM="$<TARGET_FILE:raystep>")
  add_dependencies(e2e_tests raystep)
endif()

foreach(real float double)
  add_executable(student_${real} check/student.c)
  target_compile_definitions(student_${real} PRIVATE REAL=${real})
  target_link_libraries(student_${real} PRIVATE m)
  set_target_properties(student_${real} PROPERTIES UNITY_BUILD OFF)
  raystep_warnings(student_${real})
  add_dependencies(check_tests student_${real})
endforeach()
raystep_require_program(PYTHON_PROGRAM python3 "The tests run the starter that is in Python.")
target_compile_definitions(check_tests
  PRIVATE RAYSTEP_STUDENT_PROGRAM="${CMAKE_CURRENT_BINARY_DIR}/student_"
          RAYSTEP_PYTHON="${PYTHON_PROGRAM}"
          RAYSTEP_C_COMPILER="${CMAKE_C_COMPILER}" RAYSTEP_CXX_COMPILER="${CMAKE_CXX_COMPILER}")

file(GLOB listings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/methods/*/listing.c)
target_sources(methods_tests PRIVATE ${listings})
set_source_files_properties(${listings} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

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
target_sources(log_fuzzer PRIVATE support/simulated_program.cpp)
target_include_directories(log_fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

if(RAYSTEP_BUILD_BENCH)
  add_subdirectory(bench)
endif()
