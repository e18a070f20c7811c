#include "window/actions.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/making_lesson.h"
#include "workspace/activities/practising.h"

namespace raystep::app {

std::vector<Item> lessonEditorItems(const Frame& f) {
  const LessonEditor* lessonEditor = f.workspace.lessonEditor();
  // A lesson that is being tried looks as a class would see it.
  const bool isInUse = f.workspace.doing<InLesson>() != nullptr || f.isLocked();
  if (lessonEditor == nullptr || isInUse || f.window.presenting) return {};
  const std::size_t current = lessonEditor->state().current;
  const std::size_t pages = lessonEditor->state().pages.size();
  const auto turningTo = [&f](std::size_t index) {
    return f.does([index](const Controller& c) { showMadePage(c.workspace, index); });
  };
  const auto addPage = [](const Controller& c) {
    addPageFromScreen(c.workspace);
    c.show(pageDialog(c.workspace.language(), /*writing=*/true));
  };
  const auto close = [](const Controller& c) {
    c.workspace.setLessonEditor(std::nullopt);
    c.toast({"lessonEditor.kept"}, 6);
  };
  const std::size_t page = std::min(current + 1, pages);
  // In a very low window the first four have to share a row.
  const bool isLow = f.gui.window().height() < 300;
  const std::string place = isLow ? std::to_string(page) + '/' + std::to_string(pages)
                                  : f.say("lessonEditor.place", {{"page", page}, {"pages", pages}});
  return {{"lessonEditor:previous", "◀", turningTo(current - 1), {.enabled = current > 0}},
          {"lessonEditor:write",
           place,
           f.does(showing(pageDialog(f.workspace.language()))),
           {.enabled = pages > 0},
           0,
           isLow ? 64.0 : 176.0,
           1},
          {"lessonEditor:next", "▶", turningTo(current + 1), {.enabled = current + 1 < pages}},
          {"lessonEditor:close", "✗", f.does(close)},
          f.command("lessonEditor.addPage", addPage, {true}),
          f.command("lessonEditor.update", [](const Controller& c) { retakePage(c.workspace); },
                    {.enabled = screenDiffersFromPage(f.workspace)}),
          f.command("lessonEditor.pages", showing(pagesDialog()))};
}
}  // namespace raystep::app
