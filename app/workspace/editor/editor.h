#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "formats/document.h"
#include "formats/scene/markup.h"
#include "methods/mistakes/mistakes.h"
#include "methods/pace.h"
#include "methods/picture/view.h"
#include "methods/registry.h"
#include "teaching/view_runs.h"
#include "workspace/editor/history.h"

namespace raystep::app {

/// A scene being stepped and edited. The run is a value and the cursor an index into it.
class Editor {
 public:
  /// Throws a `UserError` for options that cannot step the scene.
  explicit Editor(Document document, ViewState view = {});

  const Document& document() const { return *document_; }
  const World& scene() const { return document_->scene; }
  /// Null unless the voxels are shown. Then the inputs and the pose are theirs, seen from above.
  const voxel::Scene* voxels() const { return scene().inVoxels(); }
  Inputs inputs() const {
    return voxels() == nullptr ? scene().inputs : fromAbove(voxels()->inputs);
  }
  const Abilities& can() const { return methodNamed(options().method).can; }
  const ViewState& view() const { return view_; }
  const RunOptions& options() const { return view_.run; }
  const Markup& markup() const { return view_.markup; }
  RayAndCamera pose() const { return {inputs(), view_.cameraDir}; }
  Vec2 facing() const { return view_.cameraDir.value_or(inputs().rayDir); }
  Inputs camera() const { return cameraOf(scene(), view_); }

  const Run& run() const { return *runs_.stepped; }
  const GridRun& gridRun() const { return moment().gridRun(); }
  /// Each is null if there is none.
  const GridRun* rivalRun() const { return runs_.rival.get(); }
  const GridRun* pinnedRun() const { return runs_.pinned.get(); }

  std::size_t cursor() const { return cursor_; }
  bool atEnd() const { return cursor_ == run().last(); }
  StepPlace place() const { return run().placeOf(cursor_); }
  /// Where the cursor was when the last edit began.
  StepPlace placeBeforeEdit() const { return anchor_.place; }
  Moment moment() const;
  Pace pace() const { return pace_; }
  void setPace(Pace pace) { pace_ = pace; }

  /// Stops at either end of the trace.
  void goTo(std::size_t index);
  /// One press on, or back. Before the first step stands the problem.
  void next() { goTo(view_.problem ? 0 : stepAfter(run(), cursor_, pace_)); }
  void back() { cursor_ == 0 ? showProblem() : goTo(stepBefore(run(), cursor_, pace_)); }
  void showProblem();
  void last() { goTo(run().last()); }

  void nextIteration();
  void previousIteration();
  /// Where the strip of steps leads: this iteration's step, if the ray gets there.
  std::optional<std::size_t> findStep(int step) const;

  /// These show the same scene otherwise, and stay at the same step where they can. They are not
  /// edits: undo passes over them. Past a limit they throw a `UserError`, and change nothing.
  void changeView(const std::function<void(ViewState&)>& change);
  void setOptions(const RunOptions& options) {
    changeView([&options](ViewState& view) { view.run = options; });
  }
  void setMarkup(const Markup& markup) {
    changeView([&markup](ViewState& view) { view.markup = markup; });
  }

  /// The pen's strokes over the world that is not shown.
  const std::vector<InkStroke>& inkOfTwin() const { return inkOfTwin_; }
  void setInkOfTwin(std::vector<InkStroke> ink) { inkOfTwin_ = std::move(ink); }

  /// Returns and clears the notice that an edit met a limit and made the run options fall back.
  std::optional<Notice> takeFallbackNotice() {
    return std::exchange(fallbackNotice_, std::nullopt);
  }

  /// Undo passes over it too, but it has to be saved.
  void setTitle(const LocalText& title);

  /// The edits between these two are one entry for undo. Any other edit is an entry of its own.
  void beginGesture();
  void endGesture();
  /// Takes back what it has changed, and leaves no entry.
  void cancelGesture();

  /// Each throws `Refusal`, and changes nothing, past a limit.
  void setPose(const RayAndCamera& pose);
  void replaceScene(World scene);
  /// While they are shown.
  void setVoxels(voxel::Scene scene);

  void setWalls(const std::vector<Cell>& cells, bool wall);

  bool canUndo() const { return history_.canUndo() || gestureChangedScene(); }
  bool canRedo() const { return history_.canRedo(); }
  void undo();
  void redo();

  /// Whether the scene differs from what `markSaved` last saw.
  bool edited() const {
    return history_.position() != savedPosition_ || gestureChangedScene() || retitled_;
  }
  void markSaved();

  /// Grows whenever the ray is stepped anew.
  std::uint64_t revision() const { return revision_; }
  /// Grows with that, and with whatever else has to be stored: the view, the pen, the title.
  std::uint64_t storedRevision() const { return revision_ + markupRevision_; }
  std::uint64_t wallRevision() const { return wallRevision_; }
  /// The cells that changed since the last call.
  CellRange takeChangedCells();

 private:
  bool gestureChangedScene() const;
  void anchorCursor() { anchor_ = {place(), atEnd(), view_.problem}; }
  void returnToAnchor();
  void swapWith(UndoEntry& change);
  void wallsChanged(const CellRange& cells);
  void matchMethodToScene();
  void retrace();

  std::unique_ptr<Document> document_;  ///< The run points into it, so it must not move.
  ViewState view_;
  ViewRuns runs_;
  std::optional<Notice> fallbackNotice_;
  std::uint64_t markupRevision_ = 0;
  std::size_t cursor_ = 0;
  Pace pace_ = Pace::ByStep;
  CursorTarget anchor_;
  History history_;
  std::vector<InkStroke> inkOfTwin_;
  std::optional<UndoEntry> gesture_;
  std::uint64_t savedPosition_ = 0;
  bool retitled_ = false;
  std::uint64_t revision_ = 0;
  std::uint64_t wallRevision_ = 0;
  CellRange changedCells_;
};

}  // namespace raystep::app
