#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/cli.h"
#include "formats/document.h"
#include "formats/scene/view_state.h"
#include "methods/registry.h"

namespace raystep::app {

inline constexpr int exitDone = 0;
inline constexpr int exitDiffers = 1;
inline constexpr int exitBadInput = 2;
inline constexpr int exitInternalError = 3;

struct Option {
  std::string name;       ///< "--pos", or "FILE" for an argument.
  std::string valueName;  ///< "X,Y"; empty for a flag.
  std::string helpKey;
  bool required = false;
};

/// A command as it was typed. Each reader throws a `UserError` that names the option.
struct ParsedCommand {
  const CliEnvironment& environment;
  const Catalogue& words;
  std::map<std::string, std::string, std::less<>> given;
  std::vector<std::string> scenes{};  ///< What "SCENE..." stands for.

  bool has(std::string_view option) const { return given.contains(option); }
  std::optional<std::string> text(std::string_view option) const;
  std::optional<Path> path(std::string_view option) const;
  std::optional<double> number(const std::string& option) const;
  std::vector<double> numbers(const std::string& option, std::size_t count,
                              const char* faultKey) const;
  std::optional<Vec2> pair(const std::string& option) const;
  std::optional<int> whole(const std::string& option, int low, int high) const;
  /// A screen's or a texture's width and height.
  std::optional<Cell> size(const std::string& option) const;
  /// The index of the value among `choices`; 0 if the option was not given.
  std::size_t choice(const std::string& option, const std::vector<std::string>& choices) const;

  [[noreturn]] void refuse(const char* key, const std::string& option,
                           Placeholders more = {}) const;
  void print(const Notice& notice) const { environment.err << notice.in(words) << '\n'; }

  Overrides overrides(bool withRay = true) const;
  void aimInVoxels(voxel::Scene& scene) const;
  bool hasAnyOf(const std::vector<Option>& options) const;
  /// FILE, or the default scene, with the overrides. Prints its notices.
  LoadedFile loadScene() const;
  /// `options`, with what the command says about the method.
  RunOptions runOptions(RunOptions options) const;
  /// The same for a file, with its pictures if they will be used. Prints what is wrong with those.
  RunOptions runOptions(const LoadedFile& loaded) const;
  /// The method that `--compare` names, or else `usual`.
  std::string comparedMethod(const std::string& usual) const;
  /// The step that --step and --iteration pick.
  std::optional<std::size_t> pickedStep(const Run& run) const;
  /// The path after -o. Refuses the input file itself.
  Path output() const;
  /// Throws if writing there would replace a file that the command reads.
  void refuseInputs(const Path& target) const;
};

struct Command {
  std::string name;  ///< Empty for the window.
  std::string helpKey;
  std::vector<Option> options;
  std::function<int(const ParsedCommand&)> run;
};

/// `options`, then the options that override a scene.
std::vector<Option> withSceneOptions(std::vector<Option> options);
std::vector<Option> withRunOptions(std::vector<Option> options);
std::vector<Option> withStepOptions(std::vector<Option> options);

Command windowCommand();
Command traceCommand();
Command renderCommand();
Command convertCommand();
Command worksheetCommand();
Command starterCommand();
Command checkCommand();

}  // namespace raystep::app
