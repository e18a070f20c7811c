#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/system/paths.h"
#include "formats/json.h"
#include "formats/lesson/lesson.h"
#include "workspace/editor/editor.h"

namespace raystep::app {

/// Stands for the source of a lesson that only the draft has.
inline constexpr const char* lessonInDraft = "*";

/// What one activity's editor shows.
struct StoredScreen {
  std::optional<Document> document{};  ///< None where it is that of the activity beneath.
  ViewState view{};
  std::size_t cursor = 0;
  bool edited = false;

  static StoredScreen of(const Editor& editor, bool withDocument);
  /// `beneath` lends its document, if this has none. Throws a `UserError`.
  Editor restored(const Editor& beneath) const;
};

struct PracticeRecord {
  int level = 0;  ///< 0 for a scene of the user's.
  bool helped = false;
  std::optional<StoredScreen> screen{};  ///< None for the scene beneath.
  std::vector<std::string> entries{};
  std::size_t shownSteps = 0;  ///< The fields of so many steps are filled in first.
};

/// What a draft keeps of the activities, to go on with them later.
struct ActivityRecord {
  std::string lesson{};  ///< Its source.
  std::size_t page = 0;
  std::string lessonChecksum{};                 ///< Of its file, as that was opened.
  std::shared_ptr<const Lesson> fileless{};     ///< That lesson, if it is in no file.
  std::map<std::size_t, StoredScreen> pages{};  ///< The current one, and those with work on them.
  Path making{};                                ///< The folder of the lesson that is being made.
  std::size_t makingPage = 0;
  std::optional<StoredScreen> makingScreen{};
  std::optional<StoredScreen> variant{};  ///< A mistake's, a comparison's or a paper's.
  std::optional<PracticeRecord> practice{};

  /// Whether any of its screens has edits or strokes of its own.
  bool holdsWork() const;
};

/// Reads a draft's state. `world` is its document's. Throws a `UserError`, or the library's error
/// for a value of the wrong type.
ActivityRecord readActivities(const Json& state, const World& world);
void writeActivities(Json& state, const ActivityRecord& record);

/// A view that was written beside its world, and that says itself which kind it shows.
ViewState readOwnView(const Json& show, World& world);

}  // namespace raystep::app
