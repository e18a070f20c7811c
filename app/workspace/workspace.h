#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "base/system/user.h"
#include "formats/link/link.h"
#include "workspace/activities/activity.h"
#include "workspace/activities/making_lesson.h"
#include "workspace/stored/drafts.h"
#include "workspace/stored/lesson_shelf.h"
#include "workspace/stored/settings.h"

namespace raystep::app {

/// One window's work: the user's document, the activities over it, the settings, and their copies
/// on disk. What is opened is in opening.h, and what is handed out in sharing.h.
class Workspace {
 public:
  /// Starts on the default scene with the saved settings. The seed chooses the rays to practise.
  explicit Workspace(UserEnvironment user, std::uint32_t seed = std::random_device()());

  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  const UserEnvironment& user() const { return user_; }
  Language language() const;
  /// `remember` is false for a choice that holds for this run only.
  void setLanguage(Language language, bool remember = true);
  /// Where the user has not chosen. It is not stored.
  void followSystem(bool dark, bool lessMotion);
  Pace pace() const { return settings_.cellPace ? Pace::ByCell : Pace::ByStep; }
  /// Outside a lesson, each step is shown as a question first.
  bool asksFirst = false;
  std::uint32_t nextSeed() { return static_cast<std::uint32_t>(seeds_()); }

  /// What the user has not dismissed yet.
  Notices notices;
  /// Adds a notice, in place of any that says the same.
  void notifyOnce(const Notice& notice);

  /// The one on top, which has the say.
  Activity& activity() { return *activities_.back(); }
  const Activity& activity() const { return *activities_.back(); }
  Editor& editor() { return activity().editor(); }
  const Editor& editor() const { return activity().editor(); }
  /// The user's own document and view, which no activity changes but by the user's edits.
  Editor& home() { return activities_.front()->editor(); }
  const Editor& home() const { return activities_.front()->editor(); }
  /// What the other activities begin on: making a lesson, or else exploring.
  Activity& base() { return *activities_[baseCount() - 1]; }
  /// From the bottom up.
  const std::vector<std::unique_ptr<Activity>>& activities() const { return activities_; }
  /// Null unless that is the one on top.
  template <typename Kind>
  const Kind* doing() const {
    return dynamic_cast<const Kind*>(&activity());
  }
  template <typename Kind>
  Kind* doing() {
    return dynamic_cast<Kind*>(&activity());
  }

  /// In place of all that is on the base. Work that would be lost stays among the drafts.
  void begin(std::unique_ptr<Activity> activity);
  /// On top of the one before, which goes on when this one ends.
  void interrupt(std::unique_ptr<Activity> activity);
  /// These two leave the base.
  void endActivity();
  void endAllActivities();
  /// Makes this the user's document. The one before stays among the drafts if it is in no file.
  void replaceHome(Editor editor);
  /// Puts a page of the lesson that is being made on screen.
  void showInBase(Editor editor);

  /// Grows whenever another editor comes on screen.
  std::uint64_t sceneCount() const { return sceneCount_; }
  void screenChanged() { ++sceneCount_; }

  /// It refers to the workspace, so it is good until that changes. `asQuestion` hides the step's
  /// results.
  ShownStep shownStep(bool asQuestion = false) const;

  /// Each is null if no lesson is being made.
  MakingLesson* making();
  const MakingLesson* making() const;
  LessonEditor* lessonEditor() { return making() == nullptr ? nullptr : &making()->lessonEditor; }
  const LessonEditor* lessonEditor() const {
    return making() == nullptr ? nullptr : &making()->lessonEditor;
  }
  /// The one before stays on the shelf. Throws a `UserError`, and changes nothing, if it cannot be
  /// written.
  void setLessonEditor(std::optional<LessonEditor> made);

  Drafts& drafts() { return drafts_; }
  const Drafts& drafts() const { return drafts_; }
  const LessonShelf& shelf() const { return shelf_; }
  LessonShelf& shelf() { return shelf_; }

  /// Whether closing the window would lose anything but for the drafts.
  bool holdsWork() const;
  /// Puts a copy of an editor's work among the drafts.
  void keepAside(const Editor& editor, ActivityRecord activities = {});
  /// Writes what changed, at most once a second. Returns how long until it must be called again.
  std::optional<double> autosave(double now);
  /// Writes what changed at once. Returns whether that worked.
  bool flush();
  /// Flushes, and returns whether closing now would lose nothing.
  bool keepWork();
  /// Counts what is open now as being in the window's draft.
  void skipDraft() { drafts_.skip(revision()); }

  /// The last table of a level that was left half done.
  std::optional<PracticeRecord> unfinishedPractice;
  /// The map's pictures, as they were when they were last looked for.
  std::optional<MapAppearance> picturesLookedFor;

 private:
  std::size_t baseCount() const { return making() == nullptr ? 1 : 2; }
  void popActivity();
  void putAwayHome();
  void shelve();
  ActivityRecord record() const;
  WorkspaceRevision revision() const;

  UserEnvironment user_;
  Settings settings_;
  Settings writtenSettings_;
  std::optional<Language> languageForThisRun_;
  std::vector<std::unique_ptr<Activity>> activities_;
  Drafts drafts_;
  LessonShelf shelf_;
  std::mt19937 seeds_;
  std::uint64_t sceneCount_ = 0;
  std::optional<double> dueAt_;
  bool autosaveFailing_ = false;
};

}  // namespace raystep::app
