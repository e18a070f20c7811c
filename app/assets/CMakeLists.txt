add_library(raystep_assets STATIC)
set_target_properties(raystep_assets PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

function(raystep_embed name)
  foreach(file ${ARGN})
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND inputs ${file})
  endforeach()
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${inputs} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DINPUTS=${inputs}" -DOUTPUT=${output} -P ${script})
  target_sources(raystep_assets PRIVATE ${output})
endfunction()

# A language is a folder with a JSON file for each subject. They are embedded one after another.
file(GLOB turkish CONFIGURE_DEPENDS tr/*.json)
file(GLOB english CONFIGURE_DEPENDS en/*.json)
raystep_embed(turkishCatalogue ${turkish})
raystep_embed(englishCatalogue ${english})
raystep_embed(defaultScene default_scene.json)

raystep_embed(mistakeScenes mistake_scenes.json)
raystep_embed(probeHeader probe/raystep_probe.h)
raystep_embed(starterInC starter/raycaster.c)
raystep_embed(starterInPython starter/raycaster.py)
raystep_embed(worksheetStyle worksheet.css)
include(third_party.cmake)

# Makes `function` give each file that fits the pattern, by what stands for the pattern's *.
function(raystep_embed_each function pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  string(REGEX REPLACE ".*\\*" "" ending ${pattern})
  foreach(file ${files})
    string(REGEX REPLACE ".*/([^/]*)${ending}$" "\\1" key ${file})
    string(MAKE_C_IDENTIFIER ${function}_${key} name)
    raystep_embed(${name} ${file})
    string(APPEND declarations "std::string_view ${name}();\n")
    string(APPEND choices "  if (key == \"${key}\") return ${name}();\n")
  endforeach()
  file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[
#include <string_view>
namespace raystep::app::assets {
@declarations@std::string_view @function@(std::string_view key) {
@choices@  return {};
}
}
]])
  target_sources(raystep_assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
raystep_embed_each(listing ../methods/*/listing.c)
raystep_embed_each(lesson lessons/*.json)
