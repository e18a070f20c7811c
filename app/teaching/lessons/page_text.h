#pragma once

#include <optional>

#include "draw/formula/rich_text.h"
#include "formats/lesson/lesson.h"
#include "methods/run.h"
#include "teaching/practice/fields.h"

namespace raystep::app {

/// Gives a text the values that `run` has at the step `stop`, or else at the nearest step that has
/// them. The runs must outlive it.
VariableLookup namesAt(const Moment& stop, const Run* compared = nullptr);

/// Notices about the commands and names in a page that are shown as typed.
std::vector<Message> unknownIn(const LessonPage& page, const Run& run);

/// What a page asks of one ray.
struct Question {
  PageQuestion::Kind kind;
  std::optional<Field> field{};  ///< For a value.
  Cell cell{};
};
/// Nothing if the page asks nothing, or this ray has no answer to it.
std::optional<Question> questionOf(const LessonPage& page, const Run& run);

/// The variables that a page may ask for at a step.
std::vector<std::string> askableAt(const Run& run, std::size_t index);

}  // namespace raystep::app
