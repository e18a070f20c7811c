#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "draw/symbol.h"
#include "draw/theme.h"

namespace raystep::app {

/// A formula as it is set on the page.
struct Math {
  enum class Kind : std::uint8_t {
    Text,
    Operator,  ///< Text with space around it.
    Words,     ///< Prose, which may break at a blank.
    Blank,     ///< A "?" in place of a result that is being asked for.
    Row,
    Fraction,
    Root,
    Abs,
    Floor,
    Ceiling,
    Accent,   ///< `text` is the sign over its one part.
    Matrix,   ///< `parts` holds its rows, and each of those its entries.
    Cases,    ///< `parts` holds value, condition, value, condition, and so on.
    Scripts,  ///< `parts` holds what is raised and what is lowered, after the part before it.
  };
  enum class Stress : std::uint8_t { Normal, Strong, Dim };

  Kind kind = Kind::Row;
  std::string text{};
  std::vector<Math> parts{};
  std::optional<Symbol> symbol{};  ///< What a name or a number stands for.
  Stress stress = Stress::Normal;
  bool isValue = false;  ///< It is what `symbol` holds after the step, so it may have to be hidden.

  static Math plain(std::string text) { return {Kind::Text, std::move(text)}; }
  static Math op(std::string sign) { return {Kind::Operator, std::move(sign)}; }
  static Math words(std::string text) { return {Kind::Words, std::move(text)}; }
  static Math row(std::vector<Math> parts) { return {Kind::Row, {}, std::move(parts)}; }
  static Math name(Symbol symbol) { return of(symbol, std::string(symbol.name)); }
  static Math value(Symbol symbol, std::string text) {
    return {Kind::Text, std::move(text), {}, symbol, Stress::Normal, true};
  }
  static Math of(Symbol symbol, std::string text) {
    return {Kind::Text, std::move(text), {}, symbol};
  }

  Math stressed(Stress how = Stress::Strong) const {
    Math copy = *this;
    copy.stress = how;
    return copy;
  }
};

/// With a blank for each of these symbols' values, and with no case shown as taken.
Math withBlanks(Math math, std::span<const Symbol> hidden);

/// With its fractions written with a slash, to take one line.
Math onOneLine(Math math);

/// Without the cases that do not apply.
Math takenCaseOnly(Math math);

/// On one line, for a terminal or a screen reader. Of two cases it gives the one taken.
std::string toText(const Math& math);

}  // namespace raystep::app
