#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "formats/document.h"
#include "methods/picture/view.h"
#include "workspace/editor/history.h"
#include "workspace/stored/provenance.h"

namespace raystep::app {

/// All that the user has made of one scene: its world, its title and the pen's strokes, with their
/// history and the file that they are from. Several editors may show it, each in its own way.
class OpenDocument {
 public:
  explicit OpenDocument(Document document, std::vector<InkStroke> ink = {});

  const Document& document() const { return document_; }
  const World& world() const { return document_.world; }
  const std::vector<InkStroke>& ink() const { return ink_; }

  bool locked = false;  ///< An exercise's world stays as it is: an edit throws a `UserError`.
  Provenance provenance;
  World asOpened;
  std::shared_ptr<const MapMarks> marks;       ///< What a map's file holds in its cells.
  std::shared_ptr<const MapImport> mapImport;  ///< How that file was read, if it was in this run.

  /// Every edit below needs a gesture, and all of a gesture's are one entry for undo.
  void beginGesture(const EditContext& context);
  void endGesture();
  bool inGesture() const { return gesture_.has_value(); }
  /// Takes back what it has changed, and leaves no entry.
  std::optional<EditContext> cancelGesture();

  /// Each throws `Refusal`, and changes nothing, past a limit.
  void setInputs(const Inputs& inputs);
  void setWalls(const std::vector<Cell>& cells, bool wall);
  void setFlat(Scene scene);
  void setVoxelInputs(const voxel::Inputs& inputs);
  void setBlock(Cell3 cell, bool block);
  /// With none, they follow the flat walls again.
  void setVoxels(std::optional<voxel::Scene> scene);
  /// Draws on with the gesture's stroke, or starts one. Returns false once there is no room.
  bool addInk(const InkStroke& piece);
  void clearInk();

  /// Undo passes over it, but it has to be saved.
  void setTitle(const LocalText& title);

  bool canUndo() const { return history_.canUndo() || gestureChanged(); }
  bool canRedo() const { return history_.canRedo(); }
  /// Each returns what the user was looking at then.
  EditContext undo(const EditContext& now);
  EditContext redo(const EditContext& now);

  /// Whether the scene differs from what `markSaved` last saw.
  bool edited() const;
  bool unsaved() const { return provenance.unsaved || edited(); }
  /// Whether letting it go would lose anything. No scene file holds the pen's strokes.
  bool holdsWork() const { return unsaved() || !ink_.empty(); }
  void markSaved();

  /// These throw a `UserError`, and then change nothing. The file will open on that kind of world.
  void saveAs(const Path& path, World::Kind kind);
  /// Needs a `saveTarget`. Returns false, and writes nothing, if something else has changed it.
  bool save(World::Kind kind);
  /// The scene file that Save writes to, if there is one.
  std::optional<Path> saveTarget() const;

  /// Grows with every change of the world.
  std::uint64_t revision() const { return revision_; }
  /// Grows with those that a draft has to write its scene file for.
  std::uint64_t wallRevision() const { return wallRevision_; }
  std::uint64_t storedRevision() const { return revision_ + wallRevision_ + inkRevision_; }
  /// The flat cells that changed since the last call.
  CellRange takeChangedCells();

 private:
  bool gestureChangedWorld() const;
  bool gestureChanged() const;
  void ownVoxels();
  EditContext swapWith(UndoEntry& change, const EditContext& now);
  void wallsChanged(const CellRange& cells);

  Document document_;
  std::vector<InkStroke> ink_;
  History history_;
  std::optional<UndoEntry> gesture_;
  std::uint64_t savedWorldId_ = 0;
  bool retitled_ = false;
  std::uint64_t revision_ = 0;
  std::uint64_t wallRevision_ = 0;
  std::uint64_t inkRevision_ = 0;
  CellRange changedCells_;
};

}  // namespace raystep::app
