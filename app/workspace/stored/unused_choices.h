#pragma once

#include <vector>

#include "base/system/paths.h"
#include "formats/lesson/lesson.h"
#include "workspace/editor/lesson_editor.h"

// Choices that no page asks now. They lie beside a shelved lesson, so its file holds none of them.
namespace raystep::app {

/// By the page's index. None if they cannot be read.
std::vector<std::vector<PageQuestion::Choice>> loadUnusedChoices(const Path& folder);

/// Throws a `UserError`.
void saveUnusedChoices(const LessonEditor& lessonEditor);

}  // namespace raystep::app
