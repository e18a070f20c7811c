#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/scene/run_options.h"
#include "formats/scene/world.h"
#include "workspace/editor/cell_list.h"

namespace raystep::app {

/// Everything about a scene but its walls.
struct RayAndCamera {
  Inputs inputs;
  /// Where the camera faces, if a lesson or a draft has it look elsewhere than along the ray.
  std::optional<Vec2> cameraDir{};

  bool operator==(const RayAndCamera&) const = default;
};

/// Where the cursor wants to be. A drag may pass through traces too short to have it.
struct CursorTarget {
  StepPlace place;
  bool atEnd = false;
  bool problem = false;
};

/// One gesture, as what it takes to reverse it. Applying it swaps its contents with the scene's,
/// so the same entry then redoes the gesture.
struct UndoEntry {
  RayAndCamera pose;
  CellList toggled{};
  std::optional<Grid> grid{};  ///< Only where the whole grid was replaced.
  VoxelTwin voxels{};
  CursorTarget anchor{};  ///< The step that the user was on.
  std::uint64_t id = 0;
};

class History {
 public:
  void record(UndoEntry change) {
    changes_.erase(changes_.begin() + static_cast<std::ptrdiff_t>(done_), changes_.end());
    change.toggled.shrink();
    change.id = ++lastId_;
    changes_.push_back(std::move(change));
    ++done_;
  }

  bool canUndo() const { return done_ > 0; }
  bool canRedo() const { return done_ < changes_.size(); }
  UndoEntry& stepBack() { return changes_[--done_]; }
  UndoEntry& stepForward() { return changes_[done_++]; }

  /// The same number whenever undo and redo have led back to the same scene; 0 for the first.
  std::uint64_t position() const { return done_ == 0 ? 0 : changes_[done_ - 1].id; }

 private:
  std::vector<UndoEntry> changes_;
  std::size_t done_ = 0;
  std::uint64_t lastId_ = 0;
};

}  // namespace raystep::app
