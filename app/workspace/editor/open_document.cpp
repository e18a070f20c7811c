#include "workspace/editor/open_document.h"

#include <iterator>
#include <utility>

#include "formats/load.h"

namespace raystep::app {
namespace {

std::optional<voxel::Inputs> voxelInputsOf(const World& world) {
  return world.voxels ? std::optional(world.voxels->inputs) : std::nullopt;
}

}  // namespace

OpenDocument::OpenDocument(Document document, std::vector<InkStroke> ink)
    : asOpened(document.world), document_(std::move(document)), ink_(std::move(ink)) {}

void OpenDocument::beginGesture(const EditContext& context) {
  if (!gesture_)
    gesture_ = UndoEntry{context, world().flat.inputs, voxelInputsOf(world()), ink_.size()};
}

bool OpenDocument::gestureChangedWorld() const {
  return gesture_ && (gesture_->inputs != world().flat.inputs || gesture_->grid ||
                      gesture_->voxels || gesture_->voxelInputs != voxelInputsOf(world()) ||
                      !gesture_->toggled.empty() || !gesture_->toggledBlocks.empty());
}

bool OpenDocument::gestureChanged() const {
  return gestureChangedWorld() ||
         (gesture_ && (gesture_->strokesKept != ink_.size() || !gesture_->strokes.empty()));
}

void OpenDocument::endGesture() {
  const bool changesWorld = gestureChangedWorld();
  if (gestureChanged()) history_.record(std::move(*gesture_), changesWorld);
  gesture_.reset();
}

std::optional<EditContext> OpenDocument::cancelGesture() {
  std::optional<EditContext> before;
  if (gestureChanged()) before = swapWith(*gesture_, {});
  gesture_.reset();
  return before;
}

void OpenDocument::setInputs(const Inputs& inputs) {
  checkInputs(world().flat.grid, inputs);
  document_.world.flat.inputs = inputs;
  ++revision_;
}

void OpenDocument::setWalls(const std::vector<Cell>& cells, bool wall) {
  for (const Cell cell : cells) {
    if (!document_.world.flat.grid.setWall(cell, wall)) continue;
    if (!gesture_->grid) gesture_->toggled.add(cell);
    wallsChanged({cell, cell});
  }
}

void OpenDocument::setFlat(Scene scene) {
  checkInputs(scene.grid, scene.inputs);
  Scene& flat = document_.world.flat;
  if (scene.grid != flat.grid) {
    wallsChanged(CellRange::of(scene.grid).including(CellRange::of(flat.grid)));
    std::swap(flat.grid, scene.grid);
    if (!gesture_->grid) gesture_->grid = std::move(scene.grid);
  }
  setInputs(scene.inputs);
}

/// The first edit of the voxels parts them from the flat walls.
void OpenDocument::ownVoxels() {
  if (!world().voxels) setVoxels(world().voxelScene());
  ++revision_;
  ++wallRevision_;  // A draft keeps all of the voxels with the walls.
}

void OpenDocument::setVoxelInputs(const voxel::Inputs& inputs) {
  if (world().voxels) {
    checkInputs(world().voxels->grid, inputs);
  } else {
    checkInputs(world().voxelScene().grid, inputs);
  }
  ownVoxels();
  document_.world.voxels->inputs = inputs;
}

void OpenDocument::setBlock(Cell3 cell, bool block) {
  ownVoxels();
  voxel::Grid& grid = document_.world.voxels->grid;
  if (!grid.contains(cell) || grid.isWall(cell) == block) return;
  grid.setWall(cell, block);
  if (!gesture_->voxels) gesture_->toggledBlocks.push_back(cell);
}

void OpenDocument::setVoxels(std::optional<voxel::Scene> scene) {
  if (scene) checkInputs(scene->grid, scene->inputs);
  if (scene == world().voxels) return;
  std::swap(document_.world.voxels, scene);
  if (!gesture_->voxels) gesture_->voxels = std::move(scene);
  ++revision_;
  ++wallRevision_;
}

bool OpenDocument::addInk(const InkStroke& piece) {
  std::size_t count = piece.points.size();
  for (const InkStroke& stroke : ink_) count += stroke.points.size();
  if (count > maxInkPoints) return false;
  if (ink_.size() == gesture_->strokesKept) ink_.push_back({{}, piece.highlighter, piece.surface});
  std::vector<Vec2>& points = ink_.back().points;
  points.insert(points.end(), piece.points.begin(), piece.points.end());
  ++inkRevision_;
  return true;
}

void OpenDocument::clearInk() {
  ink_.resize(gesture_->strokesKept);
  gesture_->strokes.insert(gesture_->strokes.begin(), ink_.begin(), ink_.end());
  gesture_->strokesKept = 0;
  ink_.clear();
  ++inkRevision_;
}

void OpenDocument::setTitle(const LocalText& title) {
  if (std::exchange(document_.title, title) == title) return;
  retitled_ = true;
  ++wallRevision_;  // A draft keeps the title with the walls.
}

EditContext OpenDocument::undo(const EditContext& now) {
  endGesture();
  return history_.canUndo() ? swapWith(history_.stepBack(), now) : now;
}

EditContext OpenDocument::redo(const EditContext& now) {
  endGesture();
  return history_.canRedo() ? swapWith(history_.stepForward(), now) : now;
}

EditContext OpenDocument::swapWith(UndoEntry& change, const EditContext& now) {
  World& world = document_.world;
  // What was toggled, was toggled in the grid from before any replacement.
  const auto toggle = [&] {
    for (const Cell cell : change.toggled.cells()) {
      world.flat.grid.setWall(cell, !world.flat.grid.isWall(cell));
      wallsChanged({cell, cell});
    }
    for (const Cell3 cell : change.toggledBlocks)
      world.voxels->grid.setWall(cell, !world.voxels->grid.isWall(cell));
  };
  const std::optional<voxel::Inputs> voxelInputs = voxelInputsOf(world);
  if (change.voxels || !change.toggledBlocks.empty() || change.voxelInputs != voxelInputs)
    ++wallRevision_;
  if (change.undone) toggle();
  if (change.grid) {
    std::swap(world.flat.grid, *change.grid);
    wallsChanged(CellRange::of(world.flat.grid).including(CellRange::of(*change.grid)));
  }
  if (change.voxels) std::swap(world.voxels, *change.voxels);
  if (!change.undone) toggle();
  change.undone = !change.undone;
  std::swap(world.flat.inputs, change.inputs);
  if (world.voxels && change.voxelInputs) world.voxels->inputs = *change.voxelInputs;
  change.voxelInputs = voxelInputs;

  const auto kept = ink_.begin() + static_cast<std::ptrdiff_t>(change.strokesKept);
  std::vector<InkStroke> later(std::make_move_iterator(kept), std::make_move_iterator(ink_.end()));
  ink_.resize(change.strokesKept);
  ink_.insert(ink_.end(), change.strokes.begin(), change.strokes.end());
  change.strokes = std::move(later);
  ++revision_;
  // A redo shows the edit too, so the entry keeps its kind of world.
  EditContext forRedo = now;
  forRedo.kind = change.context.kind;
  return std::exchange(change.context, forRedo);
}

bool OpenDocument::edited() const {
  return history_.worldId() != savedWorldId_ || gestureChangedWorld() || retitled_;
}

void OpenDocument::markSaved() {
  endGesture();
  savedWorldId_ = history_.worldId();
  retitled_ = provenance.unsaved = false;
}

void OpenDocument::saveAs(const Path& path, World::Kind kind) {
  saveScene(path, document_, kind);
  markSaved();
  provenance.file = absolutePath(path);
  provenance.checksum = checksumOfFile(provenance.file);
  provenance.imported = false;
}

bool OpenDocument::save(World::Kind kind) {
  if (provenance.fileHasChanged()) {
    provenance.unsaved = true;  // What this window saved earlier is in no file now.
    return false;
  }
  saveAs(saveTarget().value(), kind);
  return true;
}

std::optional<Path> OpenDocument::saveTarget() const {
  const bool isScene = provenance.file.is_absolute() && !provenance.imported &&
                       hasExtension(provenance.file, ".json");
  return isScene ? std::optional(provenance.file) : std::nullopt;
}

CellRange OpenDocument::takeChangedCells() { return std::exchange(changedCells_, {}); }

void OpenDocument::wallsChanged(const CellRange& cells) {
  changedCells_ = changedCells_.including(cells);
  ++wallRevision_;
  ++revision_;
}

}  // namespace raystep::app
