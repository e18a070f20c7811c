#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "raystep/scene.h"
#include "raystep/voxel/scene.h"

namespace raystep::app {

/// What the pen writes on. On the grid its points are in world units, so that they stay with the
/// cells. On the others they are in heights of the surface, from its middle.
enum class Surface : std::uint8_t { Grid, Cubes, Board, BlankPage };

/// A line of the teacher's pen.
struct InkStroke {
  std::vector<Vec2> points;
  bool highlighter = false;
  Surface surface = Surface::Grid;

  bool operator==(const InkStroke&) const = default;
};

inline constexpr std::size_t maxInkPoints = 4000;

/// What a teacher has put over a scene.
struct Markup {
  std::optional<Inputs> pinned{};  ///< A ray that stays as a ghost.
  std::vector<InkStroke> ink{};
  std::optional<voxel::Inputs> pinnedInSpace{};

  std::size_t inkPoints() const {
    std::size_t count = 0;
    for (const InkStroke& stroke : ink) count += stroke.points.size();
    return count;
  }
  bool operator==(const Markup&) const = default;
};

}  // namespace raystep::app
