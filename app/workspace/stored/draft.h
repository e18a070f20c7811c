#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "formats/scene/view_state.h"
#include "workspace/editor/editor.h"

namespace raystep::app {

/// Stands for the source of a lesson that only the draft has.
inline constexpr const char* lessonInDraft = "*";

/// Where the open scene came from.
struct Provenance {
  Path file{};
  bool imported = false;  ///< From a map, so Save must ask for a new name.
  bool unsaved = false;   ///< In no file even before any edit, as after a paste.
  std::vector<Cell> doors{};

  bool operator==(const Provenance&) const = default;
};

/// How far a round of Predict has got.
struct QuizProgress {
  std::size_t next = 0;  ///< The first step that has not been shown.
  std::size_t answeredOfStep = 0;
  int asked = 0;
  int right = 0;

  bool operator==(const QuizProgress&) const = default;
};

/// What a draft keeps of the activities, to go on with them later.
struct ActivityRecord {
  std::string lesson{};  ///< The source of the lesson that the scene is a page of.
  std::size_t page = 0;
  std::shared_ptr<const Lesson> fileless{};  ///< That lesson, if it is in no file.
  Path making{};                             ///< The folder of the lesson that is being made.
  std::size_t makingPage = 0;
  std::uint64_t makingRevision = 0;
  std::optional<QuizProgress> quiz{};

  bool operator==(const ActivityRecord&) const = default;
};

/// A draft on disk that no window has open.
struct DraftInfo {
  Path folder;
  Provenance provenance;
  LocalText title;
  std::int64_t savedAt = 0;  ///< Milliseconds since 1970.
};

/// The automatic copy of one window's work: a folder that the window keeps locked. The walls are in
/// one file and the rest in another, so that dragging the ray never rewrites a large grid.
class Draft {
 public:
  struct Contents {
    Document document;
    Provenance provenance{.unsaved = true};
    ViewState viewState{};
    std::size_t cursor = 0;
    std::optional<World> asOpened{};  ///< Once it has been edited.
    ActivityRecord activities{};
  };

  /// Newest first.
  static std::vector<DraftInfo> list(const Path& root);
  static Draft create(const Path& root);
  /// Nothing if another window has it.
  static std::optional<Draft> claim(const Path& folder);

  /// These throw a `UserError`.
  Contents read() const;
  void write(const Editor& editor, const World& asOpened, const Provenance& provenance,
             const ActivityRecord& activities);

  void discard() &&;

 private:
  Draft(Path folder, FileHandle lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  Path folder_;
  FileHandle lock_;
  std::optional<std::uint64_t> writtenWalls_;
  bool wroteLesson_ = false;
  std::optional<World> writtenAsOpened_;
};

}  // namespace raystep::app
