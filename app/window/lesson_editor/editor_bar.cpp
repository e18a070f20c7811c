#include "window/actions.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "window/panels/activity_panel.h"

namespace raystep::app {

void drawLessonEditorBar(const Frame& f, Rect& column) {
  const LessonEditor* lessonEditor = f.workspace.lessonEditor();
  if (lessonEditor == nullptr) return;
  const std::size_t current = lessonEditor->state().current;
  const std::size_t pages = lessonEditor->state().pages.size();
  const auto turningTo = [&f](std::size_t page) {
    return f.does([page](const Controller& c) { showMadePage(c.workspace, page); });
  };
  const auto addPage = [](const Controller& c) {
    addPageFromScreen(c.workspace);
    c.show(pageDialog(c.workspace.language(), /*writing=*/true));
  };
  Item place{
      "lessonEditor:write",
      f.say("lessonEditor.place", {{"page", std::min(current + 1, pages)}, {"pages", pages}}),
      f.does(showing(pageDialog(f.workspace.language()))),
      {.enabled = pages > 0},
      0,
      190};
  Item close{"lessonEditor:close",
             "✗",
             f.does([](const Controller& c) {
               c.workspace.setMaking(std::nullopt);
               c.toast({"lessonEditor.kept"}, 6);
             }),
             {},
             -1};
  const std::vector<Item> items{
      f.command("lessonEditor.addPage", addPage, {true}),
      {"lessonEditor:previous", "◀", turningTo(current - 1), {.enabled = current > 0}},
      place,
      {"lessonEditor:next", "▶", turningTo(current + 1), {.enabled = current + 1 < pages}},
      f.command("lessonEditor.pages", showing(pagesDialog())),
      close};
  const double width = column.width() - 2 * sizes::gap;
  const Rect bar = column.cutTop(flowHeight(items, width) + 2 * sizes::gap, sizes::gap);
  f.gui.figure.box(bar, sizes::radius, f.theme().panel, {f.theme().accent, 2});
  flow(f.gui, items, bar.inset(sizes::gap).min(), width);
}

}  // namespace raystep::app
