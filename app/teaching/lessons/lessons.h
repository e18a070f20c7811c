#pragma once

#include <string>
#include <vector>

#include "formats/lesson/lesson.h"

namespace raystep::app {

struct BuiltInLesson {
  std::string id;
  Loaded loaded;
};

/// In the order to take them.
const std::vector<BuiltInLesson>& builtInLessons();

/// Throws a `UserError` for a page that names a mistake which does not exist.
void checkMistakesOf(const Lesson& lesson);

}  // namespace raystep::app
