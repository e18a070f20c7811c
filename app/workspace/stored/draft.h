#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "workspace/stored/activity_record.h"
#include "workspace/stored/draft_scene.h"
#include "workspace/stored/provenance.h"
#include "workspace/stored/readability.h"

namespace raystep::app {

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
    bool partial = false;  ///< The scene was read, but some of the rest is damaged.

    static Contents of(const Editor& editor, ActivityRecord activities);
    /// Throws a `UserError` if the view cannot show the document.
    Editor editor() const;
  };

  static std::vector<DraftInfo> list(const Path& root);
  static Draft create(const Path& root);
  /// Nothing if another window has it.
  static std::optional<Draft> claim(const Path& folder);

  /// Throws a `UserError` if the scene is damaged, or any part is from a newer version.
  static Contents read(const Path& folder);
  /// Throws a `UserError`.
  void write(const Editor& editor, const ActivityRecord& activities, std::int64_t savedAt);

  void discard() &&;

 private:
  Draft(Path folder, FileHandle lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  Path folder_;
  FileHandle lock_;
  DraftScene scene_;
  std::optional<std::uint64_t> writtenWalls_;
  std::shared_ptr<const Lesson> writtenLesson_;
  std::optional<World> writtenAsOpened_;
};

}  // namespace raystep::app
