#include "cli/command.h"
#include "formats/load.h"
#include "formats/maps/map_writing.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

int runConvert(const ParsedCommand& call) {
  const Path output = call.output();
  const Document document = call.loadScene().document;
  if (namesWallsFile(output)) requireFlat(document.scene);
  namesWallsFile(output) ? saveBytes(output, writeWalls(document.scene, output))
                         : saveScene(output, document);
  for (const Notice& notice :
       hasExtension(output, ".cub") ? noticesAboutCub(document.scene) : Notices())
    call.print(notice);
  return exitDone;
}

}  // namespace

Command convertCommand() {
  return {"convert", "command.convert",
          withSceneOptions({{"FILE", "", "option.file", true},
                            {"-o", "OUT.json|OUT.cub|OUT.c", "option.output", true}}),
          runConvert};
}

}  // namespace raystep::app
