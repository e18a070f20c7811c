#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "draw/figure.h"
#include "methods/explain/card.h"
#include "stage/narration.h"

namespace raystep::app {

/// One size of the board's text, and how much is left out to make it fit.
struct BoardType {
  enum class Detail : std::uint8_t {
    All,
    Compact,  ///< Y leaves out the symbols that X has shown, and a side remark goes.
    Least,    ///< An update shows only its numbers, and small fractions take one line.
  };

  double size;
  Detail detail = Detail::All;
  bool onLowBoard = false;  ///< Where a large title would leave the working no room.

  /// Only a slide's type gets so small that these shrink with it.
  double smallSize() const { return std::min(size, styles::small.size); }
  double titleSize() const {
    if (size < styles::small.size) return 1.5 * size;
    return onLowBoard ? styles::body.size : styles::title.size;
  }
};

/// A piece of the board's text.
struct BoardBlock {
  /// What the window puts over it.
  enum class Control : std::uint8_t { None, Choice, Answer, Buttons, Plot };

  double height;
  double gapBefore;
  std::function<void(Figure&, Vec2 corner)> draw;
  Control control = Control::None;
  std::size_t index = 0;  ///< Tells the controls of one kind apart.
  bool broken = false;    ///< In the middle of a formula, for want of width.
  std::function<double(const Rect&, double x)> stepLengthAt{};
};

/// Sets blocks in one type and width.
struct BoardSetter {
  BoardType type;
  double width;
  std::vector<BoardBlock> blocks{};

  double gap() const { return type.size * (type.detail == BoardType::Detail::All ? 0.6 : 0.3); }
  double height() const;

  void addPosition(const std::string& text);
  void addTitle(const Paragraph& title);
  void addParagraph(const Paragraph& paragraph);
  void addChoice(const Paragraph& choice, std::size_t index);
  void addAnswerLine(Symbol symbol);
  void addCode(const std::vector<std::string>& lines);
  void addFix(const CodeFix& fix);
  void addInset(const CardInset& inset);

  // In formula_blocks.cpp.
  void addTest(const StepFormulas& formulas);
  /// With their equals signs under each other.
  void addEquations(std::vector<Equation> equations);
  void addCentred(const Math& formula);
};

}  // namespace raystep::app
