#pragma once

#include <optional>
#include <vector>

#include "raystep/scene.h"

namespace raystep::app {

/// A line of the teacher's pen, in world units, so that it stays with the grid.
struct InkStroke {
  std::vector<Vec2> points;
  bool highlighter = false;

  bool operator==(const InkStroke&) const = default;
};

inline constexpr std::size_t maxInkPoints = 4000;

/// What a teacher has put over a scene.
struct Markup {
  std::optional<Inputs> pinned{};  ///< A ray that stays as a ghost.
  std::vector<InkStroke> ink{};

  std::size_t inkPoints() const {
    std::size_t count = 0;
    for (const InkStroke& stroke : ink) count += stroke.points.size();
    return count;
  }
  bool operator==(const Markup&) const = default;
};

}  // namespace raystep::app
