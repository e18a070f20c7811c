#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "formats/scene/view_state.h"
#include "workspace/editor/editor.h"
#include "workspace/stored/provenance.h"
#include "workspace/stored/readability.h"

namespace raystep::app {

/// Stands for the source of a lesson that only the draft has.
inline constexpr const char* lessonInDraft = "*";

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
  Readability readability = Readability::Whole;
};

/// The clock of `DraftInfo::savedAt`.
std::int64_t millisecondsNow();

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
    std::vector<InkStroke> inkOfTwin{};
    bool partial = false;  ///< The scene was read, but some of the rest is damaged.
  };

  static std::vector<DraftInfo> list(const Path& root);
  static Draft create(const Path& root);
  /// Nothing if another window has it.
  static std::optional<Draft> claim(const Path& folder);

  /// Throws a `UserError` if the scene is damaged, or any part is from a newer version.
  static Contents read(const Path& folder);
  /// Throws a `UserError`.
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
