#include <algorithm>
#include <numeric>
#include <utility>

#include "base/language/text.h"
#include "formats/maps/map_import.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/grid_preview.h"
#include "workspace/opening.h"

namespace raystep::app {
namespace {

Action rereading(Overrides overrides) {
  return [overrides = std::move(overrides)](const Controller& c) {
    rereadMap(c.workspace, overrides);
  };
}

void drawTableRows(const Frame& f, Stack& stack, const MapImport& choice) {
  stack.heading(f.say("import.tables"));
  for (std::size_t table = 0; table < choice.tables->size(); ++table) {
    if (!listRow(f.gui, "table" + std::to_string(table), stack.take(), labelOf(choice, table), {},
                 {table == choice.chosen}))
      continue;
    Overrides other = choice.overrides;
    other.table = table;
    other.walls.reset();
    other.wallSymbols.reset();
    f.post(rereading(other));
  }
}

void drawSymbolRows(const Frame& f, Stack& stack, const MapImport& choice) {
  const MapTable& table = choice.table();
  std::vector<std::size_t> ids(table.symbols().size() - 1);
  std::iota(ids.begin(), ids.end(), 1);
  std::stable_sort(ids.begin(), ids.end(), [&table](std::size_t a, std::size_t b) {
    return table.count(a) > table.count(b);
  });
  stack.heading(f.say("import.symbols"));
  for (const std::size_t id : ids) {
    const std::string& symbol = table.symbols()[id];
    bool wall = choice.reading.isWall(id);
    if (!checkRow(
            f.gui, "symbol" + std::to_string(id), stack.take(),
            f.say("import.symbol", {{"symbol", excerpt(symbol, 12)}, {"count", table.count(id)}}),
            wall))
      continue;
    Overrides other = choice.overrides;
    other.wallSymbols.emplace();
    for (const std::size_t any : ids) {
      if (any == id ? wall : choice.reading.isWall(any))
        other.wallSymbols->push_back(table.symbols()[any]);
    }
    f.post(rereading(other));
  }
}

}  // namespace

Popup importDialog() {
  return [preview = std::optional<GridPreview>(),
          revision = std::uint64_t{0}](const Frame& f) mutable {
    const MapImport* choice = f.editor().document().mapImport.get();
    const std::optional<Rect> inside =
        choice != nullptr ? dialogFrame(f.gui, f.say("import.title"), {860, 520}) : std::nullopt;
    if (!inside) return false;
    Overrides swapped = choice->overrides;
    swapped.transpose = !swapped.transpose;
    const Item done = atRight(f.command("lessonEditor.done", showing({}), {true}));
    const std::vector<Item> buttons{
        f.command("import.transpose", rereading(swapped), {choice->overrides.transpose}), done};
    // The buttons get their room first, so that a low window shrinks the map and not them.
    Rect body = inside->inset(sizes::padding, 0);
    body.cutBottom(sizes::gap);
    const Rect footer = body.cutBottom(flowHeight(buttons, body.width()), sizes::gap);
    scrollStack(f.gui, "importChoices",
                body.cutRight(std::min(340.0, body.width() * 0.6), sizes::margin), {0, 0},
                [&](Stack& list) {
                  if (choice->reading.doubtful)
                    list.text(f.say("import.doubtful"), styles::small, f.theme().bad);
                  if (choice->tables->size() > 1 || choice->reading.doubtful)
                    drawTableRows(f, list, *choice);
                  drawSymbolRows(f, list, *choice);
                });
    if (std::exchange(revision, f.editor().document().wallRevision()) !=
            f.editor().document().wallRevision() ||
        !preview)
      preview.emplace(f.editor().world().flat.grid, f.theme());
    preview->draw(f.gui.figure, body);
    flow(f.gui, buttons, footer.min(), footer.width());
    return true;
  };
}

}  // namespace raystep::app
