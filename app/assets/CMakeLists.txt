add_library(raystep_assets STATIC)
set_target_properties(raystep_assets PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

function(raystep_embed name file)
  cmake_path(ABSOLUTE_PATH file)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${output} -P ${script})
  target_sources(raystep_assets PRIVATE ${output})
endfunction()

raystep_embed(turkishCatalogue tr.json)
raystep_embed(englishCatalogue en.json)
raystep_embed(defaultScene default_scene.json)
raystep_embed(codeListing dda.c)
include(third_party.cmake)
