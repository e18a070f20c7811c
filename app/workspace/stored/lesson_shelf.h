#pragma once

#include <vector>

#include "workspace/editor/lesson_editor.h"

namespace raystep::app {

// The lessons that were made here, each in a folder of its own under `root`.

struct ShelvedLesson {
  Path folder;
  LocalText title;
  std::size_t pages;
};

/// Newest first. One that is damaged has no pages.
std::vector<ShelvedLesson> listShelf(const Path& root);
Path newShelfFolder(const Path& root);
inline Path lessonFileIn(const Path& folder) { return folder / "lesson.json"; }

/// These throw a `UserError`.
LessonEditor takeFromShelf(const Path& folder);
/// One with no pages leaves nothing behind.
void putOnShelf(const LessonEditor& lessonEditor);

}  // namespace raystep::app
