#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "formats/scene/view_state.h"
#include "formats/scene/world.h"
#include "methods/camera_view.h"
#include "methods/grid_run.h"
#include "methods/outline.h"
#include "raystep/cast.h"

namespace raystep::app {

/// What the program may offer with a method. Nothing outside its folder knows more about it.
struct Abilities {
  bool column = true;      ///< Its ray can be one column of the 3D view.
  bool comparison = true;  ///< It can run beside another method.
  bool range = true;       ///< The scene's range is its own.
  bool camera = true;      ///< It has a 3D view.
  bool fan = false;        ///< It can shade all that the origin sees.
};

/// The runs that a view shows of a world, which must outlive them.
struct ViewRuns {
  std::unique_ptr<Run> stepped;
  std::unique_ptr<GridRun> compared{};  ///< The same ray by another method.
  std::unique_ptr<Run> pinned{};        ///< Stepped as the live ray is, but with no mistake.
};

/// How the methods of one kind of world start.
struct WorldType {
  /// Throws a `Refusal` or a `UserError` past a limit.
  ViewRuns (*start)(const World&, const ViewState&);
  std::unique_ptr<CameraView> (*camera)(const World&, const ViewState&);
};
const WorldType& flatWorld();

/// A way to carry a ray through the grid. Each has a folder here, and an entry in registry.cpp.
struct Method {
  const Outline& (*outline)();
  /// One ray through a flat grid, for a method of the flat world. Throws as `WorldType::start`.
  std::unique_ptr<GridRun> (*walk)(const Grid&, const Inputs&, const RunOptions&);
  /// Only the result, fast enough for every column of the 3D view. Null where that is DDA's.
  RayResult (*cast)(const Grid&, const Inputs&, const RunOptions&) = nullptr;
  /// The step length that it takes unless told. Null if it has none.
  double (*usualStepLength)(const Inputs& inputs) = nullptr;
  Abilities can{};
  const WorldType* world = &flatWorld();

  const std::string& id() const { return outline().id; }
};

/// `Method::walk` and `Method::cast` for a run whose only option is its arithmetic.
template <typename Kind>
std::unique_ptr<GridRun> startAs(const Grid& grid, const Inputs& inputs,
                                 const RunOptions& options) {
  return std::make_unique<Kind>(grid, inputs, options.arithmetic);
}
template <typename Kind>
RayResult castAs(const Grid& grid, const Inputs& inputs, const RunOptions& options) {
  return Kind(grid, inputs, options.arithmetic).result();
}

/// The default comes first.
const std::vector<Method>& allMethods();
std::vector<std::string> methodIds();

/// Throws a `UserError` for an unknown id.
const Method& methodNamed(std::string_view id);

/// Throws a `Refusal` or a `UserError` past a limit.
std::unique_ptr<GridRun> startRun(const Grid& grid, const Inputs& inputs,
                                  const RunOptions& options);
std::unique_ptr<GridRun> startRun(const Scene& scene, const RunOptions& options = {});
std::unique_ptr<GridRun> startRun(Scene&&, const RunOptions& = {}) = delete;

}  // namespace raystep::app
