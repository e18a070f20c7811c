#include "workspace/desk.h"

#include <utility>

#include "formats/load.h"
#include "teaching/lessons.h"

namespace raystep::app {
namespace {

constexpr double autosaveDelay = 1;

/// A built-in lesson by its id, or else a file's. Throws a `Problem`.
Loaded loadLesson(const std::string& source) {
  for (const BuiltInLesson& lesson : builtInLessons()) {
    if (lesson.id == source) return lesson.loaded;
  }
  return loadFile(pathFromUtf8(source));
}

}  // namespace

Desk::Desk(User user)
    : user_(std::move(user)),
      settings_(loadOrResetSettings(user_.settingsFolder, notices)),
      writtenSettings_(settings_),
      workspace_(loadDefaultScene().document),
      asOpened_(workspace_.scene()),
      writtenMark_(mark()) {}

Language Desk::language() const {
  return languageForThisRun_.value_or(settings_.language.value_or(languageOfLocale(user_.locale)));
}

void Desk::setLanguage(Language language, bool remember) {
  languageForThisRun_ = language;
  if (remember) settings_.language = language;
}

void Desk::resume() {
  const std::vector<DraftInfo> drafts = Draft::list(draftsFolder());
  if (drafts.empty()) return;
  if (const auto failure = failureOf([&] { openDraft(drafts.front().folder); })) {
    notices.push_back(*failure);
  }
}

void Desk::putAway(bool quietly) {
  const bool keep = unsaved();
  if (keep && !flush() && writtenMark_ != mark()) {
    // Refused once, so that the work can be saved elsewhere; a second try goes ahead.
    writtenMark_ = mark();
    throw Problem({"notice.cannotKeep"});
  }
  if (keep && !quietly) notices.push_back({{"notice.workKept"}});
  if (draft_ && !keep) std::move(*draft_).discard();
  draft_.reset();
}

void Desk::take(Workspace workspace, Provenance provenance) {
  workspace_ = std::move(workspace);
  asOpened_ = workspace_.scene();
  provenance_ = std::move(provenance);
  lesson_.reset();
  ++sceneCount_;
  // Copies of work that is in a file anyway would only pile up.
  for (const DraftInfo& info : Draft::list(draftsFolder())) {
    if (info.provenance.unsaved) continue;
    failureOf([&] {
      if (auto stale = Draft::claim(info.folder)) std::move(*stale).discard();
    });
  }
}

void Desk::open(Loaded loaded, Provenance provenance) {
  if (loaded.lesson) checkMistakesOf(*loaded.lesson);
  if (sceneCount_ > 0 || unsaved()) notices.clear();
  const Path file = provenance.file;
  putAway();
  if (loaded.lesson) {
    openPage({loaded.lesson, file.empty() ? provenance.lesson : toUtf8(file)},
             loaded.document.scene);
  } else {
    provenance.imported = loaded.imported;
    provenance.doors = std::move(loaded.doors);
    take(Workspace(std::move(loaded.document)), std::move(provenance));
  }
  if (file.is_absolute()) settings_.addRecent(file);
  notices.insert(notices.end(), loaded.notices.begin(), loaded.notices.end());
}

void Desk::openPage(LessonRun run, const Scene& scene) {
  take(Workspace({scene, run.lesson->title}, run.page().show.cameraDir),
       {.lesson = run.source, .page = run.pageIndex});
  workspace_.goTo(run.page().start.in(workspace_.trace()));
  lesson_ = std::move(run);
}

void Desk::openLesson(const std::string& builtInId) {
  open(loadLesson(builtInId), {.lesson = builtInId});
}

void Desk::turnToPage(std::size_t index) {
  LessonRun run = lesson_.value();
  run.pageIndex = index;
  // An edited page is kept like any work, but saying so would interrupt the class.
  putAway(/*quietly=*/true);
  openPage(run, run.lesson->scenes[run.page().scene]);
}

void Desk::closeLesson() {
  lesson_.reset();
  provenance_.lesson.clear();
}

void Desk::resetScene() { workspace_.replaceScene(asOpened_); }

void Desk::openText(std::string_view text, const Path& name) {
  open(loadText(text, name), {.file = name, .unsaved = name.empty()});
}

void Desk::openDraft(const Path& folder) {
  std::optional<Draft> draft = Draft::claim(folder);
  if (!draft) throw Problem({"notice.draftInUse"});
  Draft::Contents contents = draft->read();
  putAway();
  take(std::move(contents.workspace), std::move(contents.provenance));
  draft_ = std::move(draft);
  if (!provenance_.lesson.empty()) {
    // If the lesson's file has gone or shrunk, the page's scene is still there.
    failureOf([&] {
      const auto lesson = loadLesson(provenance_.lesson).lesson;
      if (lesson && provenance_.page < lesson->pages.size())
        lesson_ = {lesson, provenance_.lesson, provenance_.page};
    });
  }
  writtenMark_ = mark();
}

void Desk::saveAs(const Path& path) {
  saveScene(path, workspace_.document());
  workspace_.markSaved();
  provenance_.file = absolutePath(path);
  provenance_.imported = provenance_.unsaved = false;
  settings_.addRecent(provenance_.file);
}

std::optional<Path> Desk::ownFile() const {
  const bool own = provenance_.file.is_absolute() && !provenance_.imported &&
                   hasExtension(provenance_.file, ".json");
  return own ? std::optional(provenance_.file) : std::nullopt;
}

std::string Desk::suggestedName() const {
  if (!provenance_.file.empty()) return toUtf8(provenance_.file.stem());
  return Catalogue::of(language()).say("file.newName");
}

std::vector<DraftInfo> Desk::unsavedWork() const {
  std::vector<DraftInfo> drafts = Draft::list(draftsFolder());
  std::erase_if(drafts, [](const DraftInfo& info) { return !info.provenance.unsaved; });
  return drafts;
}

Desk::Mark Desk::mark() const {
  return {sceneCount_, workspace_.revision(), workspace_.cursor(), unsaved(), provenance_};
}

std::optional<double> Desk::autosave(double now) {
  if (writtenMark_ == mark() && writtenSettings_ == settings_) return dueAt_ = std::nullopt;
  if (!dueAt_) dueAt_ = now + autosaveDelay;
  if (now < *dueAt_) return *dueAt_ - now;
  flush();
  return dueAt_ = std::nullopt;
}

void Desk::leaveDraft() {
  draft_.reset();
  writtenMark_.reset();
}

bool Desk::flush() {
  const std::optional<Remark> draftFailure = failureOf([&] {
    if (writtenMark_ == mark()) return;
    if (!draft_) draft_ = Draft::create(draftsFolder());
    draft_->write(workspace_, provenance_);
    writtenMark_ = mark();
  });
  const std::optional<Remark> settingsFailure = failureOf([&] {
    if (writtenSettings_ == settings_) return;
    saveSettings(user_.settingsFolder, settings_);
    writtenSettings_ = settings_;
  });
  const std::optional<Remark>& failure = draftFailure ? draftFailure : settingsFailure;
  if (failure && !autosaveFailing_) {
    notices.push_back({{"notice.autosaveFailed"}});
    notices.push_back(*failure);
  }
  autosaveFailing_ = failure.has_value();
  return !autosaveFailing_;
}

}  // namespace raystep::app
