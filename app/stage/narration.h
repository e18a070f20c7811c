#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/formula/rich_text.h"
#include "methods/explain/equation.h"

namespace raystep::app {

enum class Tone : std::uint8_t { Normal, Strong, Muted, Good, Bad };

struct Paragraph {
  RichText text;
  Tone tone = Tone::Normal;

  static Paragraph of(std::string_view prose, Tone tone = Tone::Normal) {
    return {RichText::of(prose), tone};
  }
};

/// What an activity says on the board, round the step's own working.
struct Narration {
  /// How much of that is shown.
  enum class Working : std::uint8_t { Whole, Formulas, None };

  std::string position{};            ///< In place of the step's.
  std::optional<Paragraph> title{};  ///< The same.
  std::vector<Paragraph> before{};
  std::vector<std::string> code{};
  std::vector<Equation> hint{};
  std::vector<Paragraph> choices{};
  std::optional<Symbol> asksFor{};  ///< A number to type in.
  Working working = Working::Whole;
  std::vector<Paragraph> after{};
  bool showsKnown = true;  ///< What is known so far, at the board's foot.

  /// Whether it asks which of its lines of code is wrong.
  bool isPuzzle() const { return !code.empty(); }
};

}  // namespace raystep::app
