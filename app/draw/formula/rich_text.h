#pragma once

#include <string>
#include <vector>

#include "draw/figure.h"
#include "draw/formula/latex.h"
#include "draw/formula/math_layout.h"

namespace raystep::app {

/// A teacher's text: lines of words, with formulas between `$` signs and values named in braces.
struct RichText {
  /// What is not broken across lines, unless it alone is too wide.
  using Word = std::vector<Math>;

  static RichText read(std::string_view source, const VariableLookup& names = {});

  /// Words in which no character has a meaning of its own.
  static RichText of(std::string_view prose);

  std::string plain() const;

  std::vector<std::vector<Word>> paragraphs;
  std::vector<std::string> unknown;  ///< Commands and names that are shown as typed.
};

/// One line of it, as set.
struct RichLine {
  void draw(Figure& figure, Vec2 corner) const;

  MathStyle style;
  MathExtent extent;
  std::vector<std::pair<double, Math>> pieces{};  ///< Each with its distance from the left.
  bool startsParagraph = false;
};

/// The style's room is the width of a line.
std::vector<RichLine> setLines(const RichText& text, const MathStyle& style);
double heightOf(const std::vector<RichLine>& lines);
void drawLines(Figure& figure, Vec2 corner, const std::vector<RichLine>& lines);

}  // namespace raystep::app
