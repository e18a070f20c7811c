#pragma once

#include <vector>

#include "workspace/editor/lesson_editor.h"
#include "workspace/stored/readability.h"

namespace raystep::app {

struct ShelvedLesson {
  Path folder;
  LocalText title;
  std::size_t pages;
  Readability readability = Readability::Whole;
};

inline Path lessonFileIn(const Path& folder) { return folder / "lesson.json"; }

/// The lessons that were made here, each in a folder of its own.
class LessonShelf {
 public:
  explicit LessonShelf(Path root) : root_(std::move(root)) {}

  /// Newest first.
  std::vector<ShelvedLesson> list() const;
  Path newFolder() const;

  /// These throw a `UserError`.
  LessonEditor take(const Path& folder);
  /// Writes it, if it has changed. One with no pages leaves nothing behind. Where another window
  /// has written it meanwhile, that version stays: this one moves to a new folder, and false is
  /// returned.
  bool put(LessonEditor& lessonEditor);

 private:
  Path root_;
  std::pair<Path, std::uint64_t> written_;  ///< A lesson's folder and its revision.
  std::string text_;                        ///< Its file, as this window last read or wrote it.
};

}  // namespace raystep::app
