add_executable(web_bench EXCLUDE_FROM_ALL main.cpp ../textured_view.cpp ../plain_loop.cpp
  ../voxel_view.cpp ../worlds.cpp ../../support/scenes.cpp)
target_include_directories(web_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(web_bench PRIVATE raystep_methods)
target_link_options(web_bench PRIVATE -sSINGLE_FILE=1 -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH=1)
# As the core is.
set_source_files_properties(../plain_loop.cpp ../voxel_view.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-finline-functions")
set_target_properties(web_bench PROPERTIES UNITY_BUILD OFF)
raystep_warnings(web_bench)
