#include "workspace/workspace.h"

#include <utility>

#include "base/language/text.h"
#include "formats/load.h"
#include "teaching/lessons/lessons.h"

namespace raystep::app {

Workspace::Workspace(UserEnvironment user)
    : user_(std::move(user)),
      settings_(loadOrResetSettings(user_.settingsFolder, notices)),
      writtenSettings_(settings_),
      editor_(loadDefaultScene().document,
              {.run = {.lens = {.fieldOfView = settings_.fieldOfView}}, .problem = true}),
      asOpened_(editor_.scene()),
      drafts_(user_.stateFolder / "drafts"),
      shelf_(user_.stateFolder / "lessons") {
  drafts_.skip(revision());
}

Language Workspace::language() const {
  return languageForThisRun_.value_or(settings_.language.value_or(languageOfLocale(user_.locale)));
}

void Workspace::setLanguage(Language language, bool remember) {
  languageForThisRun_ = language;
  if (remember) settings_.language = language;
}

void Workspace::notifyOnce(const Notice& notice) {
  std::erase_if(notices, [&notice](const Notice& old) { return old.message == notice.message; });
  notices.push_back(notice);
}

void Workspace::take(Editor editor, Provenance provenance) {
  editor_ = std::move(editor);
  asOpened_ = editor_.scene();
  provenance_ = std::move(provenance);
  marks_.reset();
  mapImport_.reset();
  while (layers_.size() > 1 && !rules().outlivesScene) layers_.pop_back();
  ++sceneCount_;
  picturesFetched_ = false;
  restartActivity();
}

void Workspace::open(LoadedFile loaded, Provenance provenance) {
  if (loaded.lesson) {
    checkLesson(*loaded.lesson);
    for (const Notice& notice : noticesOf(*loaded.lesson)) loaded.notices.push_back(notice);
  }
  if (sceneCount_ > 0 || unsaved()) notices.clear();
  const Path file = provenance.file;
  provenance.checksum = checksumOfFile(file);
  putAway();
  drafts_.discardSaved();
  if (loaded.lesson) {
    InLesson(loaded.lesson, file.is_absolute() ? toUtf8(file) : lessonInDraft).turnTo(*this, 0);
    editor_.replaceScene(loaded.document.scene);  // A command's options may have changed it.
    editor_.markSaved();
  } else {
    provenance.imported = loaded.imported;
    provenance.doors = std::move(loaded.doors);
    // The method goes on, as a teacher who has chosen one would expect.
    RunOptions options{.lens = {.fieldOfView = settings_.fieldOfView}};
    if (!activity().lessonAtHand(editor_) || layers_.size() == 1)
      options = {.method = editor_.options().method,
                 .stepLength = editor_.options().stepLength,
                 .lens = editor_.options().lens};
    options.appearance = std::move(loaded.appearance);
    const ViewState view{.run = {.lens = options.lens, .appearance = options.appearance},
                         .tab = editor_.view().tab,
                         .largeView = largeView()};
    take(Editor(std::move(loaded.document), view), std::move(provenance));
    // But a file says itself whether it is of voxels.
    if (options.method != voxelMethod && editor_.voxels() == nullptr)
      failureOf([&] { editor_.setOptions(options); });
    marks_ = loaded.marks;
    mapImport_ = loaded.choice;
  }
  if (file.is_absolute()) settings_.addRecent(file);
  notices.insert(notices.end(), loaded.notices.begin(), loaded.notices.end());
}

void Workspace::openAsShown(const Document& document, const ViewState& view, bool quietly) {
  Editor editor(document, view);
  putAway(quietly);
  drafts_.discardSaved();
  endAllActivities();
  take(std::move(editor), {});
  beginActivityOf(view);
}

void Workspace::openLink(const Link& link) {
  const auto lesson = link.lesson.empty() ? std::nullopt : std::optional(lessonIn(link));
  openAsShown(link.document, link.viewState, lessonEditor() != nullptr);
  if (lesson) begin(*lesson);
  if (!link.viewState.problem) editor_.goTo(link.cursor);
  setLanguage(link.language, false);
}

void Workspace::rereadMap(const Overrides& overrides) {
  LoadedFile loaded = chooseAgain(*mapImport_, overrides);
  editor_.replaceScene(loaded.document.scene);
  asOpened_ = std::move(loaded.document.scene);
  provenance_.doors = std::move(loaded.doors);
  marks_ = loaded.marks;
  mapImport_ = loaded.choice;
  notices = loaded.notices;
}

const MapMarks* Workspace::marks() {
  // A draft does not keep them.
  if (!marks_ && provenance_.imported && provenance_.file.is_absolute()) {
    failureOf([this] {
      const LoadedFile again = loadFile(provenance_.file);
      if (again.document.scene.grid == editor_.scene().grid) marks_ = again.marks;
    });
  }
  return marks_.get();
}

/// Not before they are needed: whoever steps a plain ray has no use for news of textures.
void Workspace::fetchPictures() {
  picturesFetched_ = true;
  RunOptions options = editor_.options();
  findPictures(options.appearance, provenance_.file);
  editor_.setOptions(options);
  const Notices faults = options.appearance.faults();
  notices.insert(notices.end(), faults.begin(), faults.end());
}

void Workspace::addPicture(const Path& name, std::string_view bytes) {
  RunOptions options = editor_.options();
  app::addPicture(options.appearance, name, bytes);
  editor_.setOptions(options);
  forgetPictureFaults();
  showTab(Tab::FirstPerson);
}

std::vector<std::string> Workspace::awaitedPictures() const {
  std::vector<std::string> checksums;
  for (const WallPicture& wall : editor_.options().appearance.walls) {
    if (picturesFetched_ && wall.isAwaited()) checksums.push_back(wall.checksum);
  }
  return checksums;
}

void Workspace::restorePicture(const std::string& checksum, std::string_view bytes) {
  RunOptions options = editor_.options();
  app::restorePicture(options.appearance, checksum, bytes);
  editor_.setOptions(options);
  if (!options.appearance.faults().empty()) forgetPictureFaults();
}

/// Those that remain are told afresh when the pictures are next needed.
void Workspace::forgetPictureFaults() {
  std::erase_if(notices, [](const Notice& notice) {
    return notice.message.code == MessageCode::PictureProblem ||
           notice.message.code == MessageCode::PictureNotNamed;
  });
  picturesFetched_ = false;
}

Moment Workspace::moment() const {
  if (activity().hidesResults(editor_)) return {editor_.run(), editor_.cursor(), {}, true};
  Moment shown = editor_.moment();
  const std::optional<Narration> narration = activity().narration(editor_);
  shown.asksAhead = rules().lastOpenStep || (narration && narration->poses);
  return shown;
}

void Workspace::catchUp() {
  followTrial();
  // An undo can bring back the other world, where a mistake or a comparison has no meaning.
  const auto isOfOtherWorld = [ofVoxels = editor_.voxels() != nullptr](const Rules& asked) {
    return asked.mistake != nullptr ? asked.mistake->inVoxels.has_value() != ofVoxels
                                    : ofVoxels && !asked.rival.empty();
  };
  while (layers_.size() > 1 && isOfOtherWorld(rules())) endActivity();
  editor_.setPace(settings_.cellPace && !rules().predicts ? Pace::ByCell : Pace::ByStep);
  if (!picturesFetched_ && (tab() == Tab::FirstPerson || editor_.options().column)) fetchPictures();
  if (caughtUpWith_ != editor_.revision()) restartActivity();
  if (const std::optional<Notice> fallback = editor_.takeFallbackNotice())
    notices.insert(notices.end(), {*fallback, {{"notice.optionsGaveWay"}}});
  const std::optional<std::size_t> last = rules().lastOpenStep;
  if (last && editor_.cursor() > *last) editor_.goTo(*last);
}

void Workspace::showTab(Tab tab) {
  editor_.changeView([tab](ViewState& view) { view.tab = tab; });
}

void Workspace::setLargeView(bool large) {
  editor_.changeView([large](ViewState& view) { view.largeView = large; });
}

bool Workspace::offersTab(Tab tab) const {
  if (tab == Tab::FirstPerson && !editor_.can().column && editor_.voxels() == nullptr) return false;
  return !rules().lastOpenStep || (tab != Tab::Table && tab != Tab::FirstPerson);
}

void Workspace::resetScene() { editor_.replaceScene(asOpened_); }

void Workspace::openText(std::string_view text, const Path& name) {
  open(loadText(text, name), {.file = name});
}

void Workspace::saveAs(const Path& path) {
  saveScene(path, editor_.document());
  editor_.markSaved();
  provenance_.file = absolutePath(path);
  provenance_.checksum = checksumOfFile(provenance_.file);
  provenance_.imported = provenance_.unsaved = false;
  settings_.addRecent(provenance_.file);
}

bool Workspace::save() {
  if (provenance_.fileHasChanged()) {
    provenance_.unsaved = true;  // What this window saved earlier is in no file now.
    return false;
  }
  saveAs(saveTarget().value());
  return true;
}

std::optional<Path> Workspace::saveTarget() const {
  const bool isScene = provenance_.file.is_absolute() && !provenance_.imported &&
                       hasExtension(provenance_.file, ".json");
  return isScene ? std::optional(provenance_.file) : std::nullopt;
}

std::string Workspace::suggestedName() const {
  if (!provenance_.file.empty()) return toUtf8(provenance_.file.stem());
  return Catalogue::of(language()).say("file.newName");
}

std::string Workspace::sharedName() const {
  const std::shared_ptr<const Lesson> lesson = lessonAtHand();
  if (!lesson) return suggestedName();
  std::string name = excerpt(lesson->title.in(language()), 60);
  std::erase_if(name, [](char c) {
    return std::string_view("/\\:*?\"<>|.").find(c) != std::string_view::npos;
  });
  return trimmed(name).empty() ? Catalogue::of(language()).say("lessonEditor.fileName")
                               : std::string(trimmed(name));
}

Message Workspace::sharedContents() const {
  const std::shared_ptr<const Lesson> lesson = lessonAtHand();
  if (!lesson) return {"share.scene"};
  return {"share.lesson", {{"title", sharedName()}, {"pages", lesson->pages.size()}}};
}

void Workspace::markSaved() {
  editor_.markSaved();
  provenance_.unsaved = false;
}

void Workspace::followSystem(bool dark, bool lessMotion) {
  if (!settings_.darkChosen) writtenSettings_.dark = settings_.dark = dark;
  if (!settings_.animationChosen) writtenSettings_.animation = settings_.animation = !lessMotion;
}

}  // namespace raystep::app
