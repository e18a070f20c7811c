#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/system/user.h"
#include "formats/link/link.h"
#include "formats/maps/map_import.h"
#include "workspace/activities/activity.h"
#include "workspace/activities/checking.h"
#include "workspace/activities/comparing.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/making_lesson.h"
#include "workspace/activities/predicting.h"
#include "workspace/activities/showing_mistake.h"
#include "workspace/editor/editor.h"
#include "workspace/editor/lesson_editor.h"
#include "workspace/stored/draft.h"
#include "workspace/stored/drafts.h"
#include "workspace/stored/lesson_shelf.h"
#include "workspace/stored/settings.h"

namespace raystep::app {

using AnyActivity = std::variant<Exploring, MakingLesson, InLesson, Predicting, ShowingMistake,
                                 Comparing, CheckingLog>;

/// One window's work: the open scene, the activities, the settings, and their copies on disk.
class Workspace {
 public:
  /// Starts on the default scene with the saved settings.
  explicit Workspace(UserEnvironment user);

  Editor& editor() { return editor_; }
  const Editor& editor() const { return editor_; }
  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  const UserEnvironment& user() const { return user_; }
  const Provenance& provenance() const { return provenance_; }
  /// What the open map's file holds in its cells. Null if the scene is from none.
  const MapMarks* marks();
  /// How that file was read, if it was in this run.
  const MapImport* mapImport() const { return mapImport_.get(); }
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
  /// Adds a notice, in place of any that says the same.
  void notifyOnce(const Notice& notice);

  /// Goes on where the last window stopped, if there was one.
  void resume();
  /// The scene that was open stays among the drafts if it is in no file.
  void open(LoadedFile loaded, Provenance provenance);
  /// Puts back the scene as it was opened. It can be undone.
  void resetScene();

  /// An activity, and where it was when another interrupted it.
  struct Layer {
    AnyActivity activity;
    std::uint64_t scene = 0;
    std::size_t cursor = 0;
  };
  /// From the bottom up: exploring or making a lesson, then what has begun on top of that.
  const std::deque<Layer>& layers() const { return layers_; }
  /// The one on top, which has the say.
  Activity& activity();
  const Activity& activity() const;
  Rules rules() const { return activity().rules(); }
  /// Null unless that is the one on top.
  template <typename Kind>
  const Kind* doing() const {
    return std::get_if<Kind>(&layers_.back().activity);
  }
  template <typename Kind>
  Kind* doing() {
    return std::get_if<Kind>(&layers_.back().activity);
  }
  /// In place of the one before. The scene stays open.
  void begin(AnyActivity activity);
  /// On top of the one before, which goes on when this one ends.
  void interrupt(AnyActivity activity);
  void endActivity();
  void endAllActivities();
  /// Whether another scene was opened while an activity was interrupted.
  bool leftSceneOf(const Activity& waiting) const;
  /// The step, without the results that the activity asks for.
  Moment moment() const;
  /// Call after using the editor: holds it to the activity's rules.
  void catchUp();

  /// The table and the 3D view are withheld during a question, since they would answer it.
  bool offersTab(Tab tab) const;
  Tab tab() const { return offersTab(editor_.view().tab) ? editor_.view().tab : Tab::Variables; }
  void showTab(Tab tab);
  /// Whether the 3D view, when it is shown, has changed places with the grid.
  bool largeView() const { return editor_.view().largeView; }
  void setLargeView(bool large);
  /// A dropped picture that the map names. Throws a `UserError`.
  void addPicture(const Path& name, std::string_view bytes);
  /// The checksums of the pictures that are needed now, and that a browser has stored.
  std::vector<std::string> awaitedPictures() const;
  /// `bytes` is empty if the browser no longer has it.
  void restorePicture(const std::string& checksum, std::string_view bytes);

  /// Lets go of the open scene's draft, and keeps it if the scene is in no file: on disk, or else
  /// in memory.
  void putAway(bool quietly = false);

  /// These throw a `UserError`, and then change nothing.
  /// With `quietly`, it does not say that the scene before was kept.
  void openAsShown(const Document& document, const ViewState& view, bool quietly = false);
  /// `name` is the file that the text is from, if any.
  void openText(std::string_view text, const Path& name = {});
  void openLink(const Link& link);
  void openDraft(const Path& folder);
  void saveAs(const Path& path);
  /// Needs a `saveTarget`. Returns false, and writes nothing, if something else has changed it.
  bool save();

  /// For a scene that is safe somewhere else. A download is not: it may have been cancelled.
  void markSaved();
  /// Where the user has not chosen. It is not stored.
  void followSystem(bool dark, bool lessMotion);

  /// The scene file that Save writes to, if there is one.
  std::optional<Path> saveTarget() const;
  /// A name to offer, without an extension.
  std::string suggestedName() const;
  /// The same for a link or slides, which hold the lesson at hand if there is one.
  std::string sharedName() const;
  /// What those will hold.
  Message sharedContents() const;

  Drafts& drafts() { return drafts_; }
  const Drafts& drafts() const { return drafts_; }
  const LessonShelf& shelf() const { return shelf_; }
  LessonShelf& shelf() { return shelf_; }

  /// Of the lesson that is being made. Null if none is.
  const LessonEditor* lessonEditor() const;
  LessonEditor* lessonEditor();
  /// The one before stays on the shelf. Throws a `UserError`, and changes nothing, if it cannot be
  /// written.
  void setMaking(std::optional<LessonEditor> made);
  /// The open lesson, or else the one in the making if its current page is on screen.
  std::shared_ptr<const Lesson> lessonAtHand() const;
  Link link() const;

  /// Writes what changed, at most once a second. Returns how long until it must be called again.
  std::optional<double> autosave(double now);
  /// Writes what changed at once. Returns whether that worked.
  bool flush();
  /// Flushes, and returns whether closing now would lose nothing.
  bool keepWork();

 private:
  WorkspaceRevision revision() const;
  void take(Editor editor, Provenance provenance);
  bool showDraft(Draft::Contents& contents);
  void compareWithSceneFile();
  void compareWithLessonFile(const Path& file);
  void beginActivityOf(const ViewState& view);
  void resumeActivities(const ActivityRecord& record, std::size_t cursor);
  void restartActivity();
  void shelve();
  /// While a lesson is tried, it and its editor have one current page and the same words.
  void followTrial();
  void fetchPictures();
  void forgetPictureFaults();

  UserEnvironment user_;
  Settings settings_;
  Settings writtenSettings_;
  std::optional<Language> languageForThisRun_;
  Editor editor_;
  World asOpened_;
  Provenance provenance_;
  std::shared_ptr<const MapMarks> marks_;
  std::shared_ptr<const MapImport> mapImport_;
  std::deque<Layer> layers_{1};
  Drafts drafts_;
  LessonShelf shelf_;
  bool picturesFetched_ = false;
  std::uint64_t caughtUpWith_ = 0;  ///< A revision of the editor.
  std::uint64_t sceneCount_ = 0;
  std::optional<double> dueAt_;
  bool autosaveFailing_ = false;
};

}  // namespace raystep::app
