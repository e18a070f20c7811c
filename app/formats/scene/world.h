#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "formats/scene/run_options.h"
#include "raystep/scene.h"
#include "raystep/voxel/scene.h"

namespace raystep::app {

/// A flat scene and a scene of voxels. The method says which of them is stepped.
struct World {
  enum class Kind : std::uint8_t { Flat, Voxels };

  World(Scene scene) : flat(std::move(scene)) {}  // NOLINT(google-explicit-constructor)
  /// With the layer that the ray starts in as the flat scene.
  static World of(voxel::Scene scene);

  /// Until the user builds their own, they follow the flat walls. Throws a `UserError` if those are
  /// too many.
  voxel::Scene voxelScene() const;

  bool operator==(const World&) const = default;

  Scene flat;
  std::optional<voxel::Scene> voxels{};  ///< The user's own.
};

/// The id of the one method that steps voxels.
inline constexpr const char* voxelMethod = "voxel";

World::Kind kindOf(const RunOptions& options);
/// The options, with that kind's first method if their own steps the other kind.
RunOptions forKind(RunOptions options, World::Kind kind);

/// A world for the voxel method to open on.
voxel::Scene exampleVoxels();

/// A voxel ray as it is seen from above, and back.
Inputs fromAbove(const voxel::Inputs& inputs);
voxel::Inputs withHeights(const Inputs& flat, const voxel::Inputs& heights);

/// The direction of a pixel's ray, for a camera that faces along `facing`.
Vec3 rayThroughPixel(Vec3 facing, const RunOptions& options, Cell pixel);

/// For what only a flat scene can do. Throws a `UserError` that says so.
void requireFlat(World::Kind kind);

}  // namespace raystep::app
