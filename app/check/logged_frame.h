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
  std::vector<Ray> rays{};      ///< In the order of the program's columns.
};

/// The frame that a ray is in, if it has enough rays with distances for a picture.
std::optional<LoggedFrame> frameAround(std::size_t ray, const CheckContext& context,
                                       const Grid& grid);

}  // namespace raystep::app
