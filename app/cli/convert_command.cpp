#include "cli/command.h"
#include "formats/load.h"
#include "formats/maps/map_writing.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

int runConvert(const ParsedCommand& call) {
  const Path output = call.output();
  const LoadedFile loaded = call.loadScene();
  const Scene& flat = loaded.document.world.flat;
  if (namesWallsFile(output)) requireFlat(loaded.kind);
  namesWallsFile(output) ? saveBytes(output, writeWalls(flat, output))
                         : saveScene(output, loaded.document, loaded.kind);
  for (const Notice& notice : hasExtension(output, ".cub") ? noticesAboutCub(flat) : Notices())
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
