add_library(raystep_core
  src/camera.cpp
  src/cast.cpp
  src/grid.cpp
  src/lode.cpp
  src/paper.cpp
  src/probes.cpp
  src/scene.cpp
  src/stepper.cpp
  src/trace.cpp
  src/variables.cpp
  src/voxel/camera.cpp
  src/voxel/cast.cpp
  src/voxel/scene.cpp)
add_library(raystep::core ALIAS raystep_core)
target_include_directories(raystep_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(raystep_core PUBLIC cxx_std_20)

# Fused multiply-add would change last digits from one machine to the next. Public, because the
# steps are inline.
target_compile_options(raystep_core PUBLIC
  $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
if(EMSCRIPTEN)
  # The page is optimised for size, which would leave each step of the loops a call.
  target_compile_options(raystep_core PRIVATE -O3 -finline-functions)
endif()
raystep_warnings(raystep_core)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/raystep)
set_target_properties(raystep_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
# The docs ask for the first version that has what they use, and every later one has that too.
write_basic_package_version_file(raystep-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS raystep_core EXPORT raystep COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY raystep TYPE INCLUDE COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT raystep NAMESPACE raystep:: FILE raystep-config.cmake DESTINATION ${package_folder}
  COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/raystep-config-version.cmake
  DESTINATION ${package_folder} COMPONENT library)
