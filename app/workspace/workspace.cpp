#include "workspace/workspace.h"

#include <utility>

#include "formats/load.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"
#include "workspace/stored/lesson_shelf.h"

namespace raystep::app {
namespace {

constexpr double autosaveDelay = 1;

}  // namespace

Workspace::Workspace(User user)
    : user_(std::move(user)),
      settings_(loadOrResetSettings(user_.settingsFolder, notices)),
      writtenSettings_(settings_),
      editor_(loadDefaultScene().document, {}, {.lens = {.fieldOfView = settings_.fieldOfView}}),
      asOpened_(editor_.scene()),
      writtenMark_(mark()) {}

Language Workspace::language() const {
  return languageForThisRun_.value_or(settings_.language.value_or(languageOfLocale(user_.locale)));
}

void Workspace::setLanguage(Language language, bool remember) {
  languageForThisRun_ = language;
  if (remember) settings_.language = language;
}

void Workspace::resume() {
  const std::vector<DraftInfo> drafts = Draft::list(draftsFolder());
  if (drafts.empty()) return;
  if (const auto failure = failureOf([&] { openDraft(drafts.front().folder); })) {
    notices.push_back(*failure);
  }
}

void Workspace::putAway(bool quietly) {
  const bool keep = unsaved();
  if (keep && !flush() && writtenMark_ != mark()) {
    // Refused once, so that the work can be saved elsewhere; a second try goes ahead.
    writtenMark_ = mark();
    throw UserError({"notice.cannotKeep"});
  }
  if (keep && !quietly) notices.push_back({{"notice.workKept", {}, MessageCode::WorkKept}});
  if (draft_ && !keep) std::move(*draft_).discard();
  draft_.reset();
}

void Workspace::take(Editor editor, Provenance provenance) {
  editor_ = std::move(editor);
  asOpened_ = editor_.scene();
  provenance_ = std::move(provenance);
  marks_.reset();
  mapChoice_.reset();
  provenance_.making = making_ ? making_->folder() : Path();
  if (!rules().outlivesScene) activity_ = Exploring{};
  ++sceneCount_;
  picturesFetched_ = false;
  startOver();
  // Copies of work that is in a file anyway would only pile up.
  for (const DraftInfo& info : Draft::list(draftsFolder())) {
    if (info.provenance.unsaved) continue;
    failureOf([&] {
      if (auto stale = Draft::claim(info.folder)) std::move(*stale).discard();
    });
  }
}

void Workspace::open(Loaded loaded, Provenance provenance) {
  if (loaded.lesson) {
    checkLesson(*loaded.lesson);
    for (const Notice& notice : noticesOf(*loaded.lesson)) loaded.notices.push_back(notice);
  }
  if (sceneCount_ > 0 || unsaved()) notices.clear();
  const Path file = provenance.file;
  putAway();
  if (loaded.lesson) {
    openPage({loaded.lesson, file.is_absolute()          ? toUtf8(file)
                             : provenance.lesson.empty() ? lessonInDraft
                                                         : provenance.lesson},
             loaded.document.scene);
  } else {
    provenance.imported = loaded.imported;
    provenance.doors = std::move(loaded.doors);
    // The method goes on, as a teacher who has chosen one would expect.
    RunOptions options{.lens = {.fieldOfView = settings_.fieldOfView}};
    if (doing<InLesson>() == nullptr)
      options = {.method = editor_.options().method,
                 .stepLength = editor_.options().stepLength,
                 .lens = editor_.options().lens};
    options.scenery = std::move(loaded.scenery);
    take(Editor(std::move(loaded.document), {}, {.lens = options.lens, .scenery = options.scenery}),
         std::move(provenance));
    failureOf([&] { editor_.setOptions(options); });
    marks_ = loaded.marks;
    mapChoice_ = loaded.choice;
  }
  if (file.is_absolute()) settings_.addRecent(file);
  notices.insert(notices.end(), loaded.notices.begin(), loaded.notices.end());
}

void Workspace::rereadMap(const Overrides& overrides) {
  Loaded loaded = chooseAgain(*mapChoice_, overrides);
  editor_.replaceScene(loaded.document.scene);
  asOpened_ = std::move(loaded.document.scene);
  provenance_.doors = std::move(loaded.doors);
  marks_ = loaded.marks;
  mapChoice_ = loaded.choice;
  notices = loaded.notices;
}

const MapMarks* Workspace::marks() {
  // A draft does not keep them.
  if (!marks_ && provenance_.imported && provenance_.file.is_absolute()) {
    failureOf([this] {
      const Loaded again = loadFile(provenance_.file);
      if (again.document.scene.grid == editor_.scene().grid) marks_ = again.marks;
    });
  }
  return marks_.get();
}

Rules Workspace::rules() const {
  return std::visit([](const auto& activity) { return activity.rules(); }, activity_);
}

void Workspace::begin(Activity activity) {
  activity_ = std::move(activity);
  if (const auto* lesson = doing<InLesson>()) {
    tab_ = lesson->page().show.tab;
    largeView_ = lesson->page().show.largeView;
  }
  startOver();
}

void Workspace::endActivity() {
  const auto* predicting = doing<Predicting>();
  if (predicting == nullptr || !predicting->returnsTo) return begin(Exploring{});
  const Predicting::Bookmark bookmark = *predicting->returnsTo;
  begin(bookmark.lesson);
  if (bookmark.sceneCount != sceneCount_) turnToPage(bookmark.lesson.pageIndex);
  editor_.goTo(bookmark.cursor);
}

/// For another ray, or another activity.
void Workspace::startOver() {
  editor_.setMistake(rules().mistake);
  editor_.setRival(rules().rival);
  const InLesson* lesson = doing<InLesson>();
  if (auto* own = doing<InLesson>(); own != nullptr && !own->feedback) {
    own->asksAt = questionOf(own->page(), editor_.run())
                      ? std::optional(editor_.run().findOrLast(own->page().stop))
                      : std::nullopt;
  }
  if (auto* predicting = doing<Predicting>()) {
    predicting->quiz = {};
    editor_.goTo(0);
    // A window that is closed meanwhile opens in the lesson again.
    if (predicting->returnsTo && predicting->returnsTo->sceneCount == sceneCount_)
      lesson = &predicting->returnsTo->lesson;
  }
  provenance_.lesson = lesson == nullptr ? "" : lesson->source;
  provenance_.page = lesson == nullptr ? 0 : lesson->pageIndex;

  caughtUpWith_ = editor_.revision();
}

/// Not before they are needed: whoever steps a plain ray has no use for news of textures.
void Workspace::fetchPictures() {
  picturesFetched_ = true;
  RunOptions options = editor_.options();
  findPictures(options.scenery, provenance_.file);
  editor_.setOptions(options);
  const Notices faults = options.scenery.faults();
  notices.insert(notices.end(), faults.begin(), faults.end());
}

void Workspace::addPicture(const Path& name, std::string_view bytes) {
  RunOptions options = editor_.options();
  app::addPicture(options.scenery, name, bytes);
  editor_.setOptions(options);
  std::erase_if(notices, [](const Notice& notice) {
    return notice.message.code == MessageCode::PictureProblem ||
           notice.message.code == MessageCode::PictureNotNamed;
  });
  picturesFetched_ = false;
  tab_ = Tab::FirstPerson;
}

void Workspace::catchUp() {
  if (!picturesFetched_ && (tab() == Tab::FirstPerson || editor_.options().column)) fetchPictures();
  if (caughtUpWith_ != editor_.revision()) startOver();
  if (const std::optional<Notice> fallback = editor_.takeFallbackNotice()) {
    notices.insert(notices.end(), {*fallback, {{"notice.optionsGaveWay"}}});
  }
  const std::optional<std::size_t> last = rules().lastOpenStep;
  if (last && editor_.cursor() > *last) editor_.goTo(*last);
}

ViewState Workspace::viewState() const {
  const Mistake* mistake = rules().mistake;
  return {.run = editor_.options(),
          .tab = tab_,
          .largeView = largeView_,
          .mistake = mistake == nullptr ? "" : std::string(mistake->id),
          .compare = std::string(rules().rival),
          .cameraDir = editor_.pose().cameraDir,
          .markup = editor_.markup()};
}

void Workspace::show(const ViewState& viewState) {
  startRival(editor_.scene(), viewState.run, viewState.compare);
  editor_.setOptions(viewState.run);
  editor_.setMarkup(viewState.markup);
  tab_ = viewState.tab;
  largeView_ = viewState.largeView;
  picturesFetched_ = false;
  const Mistake* mistake = findMistake(viewState.mistake);
  if (mistake != nullptr) return begin(ShowingMistake{mistake});
  begin(viewState.compare.empty() ? Activity(Exploring{}) : Comparing{viewState.compare});
}

bool Workspace::offersTab(Tab tab) const {
  return !rules().lastOpenStep || (tab != Tab::Table && tab != Tab::FirstPerson);
}

void Workspace::resetScene() { editor_.replaceScene(asOpened_); }

void Workspace::openText(std::string_view text, const Path& name) {
  open(loadText(text, name), {.file = name});
}

void Workspace::openDraft(const Path& folder) {
  std::optional<Draft> draft = Draft::claim(folder);
  if (!draft) throw UserError({"notice.draftInUse"});
  Draft::Contents contents = draft->read();
  putAway();
  const Provenance stored = contents.provenance;
  // A draft names the field of view only where it is not the usual one.
  Lens& lens = contents.viewState.run.lens;
  if (!contents.viewState.run.column && lens.fieldOfView == Lens().fieldOfView)
    lens.fieldOfView = settings_.fieldOfView;
  take(Editor(std::move(contents.document), contents.viewState.cameraDir), stored);
  draft_ = std::move(draft);
  if (const auto failure = failureOf([&] { show(contents.viewState); }))
    notices.push_back(*failure);
  if (!stored.lesson.empty()) {
    // If the lesson's file has gone or shrunk, the page's scene is still there.
    failureOf([&] {
      const auto lesson = (stored.lesson == lessonInDraft ? loadFile(draft_->lessonFile())
                                                          : loadLesson(stored.lesson))
                              .lesson;
      if (lesson && stored.page < lesson->pages.size())
        begin(InLesson{lesson, stored.lesson, stored.page});
    });
  }
  if (!stored.making.empty() && !making_)
    failureOf([&] { setMaking(takeFromShelf(stored.making)); });
  if (contents.viewState.tab != Tab::Variables) tab_ = contents.viewState.tab;
  largeView_ = contents.viewState.largeView;
  editor_.goTo(contents.cursor);
  if (contents.asOpened) asOpened_ = std::move(*contents.asOpened);
  if (contents.quiz) {
    Predicting predicting;
    if (const auto* lesson = doing<InLesson>())
      predicting.returnsTo = {*lesson, startOf(*lesson->lesson, lesson->pageIndex, editor_.run()),
                              sceneCount_};
    begin(std::move(predicting));
    doing<Predicting>()->quiz.resume(*contents.quiz, editor_);
  }
  writtenMark_ = mark();
}

void Workspace::saveAs(const Path& path) {
  saveScene(path, editor_.document());
  editor_.markSaved();
  provenance_.file = absolutePath(path);
  provenance_.imported = provenance_.unsaved = false;
  settings_.addRecent(provenance_.file);
}

std::optional<Path> Workspace::saveTarget() const {
  const bool own = provenance_.file.is_absolute() && !provenance_.imported &&
                   hasExtension(provenance_.file, ".json");
  return own ? std::optional(provenance_.file) : std::nullopt;
}

std::string Workspace::suggestedName() const {
  if (!provenance_.file.empty()) return toUtf8(provenance_.file.stem());
  return Catalogue::of(language()).say("file.newName");
}

std::vector<DraftInfo> Workspace::unsavedWork() const {
  std::vector<DraftInfo> drafts = Draft::list(draftsFolder());
  std::erase_if(drafts, [](const DraftInfo& info) { return !info.provenance.unsaved; });
  return drafts;
}

Workspace::Mark Workspace::mark() const {
  return {sceneCount_,
          editor_.revision(),
          editor_.markupRevision(),
          editor_.cursor(),
          unsaved(),
          tab_,
          largeView_,
          rules().mistake,
          provenance_,
          making_ ? making_->revision() : 0,
          standing()};
}

std::optional<Quiz::Progress> Workspace::standing() const {
  const auto* predicting = doing<Predicting>();
  return predicting == nullptr ? std::nullopt : std::optional(predicting->quiz.standing());
}

void Workspace::markSaved() {
  editor_.markSaved();
  provenance_.unsaved = false;
}

void Workspace::followSystem(bool dark, bool lessMotion) {
  if (!settings_.darkChosen) writtenSettings_.dark = settings_.dark = dark;
  if (!settings_.animationChosen) writtenSettings_.animation = settings_.animation = !lessMotion;
}

std::optional<double> Workspace::autosave(double now) {
  if (writtenMark_ == mark() && writtenSettings_ == settings_) return dueAt_ = std::nullopt;
  if (!dueAt_) dueAt_ = now + autosaveDelay;
  if (now < *dueAt_) return *dueAt_ - now;
  flush();
  return dueAt_ = std::nullopt;
}

void Workspace::leaveDraft() {
  draft_.reset();
  writtenMark_.reset();
}

bool Workspace::flush() {
  const std::optional<Notice> draftFailure = failureOf([&] {
    if (writtenMark_ == mark()) return;
    if (!draft_) draft_ = Draft::create(draftsFolder());
    shelve();
    draft_->keep(editor_, asOpened_, standing());
    const InLesson* lesson = doing<InLesson>();
    draft_->write(
        editor_, provenance_, viewState(),
        lesson != nullptr && lesson->source == lessonInDraft ? lesson->lesson.get() : nullptr);
    writtenMark_ = mark();
  });
  const std::optional<Notice> settingsFailure = failureOf([&] {
    if (writtenSettings_ == settings_) return;
    saveSettings(user_.settingsFolder, settings_, writtenSettings_);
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
