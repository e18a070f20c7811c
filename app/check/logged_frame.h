#pragma once

#include <optional>
#include <vector>

#include "check/parts/check_context.h"
#include "formats/scene/run_options.h"

namespace raystep::app {

/// One frame of a log, on the scene: what the program's rays saw, and what it drew of that.
struct LoggedFrame {
  struct Ray {
    Vec2 end;
    double height;  ///< Of its wall, in screens. 0 for none.
    WallFace face;
    double across;  ///< Its place in the texture, from 0 to 1.
    bool fromTop;   ///< The texture starts at its first row, however tall the wall.
  };

  Inputs camera;
  Lens lens;                    ///< With the program's screen and texture, where it printed them.
  std::optional<int> column{};  ///< Of the ray that the frame was asked for.
  /// One for each column of the screen. A log has only some, so a column takes from the nearest
  /// logged ray what that has wrong, and the rest from the right steps.
  std::vector<Ray> rays{};
  bool isRight = false;  ///< No part is wrong or in doubt, so it is not to be drawn as a mistake.
};

/// The frame that a ray is in, if it has enough rays with distances for a picture. `wrong` is the
/// first part that is wrong or in doubt.
std::optional<LoggedFrame> frameAround(std::size_t ray, const CheckContext& context,
                                       const Grid& grid, std::optional<Part> wrong);

}  // namespace raystep::app
