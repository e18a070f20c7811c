#include "base/language/numbers.h"
#include "base/language/text.h"
#include "cli/command.h"
#include "formats/load.h"
#include "formats/maps/map_import.h"
#include "teaching/lessons/lessons.h"

namespace raystep::app {

std::vector<Option> withSceneOptions(std::vector<Option> options) {
  options.insert(options.end(), {{"--pos", "X,Y[,Z]", "option.pos"},
                                 {"--dir", "X,Y[,Z]", "option.dir"},
                                 {"--target", "X,Y", "option.target"},
                                 {"--angle", "DEG", "option.angle"},
                                 {"--cell", "W,H[,D]", "option.cell"},
                                 {"--max", "LENGTH", "option.max"},
                                 {"--walls", "CHARS", "option.walls"},
                                 {"--table", "N", "option.table"},
                                 {"--transpose", "", "option.transpose"}});
  return options;
}

Overrides ParsedCommand::overrides(bool withRay) const {
  Overrides overrides{.walls = text("--walls"), .transpose = has("--transpose")};
  if (const std::optional<int> table = whole("--table", 1, FoundTables::mostTables))
    overrides.table = *table - 1;
  if (!withRay) return overrides;
  overrides.pos = pair("--pos");
  overrides.dir = pair("--dir");
  overrides.cell = pair("--cell");
  overrides.max = number("--max");
  overrides.target = pair("--target");
  if (const std::optional<double> angle = number("--angle")) {
    overrides.dir = withErrorContext("--angle", [&] { return directionFromAngle(*angle); });
  }
  return overrides;
}

void ParsedCommand::aimInVoxels(voxel::Scene& scene) const {
  voxel::Inputs& inputs = scene.inputs;
  const auto triple = [this](const char* option, Vec3 usual) {
    if (!has(option)) return usual;
    const std::vector<double> parts = numbers(option, 3, "usage.needsTriple");
    return Vec3{parts[0], parts[1], parts[2]};
  };
  if (has("--angle")) throw UserError({"voxel.onlyFlat"}, 0, "--angle");
  const bool rangeFollows = inputs.maxRayLength == defaultRange(scene.grid, inputs);
  inputs.cellSize = triple("--cell", inputs.cellSize);
  inputs.rayPos = triple("--pos", inputs.rayPos);
  inputs.rayDir =
      has("--target") ? triple("--target", {}) - inputs.rayPos : triple("--dir", inputs.rayDir);
  inputs.maxRayLength = number("--max").value_or(rangeFollows ? defaultRange(scene.grid, inputs)
                                                              : inputs.maxRayLength);
  checkInputs(scene.grid, inputs);
}

LoadedFile ParsedCommand::loadScene() const {
  for (const auto& [first, second] :
       {std::pair{"--dir", "--angle"}, {"--dir", "--target"}, {"--angle", "--target"}}) {
    if (has(first) && has(second))
      throw UserError({"usage.eitherOr", {{"first", first}, {"second", second}}});
  }
  const std::optional<Path> file = path("FILE");
  const bool asksForVoxels = text("--method") == voxelMethod;
  const auto load = [&](bool withRay) {
    return file ? loadFile(*file, overrides(withRay)) : loadDefaultScene(overrides(withRay));
  };
  // Only a file can tell whether the ray's options must have two numbers or three.
  const bool hasZ = anyWhere(given, [](const auto& option) {
    const std::array names{"--pos", "--dir", "--cell", "--target"};
    return contains(names, option.first) && split(option.second, ',').size() == 3;
  });
  LoadedFile loaded = load(!asksForVoxels && !hasZ);
  World& world = loaded.document.world;
  if (asksForVoxels && !file) world = World::of(exampleVoxels());
  if (asksForVoxels) loaded.kind = World::Kind::Voxels;
  if (loaded.kind == World::Kind::Voxels) {
    aimInVoxels(*(world.voxels = world.voxelScene()));
  } else if (hasZ) {
    loaded = load(true);  // Which says that a flat scene takes two.
  }
  if (loaded.lesson) {
    withErrorContext(toUtf8(*file), [&] { checkLesson(*loaded.lesson); });
    for (const Notice& notice : noticesOf(*loaded.lesson)) print(notice);
  }
  for (const Notice& notice : loaded.notices) print(notice);
  const auto isUnknown = [](const Notice& notice) {
    return notice.message.code == MessageCode::UnknownSymbols;
  };
  if (loaded.choice && (loaded.choice->wasOpen || anyWhere(loaded.notices, isUnknown)))
    environment.err << words.say("map.howToChoose") << '\n';
  return loaded;
}
}  // namespace raystep::app
