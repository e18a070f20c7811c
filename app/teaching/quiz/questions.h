#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "methods/dda/moment.h"
#include "teaching/mistakes/mistakes.h"

namespace raystep::app {

/// Something to predict about a step before it is shown.
struct Question {
  enum class Kind : std::uint8_t { Number, WhichAxis, WhichCell, IsHit };

  Kind kind;
  Variable variable = Variable::Hit;  ///< Which number.

  Message prompt(const Moment& coming) const;
};

/// In the order of `Question::Kind`.
using Answer = std::variant<double, Axis, Cell, bool>;

struct Feedback {
  enum class Verdict : std::uint8_t { Right, Wrong, Shown };

  Verdict verdict;
  Message reason;
  std::string given{};               ///< A wrong number or cell, as the screen shows it.
  const Mistake* mistake = nullptr;  ///< One that would have given this wrong answer.
};

std::vector<Question> questionsAbout(const Moment& coming);

/// With no answer, it only gives the right one.
Feedback judgeAnswer(const Moment& coming, const Question& question,
                     const std::optional<Answer>& answer);

}  // namespace raystep::app
