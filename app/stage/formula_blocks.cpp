#include <algorithm>
#include <cmath>

#include "draw/formula/math_layout.h"
#include "stage/board_blocks.h"

namespace raystep::app {
namespace {

/// Formulas that stand on one line through their = signs.
struct FormulaRow {
  struct Piece {
    Math math;
    double x;
    MathStyle style;
  };

  void place(Math math, double x, const MathStyle& style) {
    const MathExtent measured = measureMath(math, style);
    pieces.push_back({std::move(math), x, style});
    extent = {x + measured.width, std::max(extent.above, measured.above),
              std::max(extent.below, measured.below)};
  }

  std::vector<Piece> pieces{};
  MathExtent extent{};
};

BoardBlock blockOf(std::vector<FormulaRow> rows, double gapBefore) {
  constexpr double leading = 3;
  double height = -leading;
  for (const FormulaRow& row : rows) height += row.extent.height() + leading;
  return {height, gapBefore, [rows = std::move(rows)](Figure& figure, Vec2 corner) {
            for (const FormulaRow& row : rows) {
              for (const FormulaRow::Piece& piece : row.pieces)
                drawMath(figure, piece.math, corner + Vec2{piece.x, row.extent.above}, piece.style);
              corner.y += row.extent.height() + leading;
            }
          }};
}

double widthOf(const Math& math, double size) { return measureMath(math, {size}).width; }

double widestStage(const Equation& equation, double size) {
  double widest = 0;
  for (const Math& stage : equation.stages) widest = std::max(widest, widthOf(stage, size));
  return widest;
}

bool hasKind(const Math& math, Math::Kind kind) {
  return math.kind == kind ||
         anyWhere(math.parts, [kind](const Math& part) { return hasKind(part, kind); });
}

/// Leaves out what the type has no room for.
void abridge(std::vector<Equation>& equations, BoardType type, double width) {
  double column = 0;
  for (const Equation& equation : equations)
    column = std::max(column, widthOf(equation.target, type.size));
  // Updates stand with their arrows under each other, so all of them lose their symbols or none.
  const bool updatesFit = allWhere(equations, [&](const Equation& equation) {
    return column + widthOf(equation.stages[0], type.size) <= width;
  });
  const Equation* before = nullptr;
  for (Equation& equation : equations) {
    std::vector<Math>& stages = equation.stages;
    const std::optional<AnyAxis> axis = equation.target.symbol.value_or(Symbol()).axis;
    const bool followsItsX =
        axis && axis != Axis::X && before != nullptr &&
        (before->calculation || hasKind(before->stages[0], Math::Kind::Cases) ||
         before->stages.size() == 2) &&
        before->target.symbol.value_or(Symbol()).axis != axis;
    const bool isUpdate = stages[0].parts.at(0).text == "←";
    const bool isCompact = type.detail != BoardType::Detail::All;
    const bool dropsSymbols =
        stages.size() > 2 && (isUpdate ? isCompact || !updatesFit : isCompact && followsItsX);
    if (dropsSymbols) {
      stages.erase(stages.begin());
      if (isUpdate) stages[0].parts.at(0).text = "←";
    }
    const double room = width - widthOf(equation.target, type.size);
    for (Math& stage : stages) {
      if (widthOf(stage, type.size) > room) stage = takenCaseOnly(std::move(stage));
      if (type.detail == BoardType::Detail::Least && hasKind(stage, Math::Kind::Floor))
        stage = onOneLine(std::move(stage));
    }
    before = &equation;
  }
}

/// The first relation stands at `column`, and so does that of each further line.
std::vector<FormulaRow> rowsOf(const Equation& equation, double column, double size, double width) {
  const MathStyle free{size};
  const double name = widthOf(equation.target, size);
  std::vector<FormulaRow> rows(1);
  rows[0].place(equation.target, std::max(0.0, column - name), free);
  double rest = 0;
  for (const Math& stage : equation.stages) rest += widthOf(stage, size);
  for (const Math& stage : equation.stages) {
    const double needed = widthOf(stage, size);
    const double x = rows.back().extent.width;
    const bool first = &stage == equation.stages.data();
    // The numbers move down together with their result, where both fit on one line.
    const bool staysWithResult = !first && x + rest > width && column + rest <= width;
    rest -= needed;
    if (x + needed <= width && !staysWithResult && (!first || name <= column)) {
      rows.back().place(stage, x, free);
    } else {
      rows.emplace_back().place(stage, column, {size, width - column + 0.01});
    }
  }
  return rows;
}

/// As bars, so that the shortest is seen before any number is read.
BoardBlock candidateBars(const StepFormulas& formulas, double size, double width, double gap) {
  const double pitch = 1.4 * size;
  const auto draw = [=](Figure& figure, Vec2 corner) {
    double longest = 1e-300;
    for (const Value& candidate : formulas.candidates) {
      if (std::isfinite(candidate.number)) longest = std::max(longest, candidate.number);
    }
    const TextStyle style{Face::Sans, size};
    const double left = corner.x + textWidth("sideDistX ", style.bold());
    double y = corner.y + pitch / 2;
    for (const Value& candidate : formulas.candidates) {
      const Color color = figure.colorOf(candidate.symbol);
      const std::string number = formulas.digits.show(candidate) + (candidate.assigned ? " ✓" : "");
      figure.text({corner.x, y}, std::string(candidate.symbol.name), style, color, Align::Left,
                  candidate.symbol);
      const double room =
          corner.x + width - left - size * (3.2 + 0.65 * formulas.digits.of(candidate.number));
      const double right = left + std::max(0.0, room) * std::min(1.0, candidate.number / longest);
      figure.box({left, y - size / 2, right, y + size / 2}, 3,
                 candidate.assigned ? color : figure.theme().panel, {color, 2});
      figure.text({right + 6, y}, number, style.bold(), color);
      y += pitch;
    }
  };
  return {pitch * static_cast<double>(formulas.candidates.size()), gap, draw};
}

}  // namespace

void BoardSetter::addCentred(const Math& formula) {
  FormulaRow row;
  const MathStyle style{type.size, width};
  row.place(formula, (width - measureMath(formula, style).width) / 2, style);
  blocks.push_back(blockOf({row}, gap()));
}

void BoardSetter::addTest(const StepFormulas& formulas) {
  if (!formulas.candidates.empty())
    blocks.push_back(candidateBars(formulas, type.size, width, gap()));
  if (!formulas.comparison) return;
  const Condition& test = *formulas.comparison;
  const auto lineOf = [](const Condition::Line& line) {
    return Math::row({line.left, Math::op(line.relation), line.right});
  };
  // The verdict stands by the question: beside the true relation, "no" would seem to deny that.
  const Math question =
      Math::row({lineOf(test.question), Math::plain(" ?  "), Math::words(test.verdict)});
  const Math answer = lineOf(test.answer).stressed();
  const bool fitsLarge = widthOf(answer, type.titleSize()) <= width;
  std::vector<FormulaRow> rows;
  const auto addRow = [&](const Math& line, double size) {
    const MathStyle style{size, width};
    rows.emplace_back().place(line, (width - measureMath(line, style).width) / 2, style);
  };
  addRow(question, type.smallSize());
  addRow(answer, fitsLarge ? type.titleSize() : type.size);
  if (test.aside) addRow(*test.aside, type.smallSize());
  blocks.push_back(blockOf(std::move(rows), gap()));
}

void BoardSetter::addEquations(std::vector<Equation> equations) {
  abridge(equations, type, width);
  // A name that leaves its formula no room stands on a line of its own.
  const auto hangs = [this](const Equation& equation, double column) {
    return column + widestStage(equation, type.size) > width;
  };
  double column = 0;
  for (const Equation& equation : equations) {
    const double name = widthOf(equation.target, type.size);
    if (!hangs(equation, name)) column = std::max(column, name);
  }
  for (const Equation& equation : equations) {
    const double name = widthOf(equation.target, type.size);
    const double own = !hangs(equation, column) ? column : hangs(equation, name) ? 0 : name;
    const bool first = &equation == equations.data();
    blocks.push_back(blockOf(rowsOf(equation, own, type.size, width), first ? gap() : gap() / 2));
    blocks.back().broken = widestStage(equation, type.size) > width;
  }
}

}  // namespace raystep::app
