#include <cmath>

#include "window/actions.h"
#include "window/board/board_panel.h"
#include "workspace/activities/practising.h"

namespace raystep::app {
namespace {

constexpr double footMargin = 11;  // For the scroll bar, and the lit row's frame.

void drawCodeFoot(const Frame& f, const CodeListing& code, const Rect& foot, bool follow) {
  if (follow) {
    const auto [top, bottom] = code.litStretch();
    f.gui.reveal("code", top, bottom + CodeListing::rowHeight, foot.height());
  }
  f.gui.scrollArea("code", foot.inset(-footMargin, 0), [&](Vec2 corner, double /*width*/) {
    for (const std::string& line : code.spoken()) const Gui::ReadAs spoken(f.gui, line);
    const Gui::ReadAs drawn(f.gui, "");
    code.draw(f.gui.figure, corner + Vec2{footMargin, 0});
    return code.height();
  });
}

/// Over the lines, or else over the rows, which are drawn from `corner`.
void drawExerciseControls(const Frame& f, const ValueTable& table, Vec2 corner, bool ofRows) {
  const Exercise& exercise = *f.shown.exercise;
  const bool marking = exercise.purpose() == Exercise::Purpose::Marking;
  for (std::size_t index = 0; index < exercise.fields().size(); ++index) {
    const Field& field = exercise.fields()[index];
    const bool isCurrent = index == exercise.position();
    if (field.iteration.has_value() != ofRows || (!isCurrent && !marking)) continue;
    const Rect place = table.placeOf(field.value.symbol, field.iteration).moved(corner);
    if (isCurrent) {
      drawAnswerField(f, place.inset(1), field.value.symbol);
      f.gui.figure.box(place.inset(1), 6, {},
                       {exercise.refused() ? f.theme().bad : f.theme().accent, 2});
    } else if (f.gui.interact("cell" + std::to_string(index), place, Grip::Row).clicked) {
      f.post([index](const Controller& c) { c.workspace.doing<Practising>()->moveTo(index); });
    }
  }
}

void drawHead(const Frame& f, const ValueTable& table, Vec2 corner) {
  {
    const Gui::ReadAs unread(f.gui, "");  // The tree has it as a real table.
    table.drawHead(f.gui.figure, corner);
  }
  if (f.isLocked()) drawExerciseControls(f, table, corner, false);
}

void drawRows(const Frame& f, const ValueTable& table, Vec2 corner) {
  {
    const Gui::ReadAs unread(f.gui, "");
    table.drawRows(f.gui.figure, corner);
  }
  if (f.isLocked()) return drawExerciseControls(f, table, corner, true);
  if (f.shown.view.tab != Tab::Table) return;
  const auto [first, end] = table.iterationsIn(f.gui.figure.clip(), corner);
  for (int row = first; row < end; ++row) {
    const Rect place = table.placeOfRow(row).moved(corner);
    if (f.gui.interact("row" + std::to_string(row), place, Grip::Row).clicked)
      f.post(goingTo(f.run().rowIndex(row)));
  }
}

/// The rows scroll under as much of the head as leaves two of them in sight.
void drawUnderHead(const Frame& f, const ValueTable& table, Rect foot, bool follow) {
  const double row = table.rowHeight();
  const double lacking = table.headHeight() + std::min(2 * row, table.rowsHeight()) - foot.height();
  const double hidden = f.isLocked() ? std::ceil(std::max(0.0, lacking) / row) * row : 0;
  const Rect head = foot.cutTop(std::max(0.0, table.headHeight() - hidden));
  {
    const Figure::ClipScope clip(f.gui.figure, head.inset(-footMargin, 0));
    drawHead(f, table, {head.left, head.bottom - table.headHeight()});
  }
  const Field* current = f.isLocked() ? f.shown.exercise->current() : nullptr;
  const Rect last = table.placeOfRow(current != nullptr ? *current->iteration
                                                        : table.content().endIteration() - 1);
  if (follow) f.gui.reveal("table", std::max(0.0, last.top - row), last.bottom, foot.height());
  if (follow) f.gui.reveal("table", last.top, last.bottom, foot.height());
  f.gui.scrollArea("table", foot.inset(-footMargin, 0), [&](Vec2 corner, double /*width*/) {
    drawRows(f, table, corner + Vec2{footMargin, 0});
    return table.rowsHeight();
  });
}

/// The line that is being filled in, or else the last one that the step has changed.
Rect lineToShow(const Frame& f, const ValueTable& table) {
  if (f.isLocked() && !f.shown.exercise->done())
    return table.placeOf(f.shown.exercise->current()->value.symbol, std::nullopt);
  Rect place;
  for (const Outline::Row& line : table.content().lines) {
    for (const Symbol symbol : line.symbols) {
      const auto cell = table.content().cellOf(symbol, std::nullopt);
      if (cell && cell->mark != ValueTable::Cell::Mark::None)
        place = table.placeOf(symbol, std::nullopt);
    }
  }
  return place;
}

void drawTableFoot(const Frame& f, const ValueTable& table, const Rect& foot, bool follow) {
  const Field* current = f.isLocked() ? f.shown.exercise->current() : nullptr;
  const bool isInRows =
      f.isLocked() ? current != nullptr && current->iteration : table.content().rows > 0;
  if (isInRows) return drawUnderHead(f, table, foot, follow);
  if (const Rect line = lineToShow(f, table); follow)
    f.gui.reveal("values", line.top, line.bottom, foot.height());
  f.gui.scrollArea("values", foot.inset(-footMargin, 0), [&](Vec2 corner, double /*width*/) {
    drawHead(f, table, corner + Vec2{footMargin, 0});
    drawRows(f, table, corner + Vec2{footMargin, table.headHeight()});
    return table.headHeight() + table.rowsHeight();
  });
}

}  // namespace

void drawFoot(const Frame& f, const Board& board) {
  if (board.foot.empty()) return;
  const std::tuple seen{f.shown.view.tab, board.foot.size(),
                        f.isLocked() ? f.shown.exercise->position() : 0};
  const bool follow = std::exchange(f.memory.board.seenFoot, seen) != seen || f.stepped || f.edited;
  if (board.code) drawCodeFoot(f, *board.code, board.foot, follow);
  if (board.table) drawTableFoot(f, *board.table, board.foot, follow);
  if (f.shown.view.tab == Tab::Scene) drawSceneFields(f, board.foot.inset(-footMargin, 0));
}
}  // namespace raystep::app
