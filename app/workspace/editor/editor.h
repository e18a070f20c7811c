#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "formats/document.h"
#include "formats/scene/markup.h"
#include "methods/picture/view.h"
#include "methods/registry.h"
#include "teaching/mistakes/mistakes.h"
#include "workspace/editor/history.h"

namespace raystep::app {

/// A scene being stepped and edited. The run is a value and the cursor an index into it.
class Editor {
 public:
  /// Throws a `UserError` for options that cannot step the scene.
  explicit Editor(Document document, std::optional<Vec2> cameraDir = {}, RunOptions options = {});

  const Document& document() const { return *document_; }
  const Scene& scene() const { return document_->scene; }
  const Inputs& inputs() const { return scene().inputs; }
  const RunOptions& options() const { return options_; }
  const Run& run() const { return *run_; }
  Pose pose() const { return {inputs(), cameraDir_}; }
  Vec2 facing() const { return cameraDir_.value_or(inputs().rayDir); }
  /// The inputs, with the camera's direction for the ray's.
  Inputs camera() const;

  std::size_t cursor() const { return cursor_; }
  bool atEnd() const { return cursor_ == run_->last(); }
  StepPlace place() const { return run_->placeOf(cursor_); }
  Moment moment() const { return {*run_, cursor_}; }

  /// Stops at either end of the trace.
  void goTo(std::size_t index);
  void next() { goTo(cursor_ + 1); }
  void back() { goTo(cursor_ == 0 ? 0 : cursor_ - 1); }
  void last() { goTo(run_->last()); }

  void nextIteration();
  void previousIteration();
  /// Where the strip of steps leads: this iteration's step, if the ray gets there.
  std::optional<std::size_t> findStep(int step) const;

  /// These step the same scene otherwise, and stay at the same step where they can. They are not
  /// edits: undo passes over them. The first throws a `UserError`, and changes nothing, past a
  /// limit.
  void setOptions(const RunOptions& options);
  void setMistake(const Mistake* mistake);

  /// The method that runs beside the stepped one. Empty for none.
  void setRival(std::string_view id);
  const Run* rivalRun() const { return rivalRun_.get(); }

  /// The limit that an edit has met since the last call, if it made the options give way.
  std::optional<Notice> takeFallbackNotice() {
    return std::exchange(fallbackNotice_, std::nullopt);
  }

  const Markup& markup() const { return markup_; }
  void setMarkup(Markup markup);
  /// Undo passes over it too, but it has to be saved.
  void setTitle(const LocalText& title);
  /// The pinned ray, stepped as the live one is, but with no mistake. Null if there is none.
  const Run* pinnedRun() const { return pinnedRun_.get(); }

  /// The edits between these two are one entry for undo. Any other edit is an entry of its own.
  void beginGesture();
  void endGesture();
  /// Takes back what it has changed, and leaves no entry.
  void cancelGesture();

  /// Each throws `Refusal`, and changes nothing, past a limit.
  void setPose(const Pose& pose);
  void replaceScene(Scene scene);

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

  /// These grow with every edit, and with every edit to the walls.
  std::uint64_t revision() const { return revision_; }
  std::uint64_t markupRevision() const { return markupRevision_; }
  std::uint64_t wallRevision() const { return wallRevision_; }
  /// The cells that changed since the last call.
  CellRange takeChangedCells();

 private:
  /// Where the cursor wants to be. A drag may pass through traces too short to have it.
  struct Anchor {
    StepPlace place;
    bool atEnd = false;
  };

  Inputs steppedInputs(const RunOptions& options) const {
    return options.column ? camera() : inputs();
  }
  bool gestureChangedScene() const;
  void anchorCursor() { anchor_ = {place(), atEnd()}; }
  void swapWith(Change& change);
  void wallsChanged(const CellRange& cells);
  void retrace();
  void startRuns();
  void retracePinned();

  std::unique_ptr<Document> document_;  ///< The run points into it, so it must not move.
  std::optional<Vec2> cameraDir_;
  RunOptions options_;
  const Mistake* mistake_ = nullptr;
  std::unique_ptr<const Run> run_;
  std::string rival_;
  std::unique_ptr<const Run> rivalRun_;
  std::optional<Notice> fallbackNotice_;
  Markup markup_;
  std::unique_ptr<const Run> pinnedRun_;
  std::uint64_t markupRevision_ = 0;
  std::size_t cursor_ = 0;
  Anchor anchor_;
  History history_;
  std::optional<Change> gesture_;
  std::uint64_t savedPosition_ = 0;
  bool retitled_ = false;
  std::uint64_t revision_ = 0;
  std::uint64_t wallRevision_ = 0;
  CellRange changedCells_;
};

}  // namespace raystep::app
