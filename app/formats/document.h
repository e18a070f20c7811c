#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/error.h"
#include "base/language/language.h"
#include "formats/appearance/appearance.h"
#include "formats/maps/map_marks.h"
#include "formats/scene/world.h"

namespace raystep::app {

/// What a scene file holds.
struct Document {
  World world;
  LocalText title{};

  bool operator==(const Document&) const = default;
};

/// The command line's options that replace what a file says.
struct Overrides {
  std::optional<Vec2> pos;
  std::optional<Vec2> dir;
  std::optional<Vec2> cell;
  std::optional<double> max;
  std::optional<std::string> walls;
  bool transpose = false;
  std::optional<std::size_t> table{};                     ///< Of those in a map's file, from 0.
  std::optional<std::vector<std::string>> wallSymbols{};  ///< In place of `walls`, one by one.
  std::optional<Vec2> target{};                           ///< Where the direction's tip lies.
};

struct Lesson;
struct MapImport;

struct LoadedFile {
  Document document;
  bool imported = false;  ///< From a map or a lesson, which saving must never overwrite.
  Notices notices{};
  std::shared_ptr<const Lesson> lesson{};  ///< Set for a lesson. The document is its first page.
  std::vector<Cell> doors{};               ///< The walls that a map marks with D.
  MapAppearance appearance{};
  std::shared_ptr<const MapMarks> marks{};
  std::shared_ptr<const MapImport> choice{};  ///< Set for a map.
  World::Kind kind = World::Kind::Flat;       ///< The one that the file opens on.
};

/// Applies the overrides to the ray, works out the range if nobody gave one, and checks the limits.
Scene completeScene(Grid grid, Inputs inputs, std::optional<double> range,
                    const Overrides& overrides);

}  // namespace raystep::app
