add_library(raystep_core
  raystep/camera.cpp
  raystep/cast.cpp
  raystep/grid.cpp
  raystep/scene.cpp
  raystep/stepper.cpp
  raystep/trace.cpp
  raystep/variables.cpp)
add_library(raystep::core ALIAS raystep_core)
target_include_directories(raystep_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(raystep_core PUBLIC cxx_std_20)

# Fused multiply-add would change last digits from one machine to the next. Public, because the
# steps are inline.
target_compile_options(raystep_core PUBLIC
  $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
raystep_warnings(raystep_core)
