#include "window/actions.h"
#include "window/making/making_dialogs.h"
#include "window/panels/coach.h"
#include "workspace/activities/making.h"

namespace raystep::app {

void drawMakingBar(const Frame& f, Rect& column) {
  const LessonEditor* making = f.workspace.making();
  if (making == nullptr) return;
  const std::size_t current = making->state().current;
  const std::size_t pages = making->state().pages.size();
  const auto turningTo = [&f](std::size_t page) {
    return f.does([page](const Controller& c) { showMadePage(c.workspace, page); });
  };
  const auto addPage = [](const Controller& c) {
    addPageFromScreen(c.workspace);
    c.show(pageDialog(c.workspace.language()));
  };
  Item place{"making:write",
             f.say("making.place", {{"page", std::to_string(std::min(current + 1, pages))},
                                    {"pages", std::to_string(pages)}}),
             f.does(showing(pageDialog(f.workspace.language()))),
             {.enabled = pages > 0},
             0,
             190};
  Item close{"making:close", "✗", f.does([](const Controller& c) {
               c.workspace.setMaking(std::nullopt);
               c.toast({"making.kept"}, 6);
             })};
  close.gapBefore = -1;
  const std::vector<Item> items{
      f.command("making.addPage", addPage, {true}),
      {"making:previous", "◀", turningTo(current - 1), {.enabled = current > 0}},
      place,
      {"making:next", "▶", turningTo(current + 1), {.enabled = current + 1 < pages}},
      f.command("making.pages", showing(pagesDialog())),
      close};
  const double width = column.width() - 2 * sizes::gap;
  const Rect bar = column.cutTop(flowHeight(items, width) + 2 * sizes::gap, sizes::gap);
  f.gui.figure.box(bar, sizes::radius, f.theme().panel, {f.theme().accent, 2});
  flow(f.gui, items, bar.inset(sizes::gap).min(), width);
}

}  // namespace raystep::app
