#include "methods/explain/card.h"

#include "draw/formula/math_layout.h"

namespace raystep::app {
namespace {

constexpr double equationGap = 6;

double tagWidth(const std::string& tag) { return textWidth(tag, styles::small) + 16; }

void drawTag(Figure& figure, const std::string& tag, double right, double y, Color fill) {
  const Rect rect{right - tagWidth(tag), y - 11, right, y + 11};
  figure.box(rect, 11, fill);
  figure.text(rect.centre(), tag, styles::small, figure.theme().muted, Align::Centre);
}

/// An equation broken into lines, at the size that it fits in.
struct SetEquation {
  struct Piece {
    const Math* math;
    double x;
  };
  struct Row {
    std::vector<Piece> pieces;
    Extent extent;
  };
  std::vector<Row> rows;
  double size;
  double widest = 0;
};

SetEquation setEquation(const Equation& equation, double size, double width, double tagRoom) {
  SetEquation set{{{}}, size};
  const auto place = [&set](const Math& math, const Extent& extent, double x) {
    SetEquation::Row& row = set.rows.back();
    row.pieces.push_back({&math, x});
    row.extent = {x + extent.width, std::max(row.extent.above, extent.above),
                  std::max(row.extent.below, extent.below)};
    set.widest = std::max(set.widest, row.extent.width);
  };
  const Extent target = measureMath(equation.target, size);
  place(equation.target, target, 0);
  std::vector<Extent> extents;
  double rest = 0;
  for (const Math& stage : equation.stages) {
    extents.push_back(measureMath(stage, size));
    rest += extents.back().width;
  }
  for (std::size_t i = 0; i < extents.size(); rest -= extents[i++].width) {
    const double x = set.rows.back().extent.width;
    const double room = set.rows.size() == 1 && equation.addition ? width - tagRoom : width;
    // The numbers move down together with their result, where both fit on one line.
    const bool keepTogether = i == 1 && x + rest > room && rest <= width;
    if (x + extents[i].width <= room && !keepTogether) {
      place(equation.stages[i], extents[i], x);
      continue;
    }
    set.rows.emplace_back();
    const double needed = rest <= width ? rest : extents[i].width;
    place(equation.stages[i], extents[i], keepWithin(width - needed, 0, target.width));
  }
  return set;
}

/// The larger size if it costs no extra line; below the smaller only for what cannot be broken.
std::vector<SetEquation> setEquations(const std::vector<Equation>& equations, double width,
                                      double tagRoom) {
  std::vector<SetEquation> small;
  std::vector<SetEquation> large;
  bool largeFits = equations.size() <= 2;
  for (const Equation& equation : equations) {
    SetEquation set = setEquation(equation, styles::code.size, width, tagRoom);
    while (set.widest > width && set.size > 6) {
      set = setEquation(equation, set.size - 1, width, tagRoom);
    }
    if (largeFits) {
      large.push_back(setEquation(equation, styles::formula.size, width, tagRoom));
      largeFits = large.back().widest <= width && large.back().rows.size() <= set.rows.size();
    }
    small.push_back(std::move(set));
  }
  return largeFits ? large : small;
}

double drawEquations(Figure& figure, const Card& card, Vec2 corner, double width) {
  const std::vector<Equation>& equations = card.annotation.formulas.equations;
  const std::vector<SetEquation> sets =
      setEquations(equations, width, tagWidth(card.additionTag) + 4);
  double y = corner.y;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    const bool tall = sets[i].rows[0].extent.height() > 2 * sets[i].size;
    y += equations.size() <= 2 ? 2 * equationGap : equationGap + (tall ? -1 : 2);
    if (equations[i].addition) {
      drawTag(figure, card.additionTag, corner.x + width, y + sets[i].rows[0].extent.above,
              figure.theme().page);
    }
    for (const SetEquation::Row& row : sets[i].rows) {
      for (const SetEquation::Piece& piece : row.pieces) {
        if (figure.clip().empty()) break;
        drawMath(figure, *piece.math, {corner.x + piece.x, y + row.extent.above}, sets[i].size);
      }
      y += row.extent.height() + (&row == &sets[i].rows.back() ? 0 : 3);
    }
  }
  return y - corner.y;
}

double drawComparison(Figure& figure, const Card& card, Vec2 corner, double width) {
  const Comparison& comparison = *card.annotation.formulas.comparison;
  const Theme& theme = figure.theme();
  const Rect box = Rect::at(corner + Vec2{-4, equationGap}, {width + 8, 62});
  const double verdictWidth = textWidth(comparison.verdict, styles::small.bold()) + 20;
  const double tagRoom = comparison.addition ? tagWidth(card.additionTag) : 0;

  double size = styles::comparison.size;
  const auto widthOf = [&size](const Math& math) { return measureMath(math, size).width; };
  const auto left = [&] {
    return std::max(widthOf(comparison.question.left), widthOf(comparison.answer.left)) + size;
  };
  const auto right = [&] {
    return std::max(widthOf(comparison.question.right) + size + verdictWidth,
                    widthOf(comparison.answer.right) + tagRoom) +
           size;
  };
  while (left() + right() > width && size > 6) size -= 2;
  const double middle = corner.x + (width - left() - right()) / 2 + left();

  figure.box(box, sizes::radius, theme.wash);
  const auto drawLine = [&](const Comparison::Line& line, double y, Math::Stress stress) {
    drawMath(figure, line.left.stressed(stress), {middle - size - widthOf(line.left), y}, size);
    figure.text({middle, y}, line.relation, TextStyle{Face::Mono, size}, theme.text, Align::Centre);
    drawMath(figure, line.right.stressed(stress), {middle + size, y}, size);
    return middle + size + widthOf(line.right);
  };
  const double questionEnd = drawLine(comparison.question, box.top + 17, Math::Stress::Normal);
  figure.text({questionEnd + size * 0.4, box.top + 17}, "?", {Face::Mono, size}, theme.muted);
  // The verdict stands by the question: beside the true relation below, "no" would deny that.
  figure.text({questionEnd + size + 14, box.top + 17}, comparison.verdict, styles::small.bold(),
              theme.text);
  drawLine(comparison.answer, box.top + 45, Math::Stress::Strong);
  if (comparison.addition) {
    drawTag(figure, card.additionTag, corner.x + width - 2, box.top + 45, theme.panel);
  }
  return box.bottom - corner.y;
}

double drawEnding(Figure& figure, const Card& card, Vec2 corner, double width) {
  const Theme& theme = figure.theme();
  std::string text = card.annotation.ending;
  if (card.translation) text += '\n' + card.translation->ending;
  const TextStyle style = styles::small.bold();
  const auto lines = static_cast<double>(wrapText(text, style, width - 16).size());
  const Rect box = Rect::at(corner + Vec2{-4, 10}, {width + 8, lines * style.lineHeight() + 12});
  figure.box(box, sizes::radius, theme.primary);
  figure.paragraph(box.min() + Vec2{12, 6}, width - 16, text, style, theme.onPrimary);
  return box.bottom - corner.y;
}

}  // namespace

Card cardOf(const Annotation& annotation, const Catalogue& words) {
  return {annotation, std::nullopt, words.say("card.addition")};
}

double drawCard(Figure& figure, const Card& card, Vec2 corner, double width) {
  const Theme& theme = figure.theme();
  const Annotation& annotation = card.annotation;
  Vec2 at = corner;
  at.y += figure.paragraph(at, width, annotation.position, styles::small.bold(), theme.muted);
  // A long title takes a smaller size before it takes a second line.
  const bool fits = textWidth(annotation.title, styles::title) <= width;
  const TextStyle titleStyle = fits ? styles::title : styles::body.bold();
  const double slack = styles::title.lineHeight() - titleStyle.lineHeight();
  at.y +=
      figure.paragraph(at + Vec2{0, slack / 2}, width, annotation.title, titleStyle, theme.text);
  at.y += slack;
  at.y += figure.paragraph(at, width, annotation.text, styles::body, theme.text);
  if (card.translation) {
    at.y += sizes::gap;
    at.y += figure.paragraph(at, width, card.translation->title, styles::small.bold(), theme.muted);
    at.y += figure.paragraph(at, width, card.translation->text, styles::small, theme.muted);
  }
  if (annotation.formulas.comparison) at.y += drawComparison(figure, card, at, width);
  at.y += drawEquations(figure, card, at, width);
  if (!annotation.ending.empty()) at.y += drawEnding(figure, card, at, width);
  return at.y - corner.y;
}

}  // namespace raystep::app
