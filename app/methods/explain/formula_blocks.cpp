#include "methods/explain/formula_blocks.h"

#include <algorithm>

#include "draw/formula/math_layout.h"

namespace raystep::app {
namespace {

using BlockKind = CardBlock::Kind;

/// The box behind a block, a little wider than the text.
Rect drawWash(Figure& figure, Vec2 corner, Vec2 size) {
  const Rect box = Rect::at(corner - Vec2{4, 0}, size);
  figure.box(box, sizes::radius, figure.theme().wash);
  return box;
}

/// Sets formulas in one type and width.
struct Typesetter {
  const Card& card;
  CardTextStyle type;
  double width;
  std::vector<CardBlock> blocks{};

  double tagWidth() const { return textWidth(card.words->say("card.addition"), type.note()) + 14; }
  MathStyle style(double room) const { return {type.formula, room}; }
  double gap() const { return type.compact ? 4 : type.formula * 0.35; }

  auto tagDrawer(bool wanted) const {
    return [tag = wanted ? card.words->say("card.addition") : "", style = type.note(),
            room = tagWidth()](Figure& figure, Vec2 right) {
      if (tag.empty()) return;
      const Rect rect = Rect::around(right - Vec2{room / 2, 0}, {room, style.size + 5});
      figure.box(rect, rect.height() / 2, figure.theme().page);
      figure.text(rect.centre(), tag, style, figure.theme().muted, Align::Centre);
    };
  }

  struct Piece {
    Math math;
    double x;
    MathStyle style;
  };
  struct Row {
    std::vector<Piece> pieces;
    MathExtent extent;
    bool broken = false;

    void place(Math math, double x, const MathStyle& style, const MathExtent& measured) {
      pieces.push_back({std::move(math), x, style});
      extent = {x + measured.width, std::max(extent.above, measured.above),
                std::max(extent.below, measured.below)};
    }
  };

  /// A sum that must break anyway begins on its name's line.
  void keepFirstTerm(Row& row, Math& sum) const {
    const MathStyle free = style(std::numeric_limits<double>::infinity());
    const bool isSum =
        sum.kind == Math::Kind::Row && sum.parts.size() > 2 && sum.parts[1].text == "+";
    if (!isSum || measureMath(sum, free).width <= width) return;
    const MathExtent first = measureMath(sum.parts[0], free);
    if (row.extent.width + first.width > width) return;
    row.place(sum.parts[0], row.extent.width, free, first);
    sum.parts.erase(sum.parts.begin());
  }

  std::vector<Row> rowsOf(const Math& target, std::vector<Math> stages, double tagRoom) const {
    const MathStyle free{type.formula, std::numeric_limits<double>::infinity()};
    const MathExtent name = measureMath(target, free);
    std::vector<Row> rows(1);
    rows[0].place(target, 0, free, name);
    std::vector<MathExtent> extents;
    double rest = 0;
    for (const Math& stage : stages) rest += extents.emplace_back(measureMath(stage, free)).width;
    for (std::size_t i = 0; i < stages.size(); rest -= extents[i++].width) {
      const double x = rows.back().extent.width;
      const double room = rows.size() == 1 ? width - tagRoom : width;
      // The numbers move down together with their result, where both fit on one line.
      const bool keepTogether = i == 1 && x + rest > room && rest <= width;
      if (x + extents[i].width <= room && !keepTogether) {
        rows.back().place(std::move(stages[i]), x, free, extents[i]);
        continue;
      }
      if (i == 0 && extents[i].width > width && stages[i].parts.size() == 2) {
        // A formula that needs the whole width leaves its = sign with its name.
        rows.back().place(stages[i].parts[0], x, free, measureMath(stages[i].parts[0], free));
        stages[i] = Math(stages[i].parts[1]);
        keepFirstTerm(rows.back(), stages[i]);
      }
      const double indent =
          keepWithin(width - (rest <= width ? rest : extents[i].width), 0, name.width);
      const MathExtent broken =
          extents[i].width <= width ? extents[i] : measureMath(stages[i], style(width));
      rows.emplace_back().place(std::move(stages[i]), indent, style(width - indent + 0.01), broken);
      rows.back().broken = measureMath(rows.back().pieces[0].math, free).width > width;
    }
    return rows;
  }

  void addEquation(const Equation& equation, bool followsItsX) {
    std::vector<Math> stages = equation.stages;
    if (type.compact && equation.addition)
      std::transform(stages.begin(), stages.end(), stages.begin(), onOneLine);
    if (type.compact && followsItsX && !equation.addition && stages.size() > 2)
      stages.erase(stages.begin());
    const double tagRoom = equation.addition ? tagWidth() + 4 : 0;
    std::vector<Row> rows = rowsOf(equation.target, stages, tagRoom);
    const auto heightOfRows = [&rows] {
      double height = 0;
      for (const Row& row : rows) height += row.extent.height() + 1;
      return height;
    };
    // One block, so that no page breaks inside it.
    if (heightOfRows() + gap() > type.tallestEquation)
      rows = Typesetter{card, leastLectureType, width}.rowsOf(equation.target, stages, tagRoom);
    const bool broken = anyWhere(rows, [](const Row& row) { return row.broken; });
    const double height = heightOfRows();
    auto draw = [rows = std::move(rows), drawTag = tagDrawer(equation.addition), right = width](
                    Figure& figure, Vec2 corner) {
      drawTag(figure, corner + Vec2{right, rows.front().extent.above});
      for (const Row& row : rows) {
        for (const Piece& piece : row.pieces)
          drawMath(figure, piece.math, corner + Vec2{piece.x, row.extent.above}, piece.style);
        corner.y += row.extent.height() + 1;
      }
    };
    blocks.push_back(
        {BlockKind::Equation, height, std::move(draw), gap(), equation.addition, broken});
  }

  void addConclusion(const std::string& text) {
    const TextStyle style{Face::SansBold, type.formula};
    const Vec2 size{width + 8, wrappedHeight(text, style, width - 16) + type.formula};
    const auto draw = [&text, style, size](Figure& figure, Vec2 corner) {
      const Rect box = drawWash(figure, corner, size);
      figure.paragraph(box.min() + Vec2{12, style.size / 2}, size.x - 24, text, style,
                       figure.theme().text);
    };
    blocks.push_back({BlockKind::Test, size.y, draw, gap()});
  }

  /// As bars, so that the shortest is seen before any number is read.
  void addCandidates(const StepFormulas& formulas) {
    const double size = std::min(type.formula, width / 15);
    const Vec2 box{width + 8, size * 1.5 * static_cast<double>(formulas.candidates.size()) + 10};
    const auto draw = [&formulas, size, box](Figure& figure, Vec2 corner) {
      Rect rest = drawWash(figure, corner, box);
      rest = rest.inset(10, 5);
      double longest = 1e-300;
      for (const Value& candidate : formulas.candidates) {
        if (std::isfinite(candidate.number)) longest = std::max(longest, candidate.number);
      }
      for (const Value& candidate : formulas.candidates) {
        const Rect row = rest.cutTop(size * 1.5);
        const TextStyle style = TextStyle{Face::Mono, size}.bold(candidate.assigned);
        const Color color = figure.colorOf(candidate.symbol);
        const double y = row.centre().y;
        const double left = figure
                                .text({row.left, y}, std::string(candidate.symbol.name), style,
                                      color, Align::Left, candidate.symbol)
                                .right +
                            8;
        const double room = std::max(
            0.0, row.right - left - size * (2.6 + 0.6 * formulas.digits.of(candidate.number)));
        const double right = left + room * std::min(1.0, candidate.number / longest);
        figure.box({left, y - size / 2, right, y + size / 2}, 3,
                   candidate.assigned ? color : figure.theme().panel, {color, 2});
        figure.text({right + 6, y},
                    formulas.digits.show(candidate) + (candidate.assigned ? "✓" : ""), style.bold(),
                    color);
      }
    };
    blocks.push_back({BlockKind::Test, box.y, draw, gap()});
  }

  void addWhy(const Math& why) {
    const MathStyle inBox = style(width - 8);
    const MathExtent extent = measureMath(why, inBox);
    const Vec2 size{width + 8, extent.height() + type.formula * 0.6};
    const auto draw = [&why, inBox, extent, size](Figure& figure, Vec2 corner) {
      const Rect box = drawWash(figure, corner, size);
      drawMath(figure, why,
               box.centre() + Vec2{-extent.width / 2, extent.above - extent.height() / 2}, inBox);
    };
    blocks.push_back({BlockKind::Formula, size.y, draw, gap()});
  }

  /// The verdict stands by the question: beside the true relation, "no" would seem to deny that.
  void addComparison(const Condition& comparison) {
    const auto lineOf = [](const Condition::Line& line, const std::string& relation) {
      return Math::row({line.left, Math::op(relation), line.right});
    };
    const Math verdict = Math::words("  " + comparison.verdict);
    const Math question =
        Math::row({lineOf(comparison.question, comparison.question.relation), Math::plain(" ?")});
    const double room = width - 8;
    // The same room for either verdict and for none, so that the question stays where it is.
    const double verdictWidth =
        std::max(textWidth("  " + card.words->say("card.yes"), {Face::Sans, type.text}),
                 textWidth("  " + card.words->say("card.no"), {Face::Sans, type.text}));
    // The question grows with the rest only as far as it stays on one line.
    double asked = type.formula;
    if (measureMath(question, {std::min(asked, leastLectureType.formula)}).width <= room) {
      while (measureMath(question, {asked}).width > room)
        asked = std::max(asked - 1, leastLectureType.formula);
    }
    const bool verdictFits = measureMath(question, {asked}).width + verdictWidth <= room;

    std::vector<std::pair<Math, MathStyle>> lines{{question, {asked, room}}};
    const Math answer = lineOf(comparison.answer, comparison.answer.relation).stressed();
    const double enlarged = type.formula * (type.formula > styles::comparison.size ? 1.3 : 1);
    lines.emplace_back(
        answer,
        MathStyle{measureMath(answer, {enlarged}).width <= room ? enlarged : type.formula, room});
    if (!verdictFits) lines.insert(lines.begin() + 1, {verdict, {type.text}});
    if (comparison.aside) lines.emplace_back(*comparison.aside, MathStyle{type.text});
    double height = 10;
    for (const auto& [math, lineStyle] : lines) height += measureMath(math, lineStyle).height() + 2;

    const auto draw = [lines, verdict, spare = verdictFits ? verdictWidth : 0,
                       size = Vec2{width + 8, height}, text = type.text,
                       drawTag = tagDrawer(comparison.addition)](Figure& figure, Vec2 corner) {
      const Rect box = drawWash(figure, corner, size);
      double y = box.top + 6;
      for (const auto& line : lines) {
        const MathExtent extent = measureMath(line.first, line.second);
        const Vec2 at{std::max(box.left + 8, box.centre().x - (extent.width + spare) / 2),
                      y + extent.above};
        drawMath(figure, line.first, at, line.second);
        if (spare > 0 && &line == &lines.front())
          drawMath(figure, verdict, at + Vec2{extent.width, 0}, {text});
        y += extent.height() + 2;
      }
      drawTag(figure, box.max() - Vec2{6, text});
    };
    blocks.push_back({BlockKind::Test, height, draw, gap(), comparison.addition});
  }
};

}  // namespace

std::vector<CardBlock> formulaBlocks(const Card& card, CardTextStyle type, double width) {
  const StepFormulas& formulas = card.annotation.formulas;
  Typesetter setter{card, type, width};
  if (formulas.why && !type.compact) setter.addWhy(*formulas.why);
  if (formulas.comparison) setter.addComparison(*formulas.comparison);
  if (!formulas.candidates.empty()) setter.addCandidates(formulas);
  if (!formulas.conclusion.empty()) setter.addConclusion(formulas.conclusion);
  const Equation* before = nullptr;
  for (const Equation& equation : formulas.equations) {
    const auto axis = equation.target.symbol.value_or(Symbol()).axis;
    const bool twin = axis && axis != Axis::X && before != nullptr && before->stages.size() > 2 &&
                      before->target.text.size() == equation.target.text.size();
    setter.addEquation(equation, twin);
    before = &equation;
  }
  return std::move(setter.blocks);
}

}  // namespace raystep::app
