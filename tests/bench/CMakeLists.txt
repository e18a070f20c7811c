add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE third_party::imgui third_party::glfw third_party::glad)
raystep_warnings(empty_window)

add_executable(raystep_bench main.cpp cast_bench.cpp check_bench.cpp plain_loop.cpp frame_bench.cpp
  process_bench.cpp textured_view.cpp voxel_bench.cpp voxel_view.cpp worlds.cpp)
target_link_libraries(raystep_bench PRIVATE raystep_test_support third_party::benchmark)
target_compile_definitions(raystep_bench PRIVATE RAYSTEP_PROGRAM="$<TARGET_FILE:raystep>"
  EMPTY_WINDOW_PROGRAM="$<TARGET_FILE:empty_window>")
add_dependencies(raystep_bench raystep empty_window)
raystep_warnings(raystep_bench)
# Compiled apart, as `cast` is, so that neither side is inlined into the loop that times it.
set_source_files_properties(plain_loop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# An installed ImGui has its demo window built in.
FetchContent_GetProperties(imgui)
if(imgui_POPULATED)
  add_library(imgui_demo STATIC ${imgui_SOURCE_DIR}/imgui_demo.cpp)
  target_link_libraries(imgui_demo PRIVATE third_party::imgui)
  target_link_libraries(raystep_bench PRIVATE imgui_demo)
endif()

add_custom_target(bench COMMAND raystep_bench USES_TERMINAL)
