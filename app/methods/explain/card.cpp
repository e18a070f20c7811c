#include "methods/explain/card.h"

#include <algorithm>

#include "methods/explain/code_view.h"
#include "methods/explain/formula_blocks.h"

namespace raystep::app {
namespace {

using Ink = Color Theme::*;

void addLines(std::vector<CardBlock>& blocks, CardBlock::Kind kind, const std::string& text,
              TextStyle style, Ink ink, double width, double gapBefore = 0) {
  if (text.empty()) return;
  for (std::string& line : wrapText(text, style, width)) {
    auto draw = [line = std::move(line), style, ink](Figure& figure, Vec2 corner) {
      figure.text(corner + Vec2{0, style.lineHeight() / 2}, line, style, figure.theme().*ink);
    };
    blocks.push_back({kind, style.lineHeight(), std::move(draw), std::exchange(gapBefore, 0)});
  }
}

/// Lines on a tinted ground, with a mark before the first.
void addBanded(std::vector<CardBlock>& blocks, const std::vector<std::string>& lines,
               TextStyle style, const char* mark, Ink tint, double width) {
  for (const std::string& line : lines) {
    const bool first = &line == &lines.front();
    const auto draw = [=](Figure& figure, Vec2 corner) {
      const Theme& theme = figure.theme();
      const Rect band = Rect::at(corner, {width, style.lineHeight()});
      figure.box(band.inset(-4, 0), 0, theme.panel.mixed(theme.*tint, 0.08));
      if (first) figure.text({band.left + 2, band.centre().y}, mark, style.bold(), theme.*tint);
      figure.text({band.left + 1.4 * style.size, band.centre().y}, line, style, theme.text);
    };
    blocks.push_back({CardBlock::Kind::Words, style.lineHeight(), draw, first ? 4.0 : 0});
  }
}

void addFix(std::vector<CardBlock>& blocks, const CodeFix& fix, double size, double width) {
  const TextStyle style{Face::Mono, size};
  const auto linesOf = [&](std::string_view code) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(code, '\n')) {
      for (const std::string& row : wrapCode(std::string(line), width - 1.4 * size, style)) {
        for (std::string& piece : wrapText(row, style, width - 1.4 * size))
          lines.push_back(std::move(piece));
      }
    }
    return lines;
  };
  addBanded(blocks, linesOf(fix.wrong), style, "✗", &Theme::bad, width);
  addBanded(blocks, linesOf(fix.right), style, "✓", &Theme::good, width);
}

void addEnding(std::vector<CardBlock>& blocks, const std::string& text, TextStyle style,
               double width) {
  const Vec2 size{width + 8, wrappedHeight(text, style, width - 16) + 12};
  const auto draw = [=](Figure& figure, Vec2 corner) {
    const Rect box = Rect::at(corner - Vec2{4, 0}, size);
    figure.box(box, sizes::radius, figure.theme().primary);
    figure.paragraph(box.min() + Vec2{12, 6}, width - 16, text, style, figure.theme().onPrimary);
  };
  blocks.push_back({CardBlock::Kind::Words, size.y, draw, 8});
}

/// A box with the step's number in a disc, as on the strip of steps.
void addStepSummary(std::vector<CardBlock>& blocks, const FoldedStep& step, CardTextStyle type,
                    double width) {
  const TextStyle prose{Face::Sans, type.text};
  const double radius = 0.8 * type.text;
  const double padding = 0.4 * type.text;
  const MathStyle style{type.formula, width - 2 * radius - 2 * padding};
  double height = step.text.empty() ? 0 : wrappedHeight(step.text, prose, style.room);
  for (const Math& formula : step.formulas) height += measureMath(formula, style).height() + 3;
  const Vec2 size{width + 8, std::max(height, 2 * radius) + 2 * padding};
  const auto draw = [=, &step](Figure& figure, Vec2 corner) {
    const Theme& theme = figure.theme();
    const Rect box = Rect::at(corner - Vec2{4, 0}, size);
    figure.box(box, sizes::radius, theme.wash);
    const Vec2 disc = box.min() + Vec2{padding + radius, padding + radius};
    figure.disc(disc, radius, theme.primary);
    figure.text(disc, std::to_string(step.step), prose.bold(), theme.onPrimary, Align::Centre);
    Vec2 at{disc.x + radius + padding, box.centre().y - height / 2};
    for (const Math& formula : step.formulas) {
      const MathExtent extent = measureMath(formula, style);
      drawMath(figure, formula, at + Vec2{0, extent.above + 1.5}, style);
      at.y += extent.height() + 3;
    }
    if (!step.text.empty()) figure.paragraph(at, style.room, step.text, prose, theme.text);
  };
  blocks.push_back({CardBlock::Kind::Test, size.y, draw, 5});
}

double heightOf(std::span<const CardBlock> blocks) {
  double height = 0;
  for (const CardBlock& block : blocks) height += block.gapBefore + block.height;
  return height;
}

}  // namespace

Card cardOf(const Moment& moment, const Catalogue& words, const Run* pinned) {
  Card card{&words, annotate(moment, words), std::nullopt,
            moment.run.placeOf(moment.index).iteration == 0};
  if (pinned != nullptr) addPinned(card.annotation, moment, *pinned, words);
  return card;
}

CardLayout::CardLayout(const Card& card, CardTextStyle type, double width)
    : card_(&card), type_(type), width_(width) {
  using Kind = CardBlock::Kind;
  const Annotation& annotation = card.annotation;
  const TextStyle body{Face::Sans, type.text};
  const TextStyle note = type.note();
  addLines(heading_, Kind::Heading, annotation.position, note.bold(), &Theme::muted, width);
  // A long title takes a smaller size before it takes a second line.
  TextStyle title{Face::SansBold,
                  std::min(type.text * 1.5, std::max(styles::title.size, type.text * 1.2))};
  title.size = keepWithin(std::floor(width / textWidth(annotation.title, {title.face, 1})),
                          type.text, title.size);
  addLines(heading_, Kind::Heading, annotation.title, title, &Theme::text, width);
  const std::string meaning = card.words->say("card.additionMeans");
  if (textWidth(annotation.position, note.bold()) + textWidth(meaning, note) + 16 > width)
    addLines(footnote_, Kind::Heading, meaning, note, &Theme::muted, width, 4);

  std::vector<CardBlock> words;
  addLines(words, Kind::Words, annotation.text, body.bold(annotation.asks),
           annotation.asks ? &Theme::accent : &Theme::text, width, type.compact ? 0 : 2);
  for (const FoldedStep& step : annotation.steps) addStepSummary(words, step, type, width);
  for (const RichLine& line :
       card.rich ? setLines(*card.rich, type.text, width) : std::vector<RichLine>()) {
    const auto draw = [line](Figure& figure, Vec2 corner) { line.draw(figure, corner); };
    words.push_back({Kind::Words, line.extent.height(), draw});
    words.back().startsParagraph = line.startsParagraph;
  }
  if (card.translation) {
    addLines(words, Kind::Words, card.translation->title, note.bold(), &Theme::muted, width,
             sizes::gap);
    addLines(words, Kind::Words, card.translation->text, note, &Theme::muted, width);
  }
  if (annotation.fix) addFix(words, *annotation.fix, note.size, width);
  for (const CardInset& inset : card.insets) {
    const Vec2 size{width, inset.lines * note.lineHeight()};
    const auto draw = [&inset, size, note](Figure& figure, Vec2 corner) {
      inset.draw(figure, Rect::at(corner, size), note);
    };
    words.push_back({Kind::Words, size.y, draw, sizes::gap});
  }
  body_ = formulaBlocks(card, type, width);
  body_.insert(type.formulasFirst ? body_.end() : body_.begin(),
               std::make_move_iterator(words.begin()), std::make_move_iterator(words.end()));
  if (annotation.ending.empty()) return;
  addEnding(
      body_,
      card.translation ? annotation.ending + '\n' + card.translation->ending : annotation.ending,
      note.bold(), width);
}

CardLayout CardLayout::fitted(const Card& card, const std::vector<CardTextStyle>& types,
                              Vec2 room) {
  for (std::size_t i = 0; i + 1 < types.size(); ++i) {
    if (CardLayout layout(card, types[i], room.x);
        layout.height() <= room.y && !layout.breaksFormula())
      return layout;
  }
  return {card, types.back(), room.x};
}

bool CardLayout::breaksFormula() const {
  return anyWhere(body_, [](const CardBlock& block) { return block.broken; });
}

bool CardLayout::hasAddition(Page page) const {
  return card_->explainsAddition &&
         anyWhere(blocksOf(page), [](const CardBlock& block) { return block.addition; });
}

bool CardLayout::hasResults(Page page) const {
  return anyWhere(blocksOf(page),
                  [](const CardBlock& block) { return block.kind != CardBlock::Kind::Words; });
}

std::size_t CardLayout::equationsBefore(std::size_t block) const {
  const auto blocks = std::span(body_).first(block);
  return countWhere(blocks,
                    [](const CardBlock& one) { return one.kind == CardBlock::Kind::Equation; });
}

double CardLayout::height(Page page) const {
  return heightOf(heading_) + heightOf(blocksOf(page)) +
         (hasAddition(page) ? heightOf(footnote_) : 0);
}

std::vector<CardLayout::Page> CardLayout::split(double room) const {
  std::vector<Page> pages;
  for (std::size_t first = 0; first < body_.size() || pages.empty(); first = pages.back().end) {
    std::size_t end = std::min(first + 1, body_.size());
    while (end < body_.size() && height({first, end + 1}) <= room) ++end;
    // Rather between two paragraphs than inside one.
    std::size_t between = end;
    while (between < body_.size() && between > first && body_[between].continues()) --between;
    pages.push_back({first, between > first ? between : end});
  }
  // The banner of a run's end says too little for a page of its own.
  if (pages.size() > 1 && !card_->annotation.ending.empty() &&
      pages.back().first + 1 == body_.size()) {
    Page& before = pages[pages.size() - 2];
    std::size_t last = before.end - 1;
    while (last > before.first && body_[last].continues()) --last;
    if (last > before.first && height({last, body_.size()}) <= room)
      before.end = pages.back().first = last;
  }
  return pages;
}

void CardLayout::draw(Figure& figure, Vec2 corner, Page page, double room) const {
  const auto blocks = blocksOf(page);
  const std::size_t gaps =
      countWhere(blocks, [](const CardBlock& block) { return block.gapBefore > 0; });
  const double extra =
      keepWithin((room - height(page)) / static_cast<double>(gaps + 1), 0, type_.formula * 0.7);
  Vec2 at = corner;
  for (const CardBlock& block : heading_) {
    block.draw(figure, at);
    at.y += block.height;
  }
  for (const CardBlock& block : blocks) {
    at.y += block.gapBefore + (block.gapBefore > 0 && &block != blocks.data() ? extra : 0);
    block.draw(figure, at);
    at.y += block.height;
  }
  if (!hasAddition(page)) return;
  const TextStyle note = type_.note();
  if (footnote_.empty())
    figure.text(corner + Vec2{width_, note.lineHeight() / 2},
                card_->words->say("card.additionMeans"), note, figure.theme().muted, Align::Right);
  at.y = std::max(at.y, corner.y + room - heightOf(footnote_));
  for (const CardBlock& block : footnote_) {
    block.draw(figure, at + Vec2{0, block.gapBefore});
    at.y += block.gapBefore + block.height;
  }
}

}  // namespace raystep::app
