#include "workspace/workspace.h"

#include <algorithm>
#include <utility>

namespace raystep::app {

Workspace::Workspace(Document document, std::optional<Vec2> cameraDir)
    : document_(std::move(document)), cameraDir_(cameraDir), trace_(scene().grid, inputs()) {}

void Workspace::goTo(std::size_t index) {
  cursor_ = std::min(index, trace_.size() - 1);
  anchorCursor();
}

void Workspace::nextIteration() {
  goTo(trace_.find(4, state().iteration + 1).value_or(trace_.size()));
}

void Workspace::previousIteration() { goTo(trace_.find(4, state().iteration - 1).value_or(0)); }

std::optional<std::size_t> Workspace::findStep(int stepNumber) const {
  return trace_.find(stepNumber, std::max(1, state().iteration));
}

void Workspace::beginGesture() {
  if (gesture_) return;
  gesture_ = Change{pose()};
  anchorCursor();
}

bool Workspace::gestureChangedScene() const {
  return gesture_ && (gesture_->pose != pose() || !gesture_->toggled.empty() || gesture_->grid);
}

void Workspace::endGesture() {
  if (gestureChangedScene()) history_.record(std::move(*gesture_));
  gesture_.reset();
}

void Workspace::setPose(const Pose& pose) {
  checkInputs(scene().grid, pose.inputs);
  const bool ownGesture = !gesture_;
  beginGesture();
  document_.scene.inputs = pose.inputs;
  cameraDir_ = pose.cameraDir;
  retrace();
  if (ownGesture) endGesture();
}

void Workspace::replaceScene(Scene scene) {
  checkInputs(scene.grid, scene.inputs);
  endGesture();
  if (scene == document_.scene) return;
  Change change{{scene.inputs}, {}, std::move(scene.grid)};
  swapWith(change);
  history_.record(std::move(change));
}

void Workspace::setWalls(const std::vector<Cell>& cells, bool wall) {
  const bool ownGesture = !gesture_;
  beginGesture();
  const std::uint64_t before = wallRevision_;
  for (const Cell cell : cells) {
    if (!document_.scene.grid.setWall(cell, wall)) continue;
    gesture_->toggled.add(cell);
    wallsChanged({cell, cell});
  }
  if (wallRevision_ != before) retrace();
  if (ownGesture) endGesture();
}

void Workspace::undo() {
  endGesture();
  if (history_.canUndo()) swapWith(history_.stepBack());
}

void Workspace::redo() {
  endGesture();
  if (history_.canRedo()) swapWith(history_.stepForward());
}

void Workspace::markSaved() {
  endGesture();
  savedPosition_ = history_.position();
}

CellRange Workspace::takeChangedCells() { return std::exchange(changedCells_, {}); }

void Workspace::swapWith(Change& change) {
  anchorCursor();
  Grid& grid = document_.scene.grid;
  std::swap(document_.scene.inputs, change.pose.inputs);
  std::swap(cameraDir_, change.pose.cameraDir);
  for (const Cell cell : change.toggled.cells()) {
    grid.setWall(cell, !grid.isWall(cell));
    wallsChanged({cell, cell});
  }
  if (change.grid) {
    std::swap(grid, *change.grid);
    wallsChanged(CellRange::of(grid).including(CellRange::of(*change.grid)));
  }
  retrace();
}

void Workspace::wallsChanged(const CellRange& cells) {
  changedCells_ = changedCells_.including(cells);
  ++wallRevision_;
}

void Workspace::retrace() {
  trace_ = Trace(scene().grid, inputs());
  const std::size_t last = trace_.size() - 1;
  cursor_ = anchor_.atEnd
                ? last
                : trace_.find(anchor_.state.stepNumber, anchor_.state.iteration).value_or(last);
  ++revision_;
}

}  // namespace raystep::app
