#pragma once

#include <cstdint>
#include <string>

#include "formats/scene/markup.h"
#include "formats/scene/run_options.h"

namespace raystep::app {

enum class Tab : std::uint8_t { Variables, Code, Table, FirstPerson, Scene };

/// What is on screen besides the scene and the step. Lessons, links and drafts all keep it.
struct ViewState {
  RunOptions run{};
  Tab tab = Tab::Variables;
  bool largeView = false;  ///< The 3D view and the grid have changed places.
  bool ruler = false;      ///< A lesson's page has one only if it says so.
  bool problem = false;    ///< The grid and the ray alone, before the first step.
  std::string variable{};
  std::string mistake{};
  std::string compare{};            ///< A method that runs beside the stepped one.
  std::optional<Vec2> cameraDir{};  ///< Where the camera faces, if not along the ray.
  Markup markup{};
  int fan = 0;         ///< How many rays shade what the origin sees; 0 for no shading.
  Vec2 orbit{20, 26};  ///< Degrees that voxels are turned round z, and seen from above.

  bool operator==(const ViewState&) const = default;
};

}  // namespace raystep::app
