# An outside project. library_test.sh adds main.cpp, and gives FROM_GIT to try FetchContent.
cmake_minimum_required(VERSION 3.25)
project(example CXX)

if(FROM_GIT)
  include(FetchContent)
  FetchContent_Declare(raystep GIT_REPOSITORY ${FROM_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(raystep)
else()
  find_package(raystep 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE raystep::core)
