#include "methods/registry.h"

#include "base/error.h"
#include "methods/column/column_run.h"
#include "methods/dda/dda.h"
#include "methods/march/march.h"
#include "methods/voxel/voxel_run.h"

namespace raystep::app {

// A method that nothing else uses needs no header.
// clang-format off
namespace lode { Method method(); }
namespace two_pass { Method method(); }
namespace line { Method method(); }
namespace sight { Method method(); }
// clang-format on

const std::vector<Method>& allMethods() {
  static const std::vector<Method> methods{dda::method(),   lode::method(), two_pass::method(),
                                           march::method(), line::method(), sight::method(),
                                           voxels::method()};
  return methods;
}

std::vector<std::string> methodIds() {
  return mapped(allMethods(), [](const Method& method) { return method.id(); });
}

const Method& methodNamed(std::string_view id) {
  for (const Method& method : allMethods()) {
    if (method.id() == id) return method;
  }
  refuseChoice("method", methodIds(), id);
}

std::unique_ptr<GridRun> startRun(const Grid& grid, const Inputs& inputs,
                                  const RunOptions& options) {
  const Method& method = methodNamed(options.method);
  requireFlat(kindOf(options));
  const auto walk = [&](const Inputs& ray) { return method.walk(grid, ray, options); };
  if (!options.column) return walk(inputs);
  return std::make_unique<column::ColumnRun>(grid, inputs, options, walk);
}

std::unique_ptr<GridRun> startRun(const Scene& scene, const RunOptions& options) {
  return startRun(scene.grid, scene.inputs, options);
}

}  // namespace raystep::app
