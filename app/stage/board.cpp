#include "stage/board.h"

#include "base/language/text.h"
#include "methods/explain/speech.h"
#include "stage/table_contents.h"

namespace raystep::app {
namespace {

using Detail = BoardType::Detail;
using Working = Narration::Working;

constexpr double footGap = 8;
constexpr int mostKnownRows = 6;
constexpr double exerciseRowHeight = 32;

std::vector<BoardType> typesToTry(bool mayScroll) {
  std::vector<BoardType> types{{styles::large.size},
                               {styles::large.size, Detail::Compact},
                               {styles::body.size, Detail::Compact},
                               {styles::small.size, Detail::Compact},
                               {styles::small.size, Detail::Least}};
  for (const double size : {14.0, 12.0, 10.0, 8.0, 6.0}) {
    if (!mayScroll) types.push_back({size, Detail::Least});
  }
  return types;
}

/// The step's card, without what the narration leaves out.
struct BoardWords {
  explicit BoardWords(const ShownStep& shown, bool low = false)
      : card(shown.card()), onLowBoard(low) {
    const Narration& narration = shown.narration;
    Annotation& own = card.annotation;
    const bool speaksAlone = narration.working == Working::None || !narration.before.empty();
    position = narration.position.empty() ? own.position : narration.position;
    if (narration.title) {
      title = narration.title;
    } else if (narration.position.empty() || !speaksAlone) {
      title = Paragraph::of(own.title);
    }
    if (narration.working == Working::Whole && shown.bothLanguages)
      translation = shown.card(otherLanguage(shown.language)).annotation.text;
    if (narration.working != Working::Whole) own.text = own.ending = {};
    if (narration.working == Working::None) card = {};
  }

  Card card;
  bool onLowBoard;
  std::string position;
  std::optional<Paragraph> title;
  std::string translation;
};

void addWorking(BoardSetter& setter, const BoardWords& words) {
  const Annotation& own = words.card.annotation;
  const StepFormulas& formulas = own.formulas;
  if (own.asks) setter.addParagraph(Paragraph::of(own.text, Tone::Strong));
  setter.addTest(formulas);
  if (!own.asks) setter.addParagraph(Paragraph::of(own.text));
  setter.addParagraph(Paragraph::of(words.translation, Tone::Muted));
  if (own.fix) setter.addFix(*own.fix);
  for (const CardInset& inset : words.card.insets) setter.addInset(inset);
  if (formulas.why && setter.type.detail == Detail::All) setter.addCentred(*formulas.why);
  setter.addEquations(formulas.equations);
  if (own.text.empty()) setter.addParagraph(Paragraph::of(formulas.conclusion, Tone::Strong));
  setter.addParagraph(Paragraph::of(own.ending, Tone::Strong));
}

BoardSetter setText(const ShownStep& shown, const BoardWords& words, BoardType type, double width,
                    const BoardControls& controls) {
  const Narration& narration = shown.narration;
  type.onLowBoard = words.onLowBoard;
  BoardSetter setter{type, width};
  const auto reserve = [&setter](double height, BoardBlock::Control control) {
    setter.blocks.push_back({height, setter.gap(), [](Figure&, Vec2) {}, control});
  };
  setter.addPosition(words.position);
  if (words.title) setter.addTitle(*words.title);
  for (const Paragraph& paragraph : narration.before) setter.addParagraph(paragraph);
  setter.addCode(narration.code);
  setter.addEquations(narration.hint);
  for (std::size_t index = 0; index < narration.choices.size(); ++index)
    setter.addChoice(narration.choices[index], index);
  if (narration.asksFor) setter.addAnswerLine(*narration.asksFor);
  if (narration.asksFor && controls.answerField)
    reserve(sizes::button, BoardBlock::Control::Answer);
  addWorking(setter, words);
  for (const Paragraph& paragraph : narration.after) setter.addParagraph(paragraph);
  if (controls.buttons > 0) reserve(controls.buttons, BoardBlock::Control::Buttons);
  return setter;
}

/// The first type in which the text fits with no formula broken. Nothing if there is none.
std::optional<BoardSetter> fittedText(const ShownStep& shown, const BoardWords& words, Vec2 room,
                                      const BoardControls& controls, bool orSmallest) {
  std::optional<BoardSetter> setter;
  for (const BoardType type : typesToTry(controls.mayScroll || !orSmallest)) {
    // No type but the least makes up for so much, so the others need not be set.
    if (setter && setter->height() > 1.7 * room.y && type.detail != Detail::Least) continue;
    setter = setText(shown, words, type, room.x, controls);
    const bool isBroken =
        anyWhere(setter->blocks, [](const BoardBlock& block) { return block.broken; });
    if (setter->height() <= room.y && (!isBroken || type.detail == Detail::Least)) return setter;
  }
  return orSmallest ? setter : std::nullopt;
}

ValueTable tableOf(ValueTable::Content content, const ShownStep& shown, double width) {
  constexpr double widthForBodyType = 400;
  const double size = width >= widthForBodyType ? styles::body.size : styles::small.size;
  return {std::move(content), shown.words(), width, size,
          shown.exercise != nullptr ? exerciseRowHeight : 1.4 * size};
}

void takeText(Board& board, BoardSetter setter) {
  board.textHeight = setter.height();
  board.blocks = std::move(setter.blocks);
}

/// The foot gets what the text leaves, but the loop's current row always.
void shareWithKnown(Board& board, const ShownStep& shown, const BoardWords& words,
                    const BoardControls& controls) {
  const ValueTable table = tableOf(knownSoFar(shown), shown, board.text.width());
  const int rows = table.content().rows;
  const auto heightWith = [&](int count) {
    return table.headHeight() + table.rowHeight() * std::min(rows, count);
  };
  const auto fitted = [&](double foot, bool orSmallest) {
    return fittedText(shown, words, board.text.size() - Vec2{0, foot}, controls, orSmallest);
  };
  const bool compares = shown.runs.compared && shown.moment.isEnd();
  bool hasFoot = shown.narration.showsKnown && !compares && heightWith(1) > 0;
  std::optional<BoardSetter> text = hasFoot ? fitted(heightWith(2) + footGap, false) : std::nullopt;
  if (!text) {
    hasFoot = hasFoot && rows > 0 && heightWith(1) < 0.6 * board.text.height();
    text = fitted(hasFoot ? heightWith(1) + footGap : 0, true);
  }
  takeText(board, std::move(*text));
  if (!hasFoot) return;
  const double spare = board.text.height() - board.textHeight - footGap - table.headHeight();
  const int count = static_cast<int>(keepWithin(spare / table.rowHeight(), 1, mostKnownRows));
  board.foot = board.text.cutBottom(heightWith(count), footGap);
  board.table = table;
}

/// How much of the board a tab takes. It is the same at every step, so that nothing in it moves.
double shareOfFoot(const ShownStep& shown, bool onLowBoard) {
  if (shown.exercise != nullptr) return 0.62;
  if (shown.view.tab == Tab::Table && !onLowBoard) return 0.45;  // So that step 4 fits above it.
  return shown.view.tab == Tab::FirstPerson && shown.view.diagram != Diagram::Strips ? 0.44 : 0.56;
}

}  // namespace

Board layOutBoard(const ShownStep& shown, const Rect& rect, const BoardControls& controls) {
  Board board{rect};
  constexpr double lowBoard = 280;
  const BoardWords words(shown, rect.height() < lowBoard);
  const Tab tab = shown.view.tab;
  // A slide has no fields to type in.
  const bool showsKnown = tab == Tab::Known || (tab == Tab::Scene && !controls.mayScroll);
  if (showsKnown && shown.exercise == nullptr) {
    shareWithKnown(board, shown, words, controls);
    return board;
  }
  double footHeight = rect.height() * shareOfFoot(shown, words.onLowBoard);
  const auto leftByText = [&](double foot) {
    BoardControls unshrunk = controls;
    unshrunk.mayScroll = true;
    const Vec2 room = rect.size() - Vec2{0, foot + footGap};
    return rect.height() - fittedText(shown, words, room, unshrunk, true).value().height() -
           footGap - 1;
  };
  // What nobody taps gets what the text leaves.
  const bool isPagesMap = shown.view.largeView && !shown.narration.position.empty();
  if (isPagesMap || tab == Tab::Variables || tab == Tab::Code) {
    const double least = 0.25 * rect.height() + controls.underFoot;
    footHeight = keepWithin(leftByText(least), least, std::max(least, 0.62 * rect.height()));
  } else if (shown.exercise != nullptr) {
    // The table stays put, unless a hint would be cut off. Then it keeps the row being filled in,
    // and the one before.
    const ValueTable& table =
        board.table.emplace(tableOf(exerciseTable(*shown.exercise), shown, rect.width()));
    const double least = table.headHeight() + std::min(table.rowsHeight(), 2 * table.rowHeight()) +
                         controls.underFoot + 4;
    footHeight = keepWithin(leftByText(footHeight), std::min(least, footHeight), footHeight);
  }
  board.foot = board.text.cutBottom(footHeight, footGap);
  if (controls.underFoot > 0) board.underFoot = board.foot.cutBottom(controls.underFoot, 4);
  takeText(board, fittedText(shown, words, board.text.size(), controls, true).value());
  if (tab == Tab::Variables) board.table = tableOf(allValues(shown), shown, rect.width());
  if (tab == Tab::Table) board.table = tableOf(iterationRows(shown), shown, rect.width());
  if (tab == Tab::Code) board.code.emplace(shown, rect.width());
  return board;
}

std::vector<Rect> drawBlocks(Figure& figure, const Board& board, Vec2 corner) {
  std::vector<Rect> places;
  for (const BoardBlock& block : board.blocks) {
    corner.y += block.gapBefore;
    places.push_back(Rect::at(corner, {board.text.width(), block.height}));
    if (places.back().overlaps(figure.clip())) block.draw(figure, corner);
    corner.y += block.height;
  }
  return places;
}

void drawBoard(Figure& figure, const Board& board) {
  drawBlocks(figure, board, board.text.min());
  Rect foot = board.foot;
  const Figure::ClipScope clip(figure, foot.inset(-sizes::gap, 0));
  if (board.code) {
    const double offset = keepWithin(board.code->litStretch().first - CodeListing::rowHeight, 0,
                                     board.code->height() - foot.height());
    board.code->draw(figure, foot.min() - Vec2{0, offset});
  }
  if (!board.table) return;
  const ValueTable& table = *board.table;
  const double hidden = std::max(0.0, table.headHeight() - foot.height());
  table.drawHead(figure, foot.cutTop(table.headHeight() - hidden).min() - Vec2{0, hidden});
  const Figure::ClipScope rows(figure, foot.inset(-sizes::gap, 0));
  table.drawRows(figure, foot.min() - Vec2{0, std::max(0.0, table.rowsHeight() - foot.height())});
}

std::string spokenBoard(const ShownStep& shown) {
  const BoardWords words(shown);
  const Narration& narration = shown.narration;
  std::vector<std::string> lines;
  const auto add = [&lines](const std::vector<Paragraph>& paragraphs) {
    for (const Paragraph& paragraph : paragraphs) lines.push_back(paragraph.text.plain());
  };
  Annotation said = words.card.annotation;
  said.position = words.position;
  said.title = words.title ? words.title->text.plain() : "";
  said.formulas.equations.insert(said.formulas.equations.end(), narration.hint.begin(),
                                 narration.hint.end());
  const std::string working = toText(inWords(said, shown.words()));
  const std::size_t heading = working.find('\n');
  lines.push_back(working.substr(0, heading));
  add(narration.before);
  lines.insert(lines.end(), narration.code.begin(), narration.code.end());
  if (narration.asksFor) lines.push_back(std::string(narration.asksFor->name) + " = ?");
  lines.push_back(working.substr(heading + 1) + words.translation);
  add(narration.after);
  return joined(lines, "\n");
}

}  // namespace raystep::app
