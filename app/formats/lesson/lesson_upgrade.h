#pragma once

#include "formats/json.h"

namespace raystep::app {

inline constexpr int lessonVersion = 4;

/// Rewrites a lesson file of any earlier version as one of `lessonVersion`. What is malformed is
/// left for the reader to refuse.
void upgradeLesson(Json& root);

}  // namespace raystep::app
