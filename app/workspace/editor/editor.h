#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "methods/pace.h"
#include "methods/view_runs.h"
#include "workspace/editor/open_document.h"

namespace raystep::app {

/// A document, one way of showing it, and a place in its steps. The runs and the cursor are worked
/// out from those whenever one has changed.
class Editor {
 public:
  /// The view's strokes go into the document. Throws a `UserError` for a view that cannot show it.
  explicit Editor(Document document, const ViewState& view = {});
  /// Another view of the same document, at the same step. It throws as the constructor does.
  Editor sharing(ViewState view) const;

  const OpenDocument& document() const { return *document_; }
  OpenDocument& document() { return *document_; }
  const World& world() const { return document_->world(); }

  /// Without the pen's strokes. Where an edit has passed a limit of the method, it is the plainer
  /// view that stands in.
  const ViewState& view() const { return derived().standIn ? *derived().standIn : view_; }
  /// Why one does, if so.
  const std::optional<Notice>& limitPassed() const { return derived().limitPassed; }
  /// With the strokes, as a link, a page or a draft holds it.
  ViewState storedView() const;
  const RunOptions& options() const { return view().run; }
  const Abilities& can() const { return methodNamed(options().method).can; }

  const ViewRuns& runs() const { return derived().runs; }
  const Run& run() const { return *runs().stepped; }
  /// It is made when it is first asked for. Throws a `UserError` for a method that has none.
  const CameraView& camera() const;

  std::size_t cursor() const;
  bool atEnd() const { return !view().problem && cursor() == run().last(); }
  StepPlace place() const { return run().placeOf(cursor()); }

  /// Shows the whole step with its results. Stops at either end of the trace.
  void goTo(std::size_t index);
  /// The same for a step that was stored with the view, which says how much of it is shown.
  void returnToStep(std::size_t index);
  /// One press on, or back. Before the first step stands the problem.
  void next(Pace pace = Pace::ByStep);
  void back(Pace pace = Pace::ByStep);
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

  /// The edits between these two are one entry for undo. Any other edit is an entry of its own.
  void beginGesture();
  void endGesture() { document_->endGesture(); }
  void cancelGesture();
  /// Whatever `change` throws is passed on.
  void edit(const std::function<void(OpenDocument&)>& change);
  void undo() { returnTo(document_->undo(context())); }
  void redo() { returnTo(document_->redo(context())); }

  /// Grows whenever the ray is stepped anew.
  std::uint64_t revision() const { return document_->revision() + rayRevision_; }
  /// Grows with whatever has to be stored.
  std::uint64_t storedRevision() const { return document_->storedRevision() + viewRevision_; }

 private:
  struct Derived {
    std::uint64_t revision;
    ViewRuns runs;
    std::optional<ViewState> standIn{};
    std::optional<Notice> limitPassed{};
    std::unique_ptr<CameraView> camera{};
  };

  Editor(std::shared_ptr<OpenDocument> document, ViewState view);
  const Derived& derived() const;
  Derived derive() const;
  void viewChanged();
  EditContext context() const;
  void returnTo(const EditContext& context);

  std::shared_ptr<OpenDocument> document_;  ///< The runs point into it, so it must not move.
  ViewState view_;
  CursorTarget target_;
  std::uint64_t rayRevision_ = 0;
  std::uint64_t viewRevision_ = 0;
  mutable Derived derived_;
};

}  // namespace raystep::app
