#include "stage/board_blocks.h"

#include "base/language/text.h"
#include "methods/explain/code_view.h"

namespace raystep::app {
namespace {

MathStyle styleOf(Tone tone, double size, double width) {
  Color Theme::*ink = &Theme::text;
  if (tone == Tone::Muted) ink = &Theme::muted;
  if (tone == Tone::Good) ink = &Theme::good;
  if (tone == Tone::Bad) ink = &Theme::bad;
  return {size, width, tone == Tone::Strong || tone == Tone::Good, ink};
}

BoardBlock blockOf(const RichText& text, const MathStyle& style, double gapBefore) {
  std::vector<RichLine> lines = setLines(text, style);
  const double height = heightOf(lines);
  return {height, gapBefore, [lines = std::move(lines)](Figure& figure, Vec2 corner) {
            drawLines(figure, corner, lines);
          }};
}

/// Lines of code on a tinted ground, with a mark before the first.
BoardBlock codeBlock(const std::string& code, const std::string& mark, Color Theme::*tint,
                     double size, double width) {
  const TextStyle style{Face::Mono, size};
  const double indent = 1.5 * size;
  std::vector<std::string> rows;
  for (const std::string_view line : split(code, '\n')) {
    for (const std::string& row : wrapCode(std::string(line), width - indent, style)) {
      for (std::string& piece : wrapText(row, style, width - indent))
        rows.push_back(std::move(piece));
    }
  }
  const double height = static_cast<double>(rows.size()) * style.lineHeight() + 4;
  const auto draw = [=](Figure& figure, Vec2 corner) {
    const Theme& theme = figure.theme();
    figure.box(Rect::at(corner, {width, height}).inset(-4, 0), 4,
               theme.panel.mixed(theme.*tint, 0.08));
    Vec2 at = corner + Vec2{0, 2 + style.lineHeight() / 2};
    figure.text(at + Vec2{2, 0}, mark, {Face::SansBold, size}, theme.*tint);
    for (const std::string& row : rows) {
      figure.text(at + Vec2{indent, 0}, row, style, theme.text);
      at.y += style.lineHeight();
    }
  };
  return {height, 4, draw};
}

}  // namespace

double BoardSetter::height() const {
  double total = 0;
  for (const BoardBlock& block : blocks) total += block.gapBefore + block.height;
  return total;
}

void BoardSetter::addPosition(const std::string& text) {
  if (!text.empty())
    blocks.push_back(
        blockOf(RichText::of(text), {type.smallSize(), width, true, &Theme::muted}, 0));
}

void BoardSetter::addTitle(const Paragraph& title) {
  MathStyle style = styleOf(title.tone, type.titleSize(), width);
  style.bold = true;
  blocks.push_back(blockOf(title.text, style, 0));
}

void BoardSetter::addParagraph(const Paragraph& paragraph) {
  if (paragraph.text.plain().empty()) return;
  const double size = paragraph.tone == Tone::Muted ? type.smallSize() : type.size;
  blocks.push_back(blockOf(paragraph.text, styleOf(paragraph.tone, size, width), gap()));
}

void BoardSetter::addChoice(const Paragraph& choice, std::size_t index) {
  const double indent = 2.2 * type.size;
  const BoardBlock words =
      blockOf(choice.text, styleOf(choice.tone, type.size, width - indent - sizes::margin), 0);
  const Vec2 size{width, std::max(2.4 * type.size + 2, words.height + sizes::margin)};
  const auto draw = [=, style = TextStyle{Face::SansBold, type.size}](Figure& figure, Vec2 corner) {
    const Rect box = Rect::at(corner, size);
    figure.panel(box);
    figure.text({box.left + indent / 2, box.centre().y},
                std::string(1, static_cast<char>('A' + index)), style, figure.theme().muted,
                Align::Centre);
    words.draw(figure, {box.left + indent, box.centre().y - words.height / 2});
  };
  blocks.push_back(
      {size.y, index == 0 ? gap() : sizes::gap, draw, BoardBlock::Control::Choice, index});
}

void BoardSetter::addAnswerLine(Symbol symbol) {
  const TextStyle style{Face::Sans, type.size};
  const auto draw = [symbol, style](Figure& figure, Vec2 corner) {
    figure.text(corner + Vec2{0, style.lineHeight() / 2}, std::string(symbol.name) + " = ?", style,
                figure.colorOf(symbol));
  };
  blocks.push_back({style.lineHeight(), gap(), draw});
}

void BoardSetter::addCode(const std::vector<std::string>& lines) {
  for (std::size_t index = 0; index < lines.size(); ++index) {
    blocks.push_back(
        codeBlock(lines[index], std::to_string(index + 1), &Theme::muted, type.smallSize(), width));
    if (index == 0) blocks.back().gapBefore = gap();
  }
}

void BoardSetter::addFix(const CodeFix& fix) {
  blocks.push_back(codeBlock(fix.wrong, "✗", &Theme::bad, type.smallSize(), width));
  blocks.back().gapBefore = gap();
  blocks.push_back(codeBlock(fix.right, "✓", &Theme::good, type.smallSize(), width));
}

void BoardSetter::addInset(const CardInset& inset) {
  const TextStyle style{Face::Sans, type.smallSize()};
  const Vec2 size{width, inset.lines * style.lineHeight()};
  const auto draw = [inset, size, style](Figure& figure, Vec2 corner) {
    inset.draw(figure, Rect::at(corner, size), style);
  };
  blocks.push_back(
      {.height = size.y,
       .gapBefore = gap(),
       .draw = draw,
       .control = inset.stepLengthAt ? BoardBlock::Control::Plot : BoardBlock::Control::None,
       .index = blocks.size(),
       .stepLengthAt = inset.stepLengthAt});
}

}  // namespace raystep::app
