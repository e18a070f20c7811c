#pragma once

#include <optional>
#include <utility>

#include "raystep/scene.h"
#include "raystep/voxel/scene.h"

namespace raystep::app {

/// The id of the one method that steps voxels.
inline constexpr const char* voxelMethod = "voxel";

struct VoxelTwin {
  std::optional<voxel::Scene> scene{};
  bool shown = false;

  bool operator==(const VoxelTwin&) const = default;
};

/// A flat scene and its voxel twin. Only one is shown; the other waits, so switching loses nothing.
struct World : Scene {
  World(Scene flat) : Scene(std::move(flat)) {}  // NOLINT(google-explicit-constructor)
  World(Grid walls, const Inputs& ray) : Scene{std::move(walls), ray} {}
  /// Shows these, with the layer that their ray starts in as the flat scene.
  static World of(voxel::Scene scene);

  /// Null while the flat scene is the one shown.
  const voxel::Scene* inVoxels() const { return voxels.shown ? &*voxels.scene : nullptr; }
  /// The first voxels are three layers of the flat walls. Throws a `UserError` if those are too
  /// many, and then changes nothing.
  void showVoxels(bool show);

  bool operator==(const World&) const = default;

  VoxelTwin voxels{};
};

/// A world for the voxel method to open on.
voxel::Scene exampleVoxels();

/// A voxel ray as it is seen from above, and back.
Inputs fromAbove(const voxel::Inputs& inputs);
voxel::Inputs withHeights(const Inputs& flat, const voxel::Inputs& heights);

/// For what only a flat scene can do. Throws a `UserError` that says so.
void requireFlat(const World& world);

}  // namespace raystep::app
