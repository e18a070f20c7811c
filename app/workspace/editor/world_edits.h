#pragma once

#include <functional>
#include <string>
#include <vector>

#include "workspace/editor/editor.h"

namespace raystep::app {

/// One number of a scene, or two or three that are set and judged as one.
struct FieldRow {
  struct Number {
    std::string id;
    double value;
  };

  const char* key;
  std::vector<Number> numbers;
  std::function<void(Editor&, Vec3)> set;  ///< Throws for a bad value. A lone number is `x`.
};

/// What hands, keys and fields do to one kind of world.
class WorldEdits {
 public:
  WorldEdits() = default;
  WorldEdits(const WorldEdits&) = delete;
  WorldEdits& operator=(const WorldEdits&) = delete;
  virtual ~WorldEdits() = default;

  /// The ray as it is seen from above.
  virtual Inputs inputs(const Editor& editor) const = 0;
  /// Throws `Refusal` past a limit.
  virtual void setInputs(Editor& editor, const Inputs& inputs) const = 0;
  /// How far a level ray from the origin's height gets before a wall, if it meets one.
  virtual std::optional<double> distanceToWall(const Editor& editor, const Inputs& probe) const = 0;

  /// Whether the camera can look up and down, and so be aimed at a pixel.
  virtual bool tilts() const { return false; }
  virtual void tilt(Editor& /*editor*/, double /*degrees*/) const {}
  virtual void lookThrough(Editor& /*editor*/, Cell /*pixel*/) const {}

  virtual bool isPinned(const Editor& editor) const = 0;
  /// Pins the ray as it is now, or lets go of the one that is pinned.
  virtual void togglePin(Editor& editor) const = 0;

  virtual int wallCount(const Editor& editor) const = 0;
  virtual void clearWalls(Editor& editor) const = 0;
  /// Puts it back as it was opened. The other kind of world stays as it is.
  virtual void reset(Editor& editor) const = 0;
  /// Whether it has parted from the flat walls that it was made from.
  virtual bool canRebuild(const Editor& /*editor*/) const { return false; }
  virtual void rebuild(Editor& /*editor*/) const {}

  virtual std::vector<FieldRow> fields(const Editor& editor) const = 0;
};

/// Of the kind that the editor shows.
const WorldEdits& editsOf(const Editor& editor);
const WorldEdits& flatEdits();
const WorldEdits& voxelEdits();

/// Throws a `UserError` unless it is a whole number within the limits.
int wholeWithin(double typed, int low, int high);
FieldRow rangeRow(const Editor& shown);

// These need the voxels to be shown.
/// Stops quietly at a limit.
void moveVoxelRay(Editor& editor, Vec3 origin, Vec3 direction);
/// A block on the top layer gets a new layer to lie in.
void setBlock(Editor& editor, Cell3 cell, bool block);

}  // namespace raystep::app
