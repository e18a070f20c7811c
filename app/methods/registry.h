#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "methods/run.h"

namespace raystep::app {

/// A way to carry a ray through the grid. Each has a folder here, and a line in registry.cpp.
struct Method {
  const Outline& (*outline)();
  /// Throws a `Refusal` or a `UserError` past a limit.
  std::unique_ptr<Run> (*start)(const Grid& grid, const Inputs& inputs, const RunOptions& options);

  /// Only the result, fast enough for every column of the 3D view. Null where that is DDA's.
  Result (*cast)(const Grid& grid, const Inputs& inputs, const RunOptions& options) = nullptr;
  /// The step length that it takes unless told. Null if it has none.
  double (*usualStepLength)(const Inputs& inputs) = nullptr;

  const std::string& id() const { return outline().id; }
};

/// The default comes first.
const std::vector<Method>& allMethods();
std::vector<std::string> methodIds();

/// Throws a `UserError` for an unknown id.
const Method& methodNamed(std::string_view id);

/// Throws a `Refusal` or a `UserError` past a limit.
std::unique_ptr<Run> startRun(const Grid& grid, const Inputs& inputs, const RunOptions& options);
std::unique_ptr<Run> startRun(const Scene& scene, const RunOptions& options = {});
std::unique_ptr<Run> startRun(Scene&&, const RunOptions& = {}) = delete;

/// The same ray by another method. Null if `id` is empty, and for a column, whose steps go on past
/// the ray.
std::unique_ptr<Run> startRival(const Scene& scene, const RunOptions& options, std::string_view id);

}  // namespace raystep::app
