#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/system/paths.h"
#include "draw/image.h"
#include "raystep/slice.h"

namespace raystep::app {

inline constexpr int maxPictureSide = 4096;

/// A picture that a cub3D map names for one face of its walls.
struct WallPicture {
  std::string name{};  ///< As the map has it; empty if it names none.
  Path file{};         ///< Where it was found, if on a disk.
  std::shared_ptr<const Image> image{};
  std::optional<Message> fault{};  ///< Why there is no image.
  std::string checksum{};  ///< Of one that is on no disk. A browser stores it under this key.

  /// Whether a browser has stored it, and has yet to hand it back.
  bool isAwaited() const { return !checksum.empty() && !image; }
  bool operator==(const WallPicture&) const = default;
};

/// What a map says about how its game looks.
struct MapAppearance {
  std::optional<Color> floor{};
  std::optional<Color> ceiling{};
  std::array<WallPicture, 4> walls{};

  const WallPicture& on(WallFace face) const { return walls.at(static_cast<std::size_t>(face)); }
  bool hasPictures() const;
  /// One for each picture that could not be used; one for all that are missing.
  Notices faults() const;
  bool operator==(const MapAppearance&) const = default;
};

/// The F, C, NO, SO, WE and EA lines of a cub3D map. Its pictures are only named.
MapAppearance readAppearance(std::string_view text);

/// Reads the pictures that have no image yet. A game finds them from the folder that it is run in,
/// so they are looked for from the map's folder and those above it.
void findPictures(MapAppearance& appearance, const Path& map);

/// Gives a dropped picture to the faces that name it. Throws a `UserError` if none does, or if it
/// cannot be read.
void addPicture(MapAppearance& appearance, const Path& name, std::string_view bytes);

/// Gives an awaited picture to its faces. If the bytes are no picture, it counts as missing.
void restorePicture(MapAppearance& appearance, const std::string& checksum, std::string_view bytes);

bool namesPicture(const Path& name);

}  // namespace raystep::app
