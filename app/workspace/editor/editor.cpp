#include "workspace/editor/editor.h"

#include <algorithm>

namespace raystep::app {

Editor::Editor(Document document, ViewState view)
    : document_(std::make_unique<Document>(std::move(document))), view_(std::move(view)) {
  matchMethodToScene();
  runs_ = startRuns(scene(), view_);
  anchorCursor();
}

Moment Editor::moment() const {
  if (view_.problem) return {.run = run(), .index = 0, .scope = Moment::Scope::Problem};
  return momentAt(run(), cursor_, pace_);
}

void Editor::goTo(std::size_t index) {
  cursor_ = std::min(index, run().last());
  if (std::exchange(view_.problem, false)) ++markupRevision_;
  anchorCursor();
}

void Editor::showProblem() {
  goTo(0);
  view_.problem = true;
  ++markupRevision_;
  anchorCursor();
}

void Editor::returnToAnchor() {
  cursor_ = anchor_.atEnd ? run().last() : run().findOrLast(anchor_.place);
  view_.problem = anchor_.problem;
  if (view_.problem) cursor_ = 0;
}

void Editor::nextIteration() {
  const int next = place().iteration + 1;
  goTo(next <= run().summary().iterations ? run().rowIndex(next) : run().last());
}

void Editor::previousIteration() {
  goTo(place().iteration > 1 ? run().rowIndex(place().iteration - 1) : 0);
}

std::optional<std::size_t> Editor::findStep(int step) const {
  return run().find({step, std::max(1, place().iteration)});
}

void Editor::changeView(const std::function<void(ViewState&)>& change) {
  ViewState view = view_;
  change(view);
  if (view == view_) return;
  if (view.run.method != view_.run.method) keepWhatSuitsMethod(view);
  const bool otherRay = view.run != view_.run || view.mistake != view_.mistake ||
                        view.compare != view_.compare || view.cameraDir != view_.cameraDir;
  if (otherRay) anchorCursor();
  anchor_.problem = view.problem;
  if (const bool ofVoxels = view.run.method == voxelMethod; ofVoxels != (voxels() != nullptr)) {
    auto switched = std::make_unique<Document>(*document_);
    switched->scene.showVoxels(ofVoxels);
    runs_ = startRuns(switched->scene, view);
    document_ = std::move(switched);
    ++wallRevision_;
    if (view.markup.ink == view_.markup.ink) std::swap(view.markup.ink, inkOfTwin_);
  } else if (otherRay || view.markup.pinned != view_.markup.pinned) {
    runs_ = startRuns(scene(), view);
  }
  view_ = std::move(view);
  ++(otherRay ? revision_ : markupRevision_);
  if (otherRay) returnToAnchor();
}

void Editor::setTitle(const LocalText& title) {
  if (std::exchange(document_->title, title) == title) return;
  retitled_ = true;
  ++markupRevision_;
  ++wallRevision_;  // A draft keeps the title with the walls.
}

void Editor::beginGesture() {
  if (gesture_) return;
  anchorCursor();
  gesture_ = UndoEntry{
      .pose = {scene().inputs, view_.cameraDir}, .voxels = scene().voxels, .anchor = anchor_};
}

bool Editor::gestureChangedScene() const {
  return gesture_ &&
         (gesture_->pose != RayAndCamera{scene().inputs, view_.cameraDir} ||
          gesture_->voxels != scene().voxels || !gesture_->toggled.empty() || gesture_->grid);
}

void Editor::endGesture() {
  if (gestureChangedScene()) history_.record(std::move(*gesture_));
  gesture_.reset();
}

void Editor::cancelGesture() {
  if (gestureChangedScene()) swapWith(*gesture_);
  gesture_.reset();
}

void Editor::setPose(const RayAndCamera& pose) {
  if (voxels() != nullptr)
    return setVoxels({voxels()->grid, withHeights(pose.inputs, voxels()->inputs)});
  checkInputs(scene().grid, pose.inputs);
  const bool standsAlone = !gesture_;
  beginGesture();
  document_->scene.inputs = pose.inputs;
  view_.cameraDir = pose.cameraDir;
  retrace();
  if (standsAlone) endGesture();
}

void Editor::replaceScene(World scene) {
  checkInputs(scene.grid, scene.inputs);
  endGesture();
  if (scene == document_->scene) return;
  anchorCursor();
  UndoEntry change{.pose = {scene.inputs},
                   .grid = std::move(scene.grid),
                   .voxels = std::move(scene.voxels),
                   .anchor = anchor_};
  swapWith(change);
  history_.record(std::move(change));
}

void Editor::setVoxels(voxel::Scene scene) {
  checkInputs(scene.grid, scene.inputs);
  const bool standsAlone = !gesture_;
  beginGesture();
  document_->scene.voxels.scene = std::move(scene);
  ++wallRevision_;  // A draft keeps all of the voxels with the walls.
  retrace();
  if (standsAlone) endGesture();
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

void Editor::swapWith(UndoEntry& change) {
  anchorCursor();
  std::swap(anchor_, change.anchor);
  Grid& grid = document_->scene.grid;
  std::swap(document_->scene.inputs, change.pose.inputs);
  std::swap(view_.cameraDir, change.pose.cameraDir);
  if (change.voxels != scene().voxels) ++wallRevision_;
  if (change.voxels.shown != scene().voxels.shown) std::swap(view_.markup.ink, inkOfTwin_);
  std::swap(document_->scene.voxels, change.voxels);
  matchMethodToScene();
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

void Editor::matchMethodToScene() {
  if ((view_.run.method == voxelMethod) == (voxels() != nullptr)) return;
  view_.run.method = voxels() == nullptr ? RunOptions().method : voxelMethod;
  keepWhatSuitsMethod(view_);
}

void Editor::retrace() {
  if (std::optional<Inputs>& pinned = view_.markup.pinned) {
    pinned->cellWidth = inputs().cellWidth;
    pinned->cellHeight = inputs().cellHeight;
  }
  const auto start = [this] { runs_ = startRuns(scene(), view_); };
  // An edit is never refused for a method's limit: the step length gives way, and then the method.
  if (const auto failure = failureOf(start)) {
    fallbackNotice_ = failure;
    view_.run.stepLength.reset();
    if (failureOf(start)) {
      view_.run.method = RunOptions().method;
      view_.compare.clear();
      start();
    }
  }
  returnToAnchor();
  ++revision_;
}

}  // namespace raystep::app
