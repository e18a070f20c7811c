#include <algorithm>
#include <limits>

#include "base/language/text.h"
#include "cli/command.h"
#include "formats/load.h"
#include "workspace/opening.h"

namespace raystep::app {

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

RunOptions ParsedCommand::runOptions(RunOptions options) const {
  if (has("--method")) options.method = methodIds()[choice("--method", methodIds())];
  if (has("--arithmetic"))
    options.arithmetic = static_cast<Arithmetic>(choice("--arithmetic", arithmeticNames()));
  if (has("--max") && !methodNamed(options.method).can.range)
    throw UserError({"method.noRange", {{"method", options.method}}});
  if (has("--step-length")) options.stepLength = number("--step-length");
  if (options.stepLength && !(*options.stepLength > 0 && *options.stepLength <= longestStep))
    refuse("usage.needsStepLength", "--step-length");
  options.lens.screen = size("--screen").value_or(options.lens.screen);
  if (has("--texture")) options.lens.texture = size("--texture");
  const double degrees = options.lens.fieldOfView =
      number("--fov").value_or(options.lens.fieldOfView);
  if (!(degrees >= narrowestLens && degrees <= widestLens))
    refuse("usage.needsFieldOfView", "--fov");
  if (has("--column")) options.column = whole("--column", 0, options.lens.screen.x - 1);
  if (options.column) options.column = std::min(*options.column, options.lens.screen.x - 1);
  return options;
}

RunOptions ParsedCommand::runOptions(const LoadedFile& loaded) const {
  const RunOptions written = firstViewOf(loaded).run;
  RunOptions options = runOptions(written);
  if (kindOf(written) == World::Kind::Voxels && kindOf(options) == World::Kind::Flat)
    throw UserError({"method.noVoxels", {{"method", options.method}}});
  if (!options.column && !has("--view")) return options;
  findPictures(options.appearance, absolutePath(path("FILE").value_or(".")));
  for (const Notice& notice : options.appearance.faults()) print(notice);
  return options;
}

std::string ParsedCommand::comparedMethod(const std::string& usual) const {
  return has("--compare") ? methodIds()[choice("--compare", methodIds())] : usual;
}

std::optional<std::size_t> ParsedCommand::pickedStep(const Run& run) const {
  const Outline& outline = run.outline();
  const std::optional<int> step =
      whole("--step", outline.steps.front().number, outline.steps.back().number);
  const std::optional<int> iteration = whole("--iteration", 1, std::numeric_limits<int>::max());
  if (!step && !iteration) return std::nullopt;
  return run.require({step.value_or(outline.loops.front().first), iteration.value_or(1)});
}
}  // namespace raystep::app
