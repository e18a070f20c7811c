#include "cli/command.h"

#include <algorithm>
#include <limits>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/load.h"
#include "teaching/lessons/lessons.h"

namespace raystep::app {
namespace {

[[noreturn]] void refuseOption(const char* key, const std::string& option, const std::string& value,
                               Placeholders more = {}) {
  more.emplace_back("found", excerpt(value));
  throw UserError({key, std::move(more)}, 0, option);
}

std::vector<double> numbersIn(const std::string& value, std::size_t count, const char* faultKey,
                              const std::string& option) {
  const auto numbers = mapped(split(value, ','), parseNumber);
  if (numbers.size() != count || contains(numbers, std::nullopt))
    refuseOption(faultKey, option, value);
  return mapped(numbers, [](std::optional<double> number) { return *number; });
}

}  // namespace

std::optional<std::string> ParsedCommand::text(std::string_view option) const {
  const auto found = given.find(option);
  return found == given.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Path> ParsedCommand::path(std::string_view option) const {
  const std::optional<std::string> value = text(option);
  return value ? std::optional(pathFromUtf8(*value)) : std::nullopt;
}

std::optional<double> ParsedCommand::number(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const std::optional<double> parsed = parseNumber(*text(option));
  if (!parsed) refuseOption("usage.needsNumber", option, *text(option));
  return parsed;
}

std::optional<Vec2> ParsedCommand::pair(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const std::vector<double> numbers = numbersIn(*text(option), 2, "usage.needsPair", option);
  return Vec2{numbers[0], numbers[1]};
}

std::optional<int> ParsedCommand::whole(const std::string& option, int low, int high) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  const std::optional<int> parsed = parseWhole(*value, low, high);
  if (!parsed) refuseOption("usage.needsWhole", option, *value, {{"low", low}, {"high", high}});
  return parsed;
}

std::optional<Cell> ParsedCommand::size(const std::string& option) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  const std::vector<std::string_view> parts = split(*value, ',');
  const std::optional<int> width = parseWhole(parts.front(), 1, maxScreenSide);
  const std::optional<int> height = parseWhole(parts.back(), 1, maxScreenSide);
  if (parts.size() != 2 || !width || !height)
    refuseOption("usage.needsSize", option, *value, {{"high", maxScreenSide}});
  return Cell{*width, *height};
}

std::size_t ParsedCommand::choice(const std::string& option,
                                  const std::vector<std::string>& choices) const {
  const std::string value = text(option).value_or(choices.front());
  const auto found = std::find(choices.begin(), choices.end(), value);
  if (found == choices.end())
    refuseOption("usage.needsChoice", option, value, {{"choices", joined(choices, ", ")}});
  return static_cast<std::size_t>(found - choices.begin());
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
    overrides.dir = about("--angle", [&] { return directionFromAngle(*angle); });
  }
  return overrides;
}

bool ParsedCommand::hasAnyOf(const std::vector<Option>& options) const {
  return anyWhere(options, [this](const Option& option) { return has(option.name); });
}

RunOptions ParsedCommand::runOptions(RunOptions options) const {
  if (has("--method")) options.method = methodIds()[choice("--method", methodIds())];
  if (has("--arithmetic"))
    options.arithmetic = static_cast<Arithmetic>(choice("--arithmetic", arithmeticNames()));
  if (has("--max") && !methodNamed(options.method).can.range)
    throw UserError({"method.noRange", {{"method", options.method}}});
  if (has("--step-length")) options.stepLength = number("--step-length");
  if (options.stepLength && !(*options.stepLength > 0 && *options.stepLength <= longestStep))
    refuseOption("usage.needsStepLength", "--step-length", text("--step-length").value_or(""));
  options.lens.screen = size("--screen").value_or(options.lens.screen);
  if (has("--texture")) options.lens.texture = size("--texture");
  const double degrees = options.lens.fieldOfView =
      number("--fov").value_or(options.lens.fieldOfView);
  if (!(degrees >= narrowestLens && degrees <= widestLens))
    refuseOption("usage.needsFieldOfView", "--fov", text("--fov").value_or(""));
  if (has("--column")) options.column = whole("--column", 0, options.lens.screen.x - 1);
  if (options.column) options.column = std::min(*options.column, options.lens.screen.x - 1);
  return options;
}

RunOptions ParsedCommand::runOptions(const LoadedFile& loaded) const {
  RunOptions options = runOptions(firstViewOf(loaded).run);
  if (!options.column && !has("--view")) return options;
  findPictures(options.appearance, absolutePath(path("FILE").value_or(".")));
  for (const Notice& notice : options.appearance.faults()) print(notice);
  return options;
}

std::string ParsedCommand::rival(const std::string& usual) const {
  return has("--compare") ? methodIds()[choice("--compare", methodIds())] : usual;
}

void ParsedCommand::aimInVoxels(voxel::Scene& scene) const {
  voxel::Inputs& inputs = scene.inputs;
  const auto triple = [this](const char* option, Vec3 usual) {
    if (!has(option)) return usual;
    const std::vector<double> numbers = numbersIn(*text(option), 3, "usage.needsTriple", option);
    return Vec3{numbers[0], numbers[1], numbers[2]};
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
  World& world = loaded.document.scene;
  if (asksForVoxels && !file) world = World::of(exampleVoxels());
  if (asksForVoxels) world.showVoxels(true);
  if (world.inVoxels() != nullptr) {
    aimInVoxels(*world.voxels.scene);
  } else if (hasZ) {
    loaded = load(true);  // Which says that a flat scene takes two.
  }
  if (loaded.lesson) {
    about(toUtf8(*file), [&] { checkLesson(*loaded.lesson); });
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

std::optional<std::size_t> ParsedCommand::pickedStep(const Run& run) const {
  const Outline& outline = run.outline();
  const std::optional<int> step =
      whole("--step", outline.steps.front().number, outline.steps.back().number);
  const std::optional<int> iteration = whole("--iteration", 1, std::numeric_limits<int>::max());
  if (!step && !iteration) return std::nullopt;
  return run.require({step.value_or(outline.loops.front().first), iteration.value_or(1)});
}

Path ParsedCommand::output() const {
  Path target = path("-o").value();
  refuseInputs(target);
  return target;
}

void ParsedCommand::refuseInputs(const Path& target) const {
  std::vector<std::string> inputs = scenes;
  for (const char* option : {"FILE", "--students"}) inputs.push_back(text(option).value_or(""));
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (std::filesystem::equivalent(pathFromUtf8(input), target, ignored))
      throw UserError({"file.sameAsInput"}, 0, toUtf8(target));
  }
}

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

ViewState firstViewOf(const LoadedFile& loaded) {
  ViewState view = loaded.lesson ? loaded.lesson->pages.front().show
                                 : ViewState{.run = {.appearance = loaded.appearance}};
  if (loaded.document.scene.inVoxels() != nullptr) view.run.method = voxelMethod;
  return view;
}

std::vector<Option> withRunOptions(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"--method", joined(methodIds(), "|"), "option.method"},
                  {"--arithmetic", joined(arithmeticNames(), "|"), "option.arithmetic"},
                  {"--step-length", "L", "option.stepLength"},
                  {"--column", "N", "option.column"},
                  {"--screen", "W,H", "option.screen"},
                  {"--fov", "DEG", "option.fov"},
                  {"--texture", "W,H", "option.texture"}});
  return options;
}

std::vector<Option> withStepOptions(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"--step", "N", "option.step"}, {"--iteration", "N", "option.iteration"}});
  return options;
}

}  // namespace raystep::app
