#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/scene/markup.h"
#include "formats/scene/run_options.h"
#include "formats/scene/world.h"
#include "workspace/editor/cell_list.h"

namespace raystep::app {

/// Where the cursor wants to be. A drag may pass through traces too short to have it.
struct CursorTarget {
  StepPlace place;
  bool atEnd = false;
};

/// What the user was looking at when they made an edit. Undo takes them back there.
struct EditContext {
  CursorTarget cursor{};
  bool problem = false;
  std::optional<Vec2> cameraDir{};
  World::Kind kind = World::Kind::Flat;
};

/// One gesture, as what it takes to reverse it. Applying it swaps its contents with the document's,
/// so the same entry then redoes the gesture.
struct UndoEntry {
  EditContext context;
  Inputs inputs;
  std::optional<voxel::Inputs> voxelInputs;
  std::size_t strokesKept;  ///< The pen's strokes after these are swapped with `strokes`.
  std::vector<InkStroke> strokes{};
  CellList toggled{};
  std::vector<Cell3> toggledBlocks{};
  /// These two only where the whole was replaced.
  std::optional<Grid> grid{};
  std::optional<std::optional<voxel::Scene>> voxels{};
  bool undone = false;
  std::uint64_t worldId = 0;  ///< Of the world after it. The pen alone gives no new one.
};

class History {
 public:
  void record(UndoEntry change, bool changesWorld) {
    change.worldId = changesWorld ? ++lastId_ : worldId();
    changes_.erase(changes_.begin() + static_cast<std::ptrdiff_t>(done_), changes_.end());
    change.toggled.shrink();
    changes_.push_back(std::move(change));
    ++done_;
  }

  bool canUndo() const { return done_ > 0; }
  bool canRedo() const { return done_ < changes_.size(); }
  UndoEntry& stepBack() { return changes_[--done_]; }
  UndoEntry& stepForward() { return changes_[done_++]; }

  /// The same number whenever undo and redo have led back to the same world; 0 for the first.
  std::uint64_t worldId() const { return done_ == 0 ? 0 : changes_[done_ - 1].worldId; }

 private:
  std::vector<UndoEntry> changes_;
  std::size_t done_ = 0;
  std::uint64_t lastId_ = 0;
};

}  // namespace raystep::app
