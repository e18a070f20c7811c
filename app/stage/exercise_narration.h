#pragma once

#include <optional>
#include <string>

#include "stage/narration.h"
#include "teaching/practice/exercise.h"

namespace raystep::app {

/// Where a ray stands among the levels.
struct ExerciseStanding {
  int level = 0;                ///< 0 for none.
  std::optional<int> streak{};  ///< On the level that is being worked for.
  bool helped = false;
  bool finishedLevel = false;
  std::string title{};  ///< Of a paper that is being marked.
};

/// What is asked, what went wrong, and the hints so far.
Narration narrationOf(const Exercise& exercise, const ExerciseStanding& standing,
                      const Catalogue& words);

}  // namespace raystep::app
