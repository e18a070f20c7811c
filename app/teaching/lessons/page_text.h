#pragma once

#include <optional>

#include "draw/formula/rich_text.h"
#include "formats/lesson/lesson.h"
#include "methods/run.h"

namespace raystep::app {

/// Gives a text the values that `run` has at the step `stop`, or else at the nearest step that has
/// them. The runs must outlive it.
VariableLookup namesAt(const Moment& stop, const Run* rival = nullptr);

/// Notices about the commands and names in a page that are shown as typed.
std::vector<Message> unknownIn(const LessonPage& page, const Run& run);

/// What a page asks, if this ray has an answer to it. A choice is answered by its index.
std::optional<Question> questionOf(const LessonPage& page, const Run& run);

/// The variables that a page may ask for at a step.
std::vector<std::string> askableAt(const Run& run, std::size_t index);

}  // namespace raystep::app
