#include "workspace/editor/editor.h"

#include <algorithm>
#include <utility>

namespace raystep::app {
namespace {

bool stepsAnotherRay(const ViewState& one, const ViewState& other) {
  return one.run != other.run || one.mistake != other.mistake || one.compare != other.compare ||
         one.cameraDir != other.cameraDir || one.markup != other.markup;
}

}  // namespace

Editor::Editor(Document document, const ViewState& view)
    : Editor(std::make_shared<OpenDocument>(std::move(document), view.markup.ink), view) {}

Editor::Editor(std::shared_ptr<OpenDocument> document, ViewState view)
    : document_(std::move(document)),
      view_(std::move(view)),
      derived_{revision(), startRuns(world(), view_)} {
  view_.markup.ink.clear();
  target_.place = run().placeOf(0);
}

Editor Editor::sharing(ViewState view) const {
  Editor other(document_, std::move(view));
  other.target_ = context().cursor;
  return other;
}

ViewState Editor::storedView() const {
  ViewState stored = view();
  stored.markup.ink = document_->ink();
  return stored;
}

const Editor::Derived& Editor::derived() const {
  if (derived_.revision != revision()) derived_ = derive();
  return derived_;
}

/// An edit is never refused for a method's limit: the step length gives way, and then the method.
Editor::Derived Editor::derive() const {
  Derived fresh{revision(), {}};
  fresh.limitPassed = failureOf([&] { fresh.runs = startRuns(world(), view_); });
  if (!fresh.limitPassed) return fresh;
  ViewState& plainer = fresh.standIn.emplace(view_);
  plainer.run.stepLength.reset();
  if (!failureOf([&] { fresh.runs = startRuns(world(), plainer); })) return fresh;
  plainer.run.method = RunOptions().method;
  plainer.compare.clear();
  keepWhatSuitsMethod(plainer);
  fresh.runs = startRuns(world(), plainer);
  return fresh;
}

const CameraView& Editor::camera() const {
  if (!derived().camera) derived_.camera = cameraViewOf(world(), view());
  return *derived_.camera;
}

std::size_t Editor::cursor() const {
  if (view_.problem) return 0;
  return target_.atEnd ? run().last() : run().findOrLast(target_.place);
}

void Editor::viewChanged() {
  ++viewRevision_;
  if (derived_.standIn) ++rayRevision_;
}

void Editor::returnToStep(std::size_t index) {
  index = std::min(index, run().last());
  target_ = {run().placeOf(index), index == run().last()};
  viewChanged();
}

void Editor::goTo(std::size_t index) {
  returnToStep(index);
  view_.problem = view_.asking = false;
  view_.part.reset();
  viewChanged();
}

void Editor::next(Pace pace) {
  const bool staysOnStep = view_.problem || view_.asking || view_.part;
  goTo(staysOnStep ? cursor() : stepAfter(run(), cursor(), pace));
}

void Editor::back(Pace pace) {
  cursor() == 0 ? showProblem() : goTo(stepBefore(run(), cursor(), pace));
}

void Editor::showProblem() {
  goTo(0);
  view_.problem = true;
  viewChanged();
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
  ViewState changed = view();
  change(changed);
  if (changed == view()) return;
  if (changed.run.method != options().method) keepWhatSuitsMethod(changed);
  if (stepsAnotherRay(changed, view()) || derived_.standIn) {
    ViewRuns runs = startRuns(world(), changed);
    target_ = context().cursor;
    ++rayRevision_;
    derived_ = {revision(), std::move(runs)};
  }
  view_ = std::move(changed);
  ++viewRevision_;
}

EditContext Editor::context() const {
  return {{place(), atEnd()}, view_.problem, view_.cameraDir, kindOf(view_.run)};
}

void Editor::returnTo(const EditContext& context) {
  // A lesson's page stays where it is: only the step of a plain ray goes back with the edit.
  if (!view_.part && !view_.asking) {
    target_ = context.cursor;
    view_.problem = context.problem;
  }
  view_.cameraDir = context.cameraDir;
  view_.run = forKind(view_.run, context.kind);
  keepWhatSuitsMethod(view_);
  ++rayRevision_;
  ++viewRevision_;
}

void Editor::beginGesture() {
  if (document_->inGesture()) return;
  const EditContext now = context();
  target_ = now.cursor;
  document_->beginGesture(now);
}

void Editor::cancelGesture() {
  if (const std::optional<EditContext> before = document_->cancelGesture()) returnTo(*before);
}

void Editor::edit(const std::function<void(OpenDocument&)>& change) {
  const bool standsAlone = !document_->inGesture();
  beginGesture();
  try {
    const std::uint64_t before = document_->revision();
    change(*document_);
    if (document_->locked && document_->revision() != before) throw UserError({"practice.locked"});
  } catch (...) {
    if (standsAlone || document_->locked) cancelGesture();
    throw;
  }
  if (standsAlone) endGesture();
}

}  // namespace raystep::app
