#include "workspace/resuming.h"

#include <utility>

#include "base/language/text.h"
#include "formats/load.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/variant.h"
#include "workspace/opening.h"

namespace raystep::app {
namespace {

Notice noticeAboutFile(const char* key, const Path& file) {
  return {{key, {{"file", excerpt(toUtf8(file.filename()), 120)}}}};
}

void resumeMaking(Workspace& workspace, const ActivityRecord& record) {
  if (record.making.empty() || workspace.making() != nullptr ||
      !exists(lessonFileIn(record.making)))
    return;
  const std::optional<Notice> failure =
      failureOf([&] { workspace.setLessonEditor(workspace.shelf().take(record.making)); });
  if (!failure) {
    workspace.lessonEditor()->select(record.makingPage);
    if (record.makingScreen) workspace.showInBase(record.makingScreen->restored(workspace.home()));
  } else if (readabilityOf(failure) == Readability::Newer) {
    workspace.notices.push_back({{"notice.lessonNewer"}});
  } else {
    workspace.notices.insert(workspace.notices.end(), {{{"lessonEditor.damagedNotice"}}, *failure});
  }
}

/// A lesson's file is read afresh. A page keeps its stored scene only where that has edits.
void resumeLesson(Workspace& workspace, const ActivityRecord& record) {
  if (!record.pages.contains(record.page)) return;
  const StoredScreen& current = record.pages.at(record.page);
  const Path file = pathFromUtf8(record.lesson);
  std::shared_ptr<const Lesson> lesson = record.fileless;
  const bool isRead = !failureOf([&] {
    if (!lesson) lesson = loadLesson(record.lesson).lesson;
    if (lesson) checkLesson(*lesson);
  });
  if (!isRead || !lesson) {
    // The page's scene is still there.
    Editor page = current.restored(workspace.home());
    page.document().provenance.unsaved = true;
    workspace.replaceHome(std::move(page));
    if (record.lesson != lessonInDraft)
      workspace.notices.push_back(noticeAboutFile("notice.fileGone", file));
    return;
  }
  const World& world = current.document.value().world;
  const bool hasChanged = file.is_absolute() && !current.edited && !contains(lesson->scenes, world);
  const std::size_t page =
      findBuiltIn(record.lesson) != nullptr && !current.edited
          ? pageShowing(*lesson, record.page, world, current.view.run, current.cursor)
          : std::min(record.page, lesson->pages.size() - 1);
  auto played = std::make_unique<InLesson>(lesson, record.lesson, page);
  for (const auto& [index, screen] : record.pages) {
    const bool isCurrent = index == record.page;
    if (isCurrent ? !hasChanged : index < lesson->pages.size() && index != page)
      played->restorePage(isCurrent ? page : index, screen);
  }
  workspace.begin(std::move(played));
  if (current.edited && !record.lessonChecksum.empty() &&
      record.lessonChecksum != checksumOfFile(file))
    workspace.notices.push_back(noticeAboutFile("notice.fileChanged", file));
  if (!hasChanged) return;
  // The page's old scene is in no file now.
  Editor before = current.restored(workspace.home());
  before.document().provenance.unsaved = true;
  workspace.keepAside(before);
  workspace.notices.push_back(noticeAboutFile("notice.fileReopened", file));
}

void resumePractice(Workspace& workspace, const PracticeRecord& record) {
  if (record.screen && record.screen->document)
    return workspace.interrupt(Practising::from(record));
  practiseOpenScene(workspace);
  workspace.doing<Practising>()->restore(record);
}

/// Returns whether all of the draft could be used.
bool showDraft(Workspace& workspace, Draft::Contents& contents) {
  // A draft names the field of view only where it is not the usual one.
  ViewState& view = contents.viewState;
  if (!view.run.column && view.run.lens.fieldOfView == Lens().fieldOfView)
    view.run.lens.fieldOfView = workspace.settings().fieldOfView;
  std::optional<Editor> editor;
  std::optional<Notice> failure = failureOf([&] { editor = contents.editor(); });
  if (failure) {
    view = {.markup = {.ink = view.markup.ink}};
    editor = contents.editor();
  }
  workspace.replaceHome(std::move(*editor));
  const ActivityRecord& record = contents.activities;
  const std::optional<Notice> later = failureOf([&] {
    resumeMaking(workspace, record);
    if (!record.lesson.empty()) resumeLesson(workspace, record);
    if (record.variant)
      workspace.begin(
          std::make_unique<ShowingVariant>(record.variant->restored(workspace.base().editor())));
    if (record.practice) resumePractice(workspace, *record.practice);
  });
  if (!failure) failure = later;
  if (failure) workspace.notices.push_back(*failure);
  return !failure && !contents.partial;
}

/// A file that has changed is opened afresh, unless the draft has edits of its own. Either way the
/// draft's scene is in no file now, so it stays among the unsaved work.
void compareWithSceneFile(Workspace& workspace) {
  Provenance& provenance = workspace.home().document().provenance;
  Notices& notices = workspace.notices;
  const Path file = provenance.file;
  const std::string checksum = checksumOfFile(file);
  if (checksum == provenance.checksum) return;
  const bool hasEdits = std::exchange(provenance.unsaved, true);
  if (checksum.empty()) return notices.push_back(noticeAboutFile("notice.fileGone", file));

  const Notices earlier = notices;
  const bool isOnScreen = &workspace.editor().document() == &workspace.home().document();
  const bool reopened =
      !hasEdits && isOnScreen && !failureOf([&] { open(workspace, loadFile(file), {file}); });
  if (reopened) notices.insert(notices.begin(), earlier.begin(), earlier.end());
  notices.push_back(noticeAboutFile(reopened ? "notice.fileReopened" : "notice.fileChanged", file));
}

}  // namespace

void resume(Workspace& workspace) {
  const std::vector<DraftInfo> drafts = workspace.drafts().all();
  if (drafts.empty()) return;
  if (const auto failure = failureOf([&] { openDraft(workspace, drafts.front().folder); }))
    workspace.notices.push_back(*failure);
}

void openDraft(Workspace& workspace, const Path& folder) {
  std::optional<Draft> draft;
  std::optional<Draft::Contents> contents = workspace.drafts().takeUnwritten(folder);
  if (!contents) {
    draft = Draft::claim(folder);
    if (!draft) throw UserError({"notice.draftInUse"});
    contents = Draft::read(folder);
  }
  const std::size_t noticesBefore = workspace.notices.size();
  if (!showDraft(workspace, *contents)) {
    // The work goes on in a new draft, so that nothing is written over what could not be read.
    workspace.home().document().provenance.unsaved = true;
    workspace.notices.push_back({{"notice.draftPartlyDamaged"}});
  } else if (draft) {
    workspace.drafts().adopt(std::move(*draft));
    // A lesson that was being made before may have changes that are still to be shelved.
    const LessonEditor* made = workspace.lessonEditor();
    const bool isShelved = made == nullptr || made->revision() == 0;
    // With a notice, what is open is no longer what the draft holds.
    if (isShelved && workspace.notices.size() == noticesBefore) workspace.skipDraft();
  }
  compareWithSceneFile(workspace);
}

}  // namespace raystep::app
