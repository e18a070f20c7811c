#include "workspace/editor/editor.h"

#include <algorithm>
#include <utility>

#include "teaching/mistakes/mistaken_run.h"

namespace raystep::app {

Editor::Editor(Document document, std::optional<Vec2> cameraDir, RunOptions options)
    : document_(std::make_unique<Document>(std::move(document))),
      cameraDir_(cameraDir),
      options_(std::move(options)),
      run_(startRun(scene().grid, steppedInputs(options_), options_)) {}

Inputs Editor::camera() const {
  Inputs camera = inputs();
  camera.rayDir = facing();
  return camera;
}

void Editor::goTo(std::size_t index) {
  cursor_ = std::min(index, run_->last());
  anchorCursor();
}

void Editor::nextIteration() {
  const int next = place().iteration + 1;
  goTo(next <= run_->result().iterations ? run_->rowIndex(next) : run_->last());
}

void Editor::previousIteration() {
  goTo(place().iteration > 1 ? run_->rowIndex(place().iteration - 1) : 0);
}

std::optional<std::size_t> Editor::findStep(int step) const {
  return run_->find({step, std::max(1, place().iteration)});
}

void Editor::setOptions(const RunOptions& options) {
  if (options == options_) return;
  startRun(scene().grid, steppedInputs(options), options, mistake_);
  startRival(scene(), options, rival_);
  anchorCursor();
  options_ = options;
  retrace();
}

void Editor::setMistake(const Mistake* mistake) {
  if (std::exchange(mistake_, mistake) == mistake) return;
  anchorCursor();
  retrace();
}

void Editor::setRival(std::string_view id) {
  if (rival_ == id) return;
  rival_ = id;
  anchorCursor();
  retrace();
}

void Editor::setMarkup(Markup markup) {
  const bool repinned = markup.pinned != markup_.pinned;
  markup_ = std::move(markup);
  ++markupRevision_;
  if (repinned) retracePinned();
}

void Editor::setTitle(const LocalText& title) {
  if (std::exchange(document_->title, title) == title) return;
  retitled_ = true;
  ++markupRevision_;
  ++wallRevision_;  // A draft keeps the title with the walls.
}

void Editor::retracePinned() {
  pinnedRun_.reset();
  if (!markup_.pinned) return;
  markup_.pinned->cellWidth = inputs().cellWidth;
  markup_.pinned->cellHeight = inputs().cellHeight;
  // On a grid that has shrunk it may be past a limit, and then waits for an undo.
  failureOf([this] { pinnedRun_ = startRun(scene().grid, *markup_.pinned, options_, nullptr); });
}

void Editor::beginGesture() {
  if (gesture_) return;
  gesture_ = Change{pose()};
  anchorCursor();
}

bool Editor::gestureChangedScene() const {
  return gesture_ && (gesture_->pose != pose() || !gesture_->toggled.empty() || gesture_->grid);
}

void Editor::endGesture() {
  if (gestureChangedScene()) history_.record(std::move(*gesture_));
  gesture_.reset();
}

void Editor::cancelGesture() {
  if (gestureChangedScene()) swapWith(*gesture_);
  gesture_.reset();
}

void Editor::setPose(const Pose& pose) {
  checkInputs(scene().grid, pose.inputs);
  const bool standsAlone = !gesture_;
  beginGesture();
  document_->scene.inputs = pose.inputs;
  cameraDir_ = pose.cameraDir;
  retrace();
  if (standsAlone) endGesture();
}

void Editor::replaceScene(Scene scene) {
  checkInputs(scene.grid, scene.inputs);
  endGesture();
  if (scene == document_->scene) return;
  Change change{{scene.inputs}, {}, std::move(scene.grid)};
  swapWith(change);
  history_.record(std::move(change));
}

void Editor::setWalls(const std::vector<Cell>& cells, bool wall) {
  const bool standsAlone = !gesture_;
  beginGesture();
  const std::uint64_t before = wallRevision_;
  for (const Cell cell : cells) {
    if (!document_->scene.grid.setWall(cell, wall)) continue;
    gesture_->toggled.add(cell);
    wallsChanged({cell, cell});
  }
  if (wallRevision_ != before) retrace();
  if (standsAlone) endGesture();
}

void Editor::undo() {
  endGesture();
  if (history_.canUndo()) swapWith(history_.stepBack());
}

void Editor::redo() {
  endGesture();
  if (history_.canRedo()) swapWith(history_.stepForward());
}

void Editor::markSaved() {
  endGesture();
  savedPosition_ = history_.position();
  retitled_ = false;
}

CellRange Editor::takeChangedCells() { return std::exchange(changedCells_, {}); }

void Editor::swapWith(Change& change) {
  anchorCursor();
  Grid& grid = document_->scene.grid;
  std::swap(document_->scene.inputs, change.pose.inputs);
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

void Editor::wallsChanged(const CellRange& cells) {
  changedCells_ = changedCells_.including(cells);
  ++wallRevision_;
}

void Editor::startRuns() {
  run_ = startRun(scene().grid, steppedInputs(options_), options_, mistake_);
  rivalRun_ = startRival(scene(), options_, rival_);
}

void Editor::retrace() {
  // An edit is never refused for a method's limit: the step length gives way, and then the method.
  if (const auto failure = failureOf([this] { startRuns(); })) {
    fallbackNotice_ = failure;
    options_.stepLength.reset();
    if (failureOf([this] { startRuns(); })) {
      options_.method = RunOptions().method;
      rival_.clear();
      startRuns();
    }
  }
  retracePinned();
  cursor_ = anchor_.atEnd ? run_->last() : run_->findOrLast(anchor_.place);
  ++revision_;
}

}  // namespace raystep::app
