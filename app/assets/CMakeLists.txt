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
raystep_embed(worksheetStyle worksheet.css)
raystep_embed(lessonSevenSteps lessons/seven_steps.json)
raystep_embed(lessonFixedSteps lessons/fixed_steps.json)
raystep_embed(lessonTwoPass lessons/two_pass.json)
raystep_embed(lessonLine lessons/line.json)
raystep_embed(lessonCorners lessons/corners.json)
raystep_embed(lessonRange lessons/range.json)
raystep_embed(lessonPicture lessons/picture.json)
raystep_embed(lessonTextures lessons/textures.json)
raystep_embed(lessonLode lessons/lode.json)
include(third_party.cmake)

# Each method's C listing is found in its folder.
file(GLOB listings CONFIGURE_DEPENDS ../methods/*/listing.c)
foreach(file ${listings})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  raystep_embed(listing_${folder} ${file})
  string(APPEND declarations "std::string_view listing_${folder}();\n")
  string(APPEND choices "  if (folder == \"${folder}\") return listing_${folder}();\n")
endforeach()
file(CONFIGURE OUTPUT listing.cpp @ONLY CONTENT [[
#include <string_view>
namespace raystep::app::assets {
@declarations@std::string_view listing(std::string_view folder) {
@choices@  return {};
}
}
]])
target_sources(raystep_assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/listing.cpp)
