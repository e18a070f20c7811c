#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "base/system/user.h"
#include "formats/link/link.h"
#include "formats/maps/map_choice.h"
#include "workspace/activities/activity.h"
#include "workspace/editor/editor.h"
#include "workspace/editor/lesson_editor.h"
#include "workspace/stored/draft.h"
#include "workspace/stored/settings.h"

namespace raystep::app {

/// One window's work: the open scene, the settings, and their copies on disk.
class Workspace {
 public:
  /// Starts on the default scene with the saved settings.
  explicit Workspace(User user);

  Editor& editor() { return editor_; }
  const Editor& editor() const { return editor_; }
  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  const User& user() const { return user_; }
  const Provenance& provenance() const { return provenance_; }
  /// What the open map's file holds in its cells. Null if the scene is from none.
  const MapMarks* marks();
  /// How that file was read, if it was in this run.
  const MapChoice* mapChoice() const { return mapChoice_.get(); }
  /// Reads it otherwise. It can be undone. Throws a `UserError`.
  void rereadMap(const Overrides& overrides);
  bool unsaved() const { return provenance_.unsaved || editor_.edited(); }
  /// Grows whenever another scene takes the editor.
  std::uint64_t sceneCount() const { return sceneCount_; }

  Language language() const;
  /// `remember` is false for a choice that holds for this run only.
  void setLanguage(Language language, bool remember = true);

  /// What the user has not dismissed yet.
  Notices notices;

  /// Goes on where the last window stopped, if there was one.
  void resume();
  /// The scene that was open stays among `unsavedWork` if it is in no file.
  void open(Loaded loaded, Provenance provenance);
  /// Puts back the scene as it was opened. It can be undone.
  void resetScene();

  const Activity& activity() const { return activity_; }
  /// Null unless that is the activity.
  template <typename Kind>
  const Kind* doing() const {
    return std::get_if<Kind>(&activity_);
  }
  template <typename Kind>
  Kind* doing() {
    return std::get_if<Kind>(&activity_);
  }
  Rules rules() const;
  /// In place of the one before. The scene stays open.
  void begin(Activity activity);
  /// Goes back to what the activity returns to.
  void endActivity();
  /// Call after using the editor: holds it to the activity's rules.
  void catchUp();

  /// The table's length and the 3D view would answer the quiz.
  bool offersTab(Tab tab) const;
  Tab tab() const { return offersTab(tab_) ? tab_ : Tab::Variables; }
  void showTab(Tab tab) { tab_ = tab; }
  /// Whether the 3D view, when it is shown, has changed places with the grid.
  bool largeView() const { return largeView_; }
  void setLargeView(bool large) { largeView_ = large; }
  /// A dropped picture that the map names. Throws a `UserError`.
  void addPicture(const Path& name, std::string_view bytes);

  /// These throw a `UserError`, and then change nothing.
  void openLesson(const std::string& builtInId);
  /// To the page as it was written, at its first step.
  void turnToPage(std::size_t index);
  /// The same, but edits stay where the page goes on with the scene.
  void goOnToPage(std::size_t index);
  /// `name` is the file that the text is from, if any.
  void openText(std::string_view text, const Path& name = {});
  void openLink(const Link& link);
  void openDraft(const Path& folder);
  void saveAs(const Path& path);
  /// For a scene that has gone somewhere else, as a download has.
  void markSaved();
  /// Where the user has not chosen. It is not stored.
  void followSystem(bool dark, bool lessMotion);

  /// Where Save may write without asking.
  std::optional<Path> saveTarget() const;
  /// A name to offer, without an extension.
  std::string suggestedName() const;

  std::vector<DraftInfo> unsavedWork() const;

  /// The lesson that is being made. Null if none is.
  const LessonEditor* making() const { return making_ ? &*making_ : nullptr; }
  LessonEditor* making() { return making_ ? &*making_ : nullptr; }
  /// The one before stays on the shelf. Throws a `UserError`, and changes nothing, if it cannot be
  /// written.
  void setMaking(std::optional<LessonEditor> making);
  Path shelfFolder() const { return user_.stateFolder / "lessons"; }
  /// Puts a page's scene on screen as it was, outside any lesson.
  void openAsShown(const Document& document, const ViewState& viewState);
  void openLesson(const InLesson& run);

  /// The open lesson, or else the one in the making if it has a page.
  std::optional<Lesson> lessonAtHand() const;
  Link link() const;
  /// What is on screen, for a link or a draft.
  ViewState viewState() const;
  /// Throws a `UserError` if it names a method that does not exist.
  void show(const ViewState& viewState);

  /// Writes what changed, at most once a second. Returns how long until it must be called again.
  std::optional<double> autosave(double now);
  /// Writes what changed at once. Returns whether that worked.
  bool flush();
  /// For when another tab of a browser has taken the draft: the work goes on in a new one.
  void leaveDraft();

 private:
  using Mark = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, std::size_t, bool, Tab, bool,
                          const Mistake*, Provenance, std::uint64_t, std::optional<Quiz::Progress>>;
  Mark mark() const;
  Path draftsFolder() const { return user_.stateFolder / "drafts"; }
  void putAway(bool quietly = false);
  void openPage(const InLesson& run, const Scene& scene);
  void startOver();
  void fetchPictures();
  void shelve();
  std::optional<Quiz::Progress> standing() const;
  void take(Editor editor, Provenance provenance);

  User user_;
  Settings settings_;
  Settings writtenSettings_;
  std::optional<Language> languageForThisRun_;
  Editor editor_;
  Scene asOpened_;
  Provenance provenance_;
  std::shared_ptr<const MapMarks> marks_;
  std::shared_ptr<const MapChoice> mapChoice_;
  Activity activity_;
  std::optional<LessonEditor> making_;
  std::optional<std::uint64_t> shelvedRevision_;
  Tab tab_ = Tab::Variables;
  bool largeView_ = false;
  bool picturesFetched_ = false;
  std::uint64_t caughtUpWith_ = 0;  ///< A revision of the editor.
  std::uint64_t sceneCount_ = 0;
  std::optional<Draft> draft_;
  std::optional<Mark> writtenMark_;
  std::optional<double> dueAt_;
  bool autosaveFailing_ = false;
};

}  // namespace raystep::app
