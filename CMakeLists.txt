cmake_minimum_required(VERSION 3.25)
project(raystep VERSION 0.4.0 DESCRIPTION "Step through DDA raycasting" LANGUAGES C CXX)

option(RAYSTEP_BUILD_APP "Build the program, not only raystep::core" ${PROJECT_IS_TOP_LEVEL})
option(RAYSTEP_BUILD_TESTS "Build the tests" OFF)
option(RAYSTEP_E2E_TESTS "With the tests, those of the real window under Xvfb" ${LINUX})
option(RAYSTEP_BUILD_BENCH "Build the benchmarks too, with the tests" OFF)
option(RAYSTEP_WERROR "Treat compiler warnings as errors" OFF)
option(RAYSTEP_FETCH_ALL "Build every dependency from source, even if it is installed" OFF)
set(RAYSTEP_PACKAGE "" CACHE STRING "What to make for handing out: web, windows, deb or nothing")

set(oldest_GNU 12)
set(oldest_Clang 14)
set(oldest_AppleClang 14)
set(compiler ${CMAKE_CXX_COMPILER_ID})
if(RAYSTEP_BUILD_APP AND (MSVC OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${compiler}}"))
  message(FATAL_ERROR "Raystep needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, or a later one, "
    "but ${CMAKE_CXX_COMPILER} is ${compiler} ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # Or Make would compile the layers one after another, on one core.
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
  set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)  # Packing the program need not build the tests.
  include(third_party/ccache.cmake)
endif()

function(raystep_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
      -Wno-sign-conversion -Wno-missing-field-initializers $<$<BOOL:${RAYSTEP_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # At -O3 it sees overlapping copies in "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

add_subdirectory(core)

if(RAYSTEP_BUILD_APP)
  add_subdirectory(third_party)
  add_subdirectory(app)
  if(EMSCRIPTEN)
    add_subdirectory(tests/bench/web)
  elseif(RAYSTEP_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
