#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/language/text.h"
#include "base/lists.h"
#include "formats/load.h"
#include "teaching/lessons/lessons.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

constexpr double autosaveDelay = 1;

Notice noticeAboutFile(const char* key, const Path& file) {
  return {{key, {{"file", excerpt(toUtf8(file.filename()), 120)}}}};
}

}  // namespace

void Workspace::resume() {
  const std::vector<DraftInfo> drafts = drafts_.all();
  if (drafts.empty()) return;
  if (const auto failure = failureOf([&] { openDraft(drafts.front().folder); }))
    notices.push_back(*failure);
}

void Workspace::openDraft(const Path& folder) {
  std::optional<Draft> draft;
  std::optional<Draft::Contents> contents = drafts_.takeUnwritten(folder);
  if (!contents) {
    draft = Draft::claim(folder);
    if (!draft) throw UserError({"notice.draftInUse"});
    contents = Draft::read(folder);
  }
  putAway();

  if (!showDraft(*contents)) {
    // The work goes on in a new draft, so that nothing is written over what could not be read.
    provenance_.unsaved = true;
    notices.push_back({{"notice.draftPartlyDamaged"}});
  } else if (draft) {
    drafts_.adopt(std::move(*draft));
    // A lesson that was being made before may have changes that are still to be shelved.
    if (lessonEditor() == nullptr || lessonEditor()->revision() == 0) drafts_.skip(revision());
  }
  compareWithLessonFile(pathFromUtf8(contents->activities.lesson));
  compareWithSceneFile();
}

/// Takes the contents' scenes. Returns whether all of the draft could be used.
bool Workspace::showDraft(Draft::Contents& contents) {
  // A draft names the field of view only where it is not the usual one.
  ViewState& view = contents.viewState;
  if (!view.run.column && view.run.lens.fieldOfView == Lens().fieldOfView)
    view.run.lens.fieldOfView = settings_.fieldOfView;
  endAllActivities();
  take(Editor(std::move(contents.document)), contents.provenance);
  const std::optional<Notice> failure = failureOf([&] {
    editor_.changeView([&view](ViewState& shown) { shown = view; });
    beginActivityOf(view);
  });
  if (failure) notices.push_back(*failure);
  editor_.setInkOfTwin(contents.inkOfTwin);
  if (contents.asOpened) asOpened_ = std::move(*contents.asOpened);
  resumeActivities(contents.activities, contents.cursor);
  return !failure && !contents.partial;
}

/// A file that has changed is opened afresh, unless the draft has edits of its own. Either way the
/// draft's scene is in no file now, so it stays among the unsaved work.
void Workspace::compareWithSceneFile() {
  const Path file = provenance_.file;
  const std::string checksum = checksumOfFile(file);
  if (checksum == provenance_.checksum) return;
  const bool hasEdits = std::exchange(provenance_.unsaved, true);
  if (checksum.empty()) return notices.push_back(noticeAboutFile("notice.fileGone", file));

  const Notices earlier = notices;
  const bool reopened = !hasEdits && !failureOf([&] { open(loadFile(file), {file}); });
  if (reopened) notices.insert(notices.begin(), earlier.begin(), earlier.end());
  notices.push_back(noticeAboutFile(reopened ? "notice.fileReopened" : "notice.fileChanged", file));
}

/// The same for a lesson's page. Its words have been read afresh already, but not its scene.
void Workspace::compareWithLessonFile(const Path& file) {
  if (!file.is_absolute()) return;
  std::shared_ptr<const Lesson> lesson;
  failureOf([&] { lesson = loadFile(file).lesson; });
  if (lesson && contains(lesson->scenes, asOpened_)) return;
  const bool hasEdits = std::exchange(provenance_.unsaved, true);
  if (!lesson) return notices.push_back(noticeAboutFile("notice.fileGone", file));

  const InLesson* resumed = doing<InLesson>();
  const bool reopened = !hasEdits && resumed != nullptr && !failureOf([&] {
    checkLesson(*lesson);
    resumed->turnTo(*this, resumed->pageIndex);
  });
  notices.push_back(noticeAboutFile(reopened ? "notice.fileReopened" : "notice.fileChanged", file));
}

void Workspace::putAway(bool quietly) {
  if (!unsaved()) return drafts_.discard();
  flush();
  if (const WorkspaceRevision now = revision(); !drafts_.holds(now)) {
    drafts_.addUnwritten({editor_.document(), now.provenance, editor_.view(), editor_.cursor(),
                          asOpened_, now.activities, editor_.inkOfTwin()});
    notifyOnce({{"notice.workUnwritten"}});
  } else if (!quietly) {
    notices.push_back({{"notice.workKept", {}, MessageCode::WorkKept}});
  }
  drafts_.leave();
  markSaved();
}

std::optional<double> Workspace::autosave(double now) {
  if (drafts_.holds(revision()) && writtenSettings_ == settings_) return dueAt_ = std::nullopt;
  if (!dueAt_) dueAt_ = now + autosaveDelay;
  if (now < *dueAt_) return *dueAt_ - now;
  flush();
  return dueAt_ = std::nullopt;
}

bool Workspace::keepWork() {
  flush();
  const bool hasWork = unsaved() || lessonEditor() != nullptr;
  return !drafts_.hasUnwritten() && (!hasWork || drafts_.holds(revision()));
}

bool Workspace::flush() {
  const std::optional<Notice> draftFailure = failureOf([&] {
    if (!drafts_.holds(revision())) {
      shelve();
      drafts_.write(revision(), editor_, asOpened_);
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
    notices.push_back({{"notice.autosaveFailed"}});
    notices.push_back(*failure);
  }
  autosaveFailing_ = failure.has_value();
  return !autosaveFailing_;
}

}  // namespace raystep::app
