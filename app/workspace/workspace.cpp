#include "workspace/workspace.h"

#include <utility>

#include "formats/load.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/variant.h"

namespace raystep::app {
namespace {

/// A mistake or a comparison can be closed, and must then leave nothing behind. So it is taken out
/// of the editor, into an activity of its own. Null if the editor shows neither.
std::unique_ptr<Activity> takeVariantOf(Editor& editor) {
  if (editor.view().mistake.empty() && editor.view().compare.empty()) return nullptr;
  auto variant = std::make_unique<ShowingVariant>(editor.sharing(editor.view()));
  editor.changeView([](ViewState& plain) {
    plain.mistake.clear();
    plain.compare.clear();
  });
  return variant;
}

}  // namespace

Workspace::Workspace(UserEnvironment user, std::uint32_t seed)
    : user_(std::move(user)),
      settings_(loadOrResetSettings(user_.settingsFolder, notices)),
      writtenSettings_(settings_),
      drafts_(user_.stateFolder / "drafts"),
      shelf_(user_.stateFolder / "lessons"),
      seeds_(seed) {
  const ViewState first{.run = {.lens = {.fieldOfView = settings_.fieldOfView}}, .problem = true};
  activities_.push_back(std::make_unique<Activity>(Editor(loadDefaultScene().document, first)));
  skipDraft();
}

Language Workspace::language() const {
  return languageForThisRun_.value_or(settings_.language.value_or(languageOfLocale(user_.locale)));
}

void Workspace::setLanguage(Language language, bool remember) {
  languageForThisRun_ = language;
  if (remember) settings_.language = language;
}

void Workspace::followSystem(bool dark, bool lessMotion) {
  if (!settings_.darkChosen) writtenSettings_.dark = settings_.dark = dark;
  if (!settings_.animationChosen) writtenSettings_.animation = settings_.animation = !lessMotion;
}

void Workspace::notifyOnce(const Notice& notice) {
  std::erase_if(notices, [&notice](const Notice& old) { return old.message == notice.message; });
  notices.push_back(notice);
}

ShownStep Workspace::shownStep(bool asQuestion) const {
  ViewState view = editor().storedView();
  view.asking = view.asking || asQuestion;
  ShownStep shown = showStep(editor().runs(), std::move(view), editor().cursor(), language(),
                             activity().overlay(*this));
  shown.bothLanguages = settings_.bothLanguages;
  if (shown.needsCamera()) shown.camera = &activity().camera();
  return shown;
}

void Workspace::begin(std::unique_ptr<Activity> activity) {
  // The new one may go on with the document of the one that it replaces.
  const OpenDocument* carriedOn = &activity->editor().document();
  while (activities_.size() > baseCount()) {
    const bool goesOn = doing<ShowingVariant>() != nullptr && &editor().document() == carriedOn;
    goesOn ? activities_.pop_back() : popActivity();
  }
  interrupt(std::move(activity));
}

void Workspace::interrupt(std::unique_ptr<Activity> activity) {
  editor().endGesture();
  activities_.push_back(std::move(activity));
  screenChanged();
}

void Workspace::popActivity() {
  editor().endGesture();
  const std::unique_ptr<Activity> ended = std::move(activities_.back());
  activities_.pop_back();
  screenChanged();
  if (const auto* practice = dynamic_cast<const Practising*>(ended.get());
      practice != nullptr && practice->isHalfDone())
    unfinishedPractice = practice->record();
  if (!ended->holdsWork(editor())) return;
  ActivityRecord own;
  if (ended->lessonAtHand()) ended->addTo(own, editor());
  // Only a lesson that was played has pages to come back to.
  keepAside(ended->editor(), own.pages.empty() ? ActivityRecord() : std::move(own));
}

void Workspace::endActivity() {
  if (activities_.size() > baseCount()) popActivity();
}

void Workspace::endAllActivities() {
  while (activities_.size() > baseCount()) popActivity();
}

void Workspace::replaceHome(Editor editor) {
  endAllActivities();
  putAwayHome();
  std::unique_ptr<Activity> variant = takeVariantOf(editor);
  if (MakingLesson* lesson = making()) {
    lesson->giveInkToPage();
    if (lesson->holdsWork(home())) keepAside(lesson->editor());
    lesson->editor() = editor.sharing(editor.view());
  }
  home() = std::move(editor);
  screenChanged();
  if (variant) interrupt(std::move(variant));
}

void Workspace::showInBase(Editor editor) {
  endAllActivities();
  if (base().holdsWork(home())) keepAside(base().editor());
  std::unique_ptr<Activity> variant = takeVariantOf(editor);
  base().editor() = std::move(editor);
  screenChanged();
  if (variant) interrupt(std::move(variant));
}

MakingLesson* Workspace::making() {
  return activities_.size() < 2 ? nullptr : dynamic_cast<MakingLesson*>(activities_[1].get());
}

const MakingLesson* Workspace::making() const {
  return activities_.size() < 2 ? nullptr : dynamic_cast<const MakingLesson*>(activities_[1].get());
}

void Workspace::setLessonEditor(std::optional<LessonEditor> made) {
  if (MakingLesson* before = making()) before->giveInkToPage();
  shelve();
  // A mistake or a comparison that is on screen may be what the first page is for.
  std::optional<Editor> variant;
  if (made && doing<ShowingVariant>() != nullptr && &editor().document() == &home().document())
    variant = editor().sharing(editor().view());
  while (activities_.size() > 1) popActivity();
  if (made)
    interrupt(std::make_unique<MakingLesson>(std::move(*made), home().sharing(home().view())));
  if (variant) interrupt(std::make_unique<ShowingVariant>(std::move(*variant)));
}

}  // namespace raystep::app
