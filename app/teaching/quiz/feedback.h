#pragma once

#include <optional>
#include <string>

#include "methods/mistakes/mistakes.h"
#include "methods/run.h"

namespace raystep::app {

struct Feedback {
  enum class Verdict : std::uint8_t { Right, Wrong, Shown };

  Verdict verdict;
  Message reason;
  std::string given{};               ///< A wrong number or cell, as the screen shows it.
  const Mistake* mistake = nullptr;  ///< The likely cause of a wrong answer.
};

/// `question` is about the step at `index`. With no answer, it only gives the right one.
Feedback judgeAnswer(const Run& run, std::size_t index, const Question& question,
                     const std::optional<Answer>& answer);

}  // namespace raystep::app
