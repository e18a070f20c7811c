#include <utility>

#include "workspace/workspace.h"

namespace raystep::app {
namespace {

constexpr double autosaveDelay = 1;

}  // namespace

ActivityRecord Workspace::record() const {
  ActivityRecord all;
  for (std::size_t index = 1; index < activities_.size(); ++index)
    activities_[index]->addTo(all, activities_[index - 1]->editor());
  return all;
}

WorkspaceRevision Workspace::revision() const {
  WorkspaceRevision now{sceneCount_, {}, home().document().provenance};
  now.provenance.unsaved = home().document().unsaved();
  for (const std::unique_ptr<Activity>& one : activities_)
    now.activities.push_back(one->storedRevision());
  return now;
}

bool Workspace::holdsWork() const {
  for (std::size_t index = 1; index < activities_.size(); ++index) {
    if (activities_[index]->holdsWork(activities_[index - 1]->editor())) return true;
  }
  return home().document().holdsWork() || making() != nullptr;
}

void Workspace::keepAside(const Editor& editor, ActivityRecord activities) {
  Draft::Contents contents = Draft::Contents::of(editor, std::move(activities));
  if (!contents.activities.pages.empty()) contents.viewState = {.run = contents.viewState.run};
  drafts_.addUnwritten(std::move(contents));
  if (failureOf([this] { drafts_.retryUnwritten(); })) {
    notifyOnce({{"notice.workUnwritten", {}, MessageCode::WorkInDanger}});
  } else {
    notifyOnce({{"notice.workKept", {}, MessageCode::WorkKept}});
  }
}

/// Lets go of the window's draft, and keeps it if its work is in no file: on disk, or else in
/// memory.
void Workspace::putAwayHome() {
  if (!home().document().holdsWork()) return drafts_.discard();
  flush();
  if (drafts_.holds(revision())) {
    notifyOnce({{"notice.workKept", {}, MessageCode::WorkKept}});
  } else {
    keepAside(home());
  }
  drafts_.leave();
}

void Workspace::shelve() {
  if (LessonEditor* made = lessonEditor(); made != nullptr && !shelf_.put(*made))
    notices.push_back({{"lessonEditor.keptBoth"}});
}

std::optional<double> Workspace::autosave(double now) {
  if (drafts_.holds(revision()) && writtenSettings_ == settings_) return dueAt_ = std::nullopt;
  if (!dueAt_) dueAt_ = now + autosaveDelay;
  if (now < *dueAt_) return *dueAt_ - now;
  // Writing a large grid would make the brush stutter, so that waits for the stroke's end.
  constexpr double longestWaitForHand = 10;
  if (editor().document().inGesture() && now < *dueAt_ + longestWaitForHand) return autosaveDelay;
  flush();
  return dueAt_ = std::nullopt;
}

bool Workspace::keepWork() {
  flush();
  return !drafts_.hasUnwritten() && (!holdsWork() || drafts_.holds(revision()));
}

bool Workspace::flush() {
  const std::optional<Notice> draftFailure = failureOf([&] {
    if (!drafts_.holds(revision())) {
      shelve();
      drafts_.write(revision(), home(), record());
    }
    drafts_.retryUnwritten();
  });
  const std::optional<Notice> settingsFailure = failureOf([&] {
    if (writtenSettings_ == settings_) return;
    saveSettings(user_.settingsFolder, settings_, writtenSettings_, notices);
    writtenSettings_ = settings_;
  });
  const std::optional<Notice>& failure = draftFailure ? draftFailure : settingsFailure;
  if (failure && !autosaveFailing_) {
    notices.push_back({{"notice.autosaveFailed", {}, MessageCode::WorkInDanger}});
    notices.push_back(*failure);
  }
  autosaveFailing_ = failure.has_value();
  return !autosaveFailing_;
}

}  // namespace raystep::app
