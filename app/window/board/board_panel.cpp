#include "window/board/board_panel.h"

#include <cmath>

#include "methods/picture/ink.h"
#include "window/actions.h"
#include "window/picture/picture_panel.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

using Control = BoardBlock::Control;

/// A lecturer has the … menu, and the class sees the board as a slide has it.
std::vector<Item> buttonsOnBoard(const Frame& f) {
  const bool isInMenu =
      f.window.presenting && f.workspace.doing<InLesson>() == nullptr && !f.isLocked();
  return isInMenu || hasItemsInBar(f) ? std::vector<Item>() : activityItems(f);
}

std::string hintUnderButtons(const Frame& f) {
  const bool isFirstScreen =
      f.shown.isProblem() && !f.workspace.activity().isGuided() && !f.window.presenting;
  return isFirstScreen ? f.say("problem.hints") : "";
}

void drawButtons(const Frame& f, const Rect& place) {
  Stack stack{f.gui, place.min(), place.width()};
  if (const std::vector<Item> items = buttonsOnBoard(f); !items.empty()) stack.row(items);
  stack.height += sizes::gap;
  stack.text(hintUnderButtons(f), styles::small, f.theme().muted);
}

void drawChoice(const Frame& f, const Rect& place, std::size_t index) {
  const Response response = f.gui.interact("choice" + std::to_string(index), place);
  f.gui.describe(Role::Button, false, true, f.shown.narration.choices[index].text.plain());
  if (response.hovered) f.gui.figure.box(place, sizes::radius, {}, {f.theme().primary, 2});
  drawFocus(f.gui, response, place);
  if (response.clicked)
    f.post([index](const Controller& c) { c.workspace.doing<InLesson>()->answerChoice(index); });
}

void drawAnswerRow(const Frame& f, Rect row) {
  const std::string label = f.say("practice.check");
  const double checkWidth = textWidth(label, styles::small) + 28;
  drawAnswerField(f,
                  row.cutLeft(std::min(150.0, row.width() - checkWidth - sizes::gap), sizes::gap),
                  *f.shown.narration.asksFor);
  if (button(f.gui, "practice.check", row.cutLeft(checkWidth), label)) f.post(submitAnswer);
}

/// A drag along a plot sets the step length.
void interactWithPlot(const Frame& f, const Rect& place, const BoardBlock& block) {
  const auto lengthAt = [&](double x) { return block.stepLengthAt(place, x); };
  const Response response =
      f.gui.interact("stepPlot" + std::to_string(block.index), place, Grip::Slider);
  const double now = stepLengthOf(f.editor()).value_or(1);
  f.gui.describeSlider(lengthAt(place.left), now, lengthAt(place.right));
  drawFocus(f.gui, response, place);
  if (!response.held && response.arrow.x == 0) return;
  const double length =
      response.held ? lengthAt(f.gui.input.pointer.x) : now * std::pow(1.25, response.arrow.x);
  // Two digits, as one would type it.
  const double grain = std::pow(10, 1 - std::floor(std::log10(length)));
  f.post([to = std::round(length * grain) / grain](const Controller& c) {
    setStepLength(c.editor(), to);
  });
}

void drawText(const Frame& f, const Board& board) {
  constexpr double sideRoom = 11;  // For the scroll bar, and a frame round a block.
  BoardMemory& memory = f.memory.board;
  GuiMemory::Scroll& scroll = f.gui.memory.scrolls["board"];
  const double hidden = board.textHeight - board.text.height();
  if (f.stepped) scroll.offset = 0;
  if (std::exchange(memory.scrollsOn, false))
    scroll.offset = std::min(hidden, scroll.offset + 0.8 * board.text.height());
  memory.hasMoreBelow = scroll.offset < hidden - 4;

  f.gui.scrollArea("board", board.text.inset(-sideRoom, -2), [&](Vec2 corner, double /*width*/) {
    std::vector<Rect> places;
    {
      const Gui::ReadAs spoken(f.gui, "", Voice::Card);
      places = drawBlocks(f.gui.figure, board, corner + Vec2{sideRoom, 2});
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
      const BoardBlock& block = board.blocks[index];
      if (block.control == Control::Choice) drawChoice(f, places[index], block.index);
      if (block.control == Control::Answer) drawAnswerRow(f, places[index]);
      if (block.control == Control::Buttons) drawButtons(f, places[index]);
      if (block.control == Control::Plot) interactWithPlot(f, places[index], block);
    }
    return board.textHeight + 4;
  });
}

void drawTabBar(const Frame& f, const Rect& bar) {
  std::vector<Item> tabs = tabItems(f);
  for (Item& tab : tabs) {
    tab.stretch = 1;
    tab.look.quiet = true;
  }
  flow(f.gui, tabs, bar.min(), bar.width());
}

}  // namespace

BoardControls boardControlsOf(const Frame& f, const Rect& panel) {
  const double width = boardWidthIn(panel);
  const auto heightOf = [width](const std::vector<Item>& items) {
    return items.empty() ? 0 : flowHeight(items, width);
  };
  const std::string hint = hintUnderButtons(f);
  const double hintHeight =
      hint.empty() ? 0 : wrappedHeight(hint, styles::small, width) + 2 * sizes::gap;
  return {.buttons = heightOf(buttonsOnBoard(f)) + hintHeight,
          .underFoot = heightOf(footItems(f)),
          .answerField = true,
          .mayScroll = true};
}

void drawBoardPanel(const Frame& f, const Stage& stage) {
  const Board& board = stage.board;
  if (board.text.empty()) return;
  drawText(f, board);
  drawFoot(f, board);
  if (!board.underFoot.empty())
    flow(f.gui, footItems(f), board.underFoot.min(), board.underFoot.width());
  if (showsTabBar(f, stage.boardPanel))
    drawTabBar(f, Rect(stage.boardPanel).cutBottom(sizes::button + 4).inset(sizes::gap, 2));
  interactWithPen(f, "boardInk", stage.boardPanel, Surface::Board);
  drawInk(f.gui.figure, inkViewOf(stage.boardPanel), f.shown.view.markup.ink, Surface::Board);
}
}  // namespace raystep::app
