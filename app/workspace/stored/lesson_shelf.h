#pragma once

#include <vector>

#include "workspace/editor/lesson_editor.h"

namespace raystep::app {

struct ShelvedLesson {
  Path folder;
  LocalText title;
  std::size_t pages;
};

inline Path lessonFileIn(const Path& folder) { return folder / "lesson.json"; }

/// The lessons that were made here, each in a folder of its own.
class LessonShelf {
 public:
  explicit LessonShelf(Path root) : root_(std::move(root)) {}

  /// Newest first. One that is damaged has no pages.
  std::vector<ShelvedLesson> list() const;
  Path newFolder() const;

  /// These throw a `UserError`.
  static LessonEditor take(const Path& folder);
  /// Writes it, if it has changed since. One with no pages leaves nothing behind.
  void put(const LessonEditor& lessonEditor);

 private:
  Path root_;
  std::pair<Path, std::uint64_t> written_;  ///< A lesson's folder and its revision.
};

}  // namespace raystep::app
