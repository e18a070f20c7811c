
#include "teaching/lessons/lessons.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/lesson_editor/editor_dialogs.h"

namespace raystep::app {
namespace {

constexpr int mostInGroup = 6;

void drawMenuHeading(const Frame& f, Stack& stack, const char* key) {
  const Rect row = stack.take(26);
  f.gui.figure.text({row.left + 12, row.centre().y + 2}, f.say(key), styles::small.bold(),
                    f.theme().muted);
}

void drawCourse(const Frame& f, Stack& stack) {
  const std::shared_ptr<const Lesson> open = f.workspace.activity().lessonAtHand(f.editor());
  std::string_view part;
  int number = 0;
  for (const BuiltInLesson& lesson : builtInLessons()) {
    if (std::exchange(part, lesson.part) != lesson.part) drawMenuHeading(f, stack, lesson.part);
    const std::string label =
        std::to_string(++number) + ". " + lesson.loaded.document.title.in(f.workspace.language());
    if (!listRow(f.gui, "lesson:" + lesson.id, stack.take(), label, {},
                 {open == lesson.loaded.lesson}))
      continue;
    f.closeAndPost([&lesson](const Controller& c) { openLesson(c.workspace, lesson.id); });
  }
}

void drawTools(const Frame& f, Stack& stack) {
  drawMenuHeading(f, stack, "course.tools");
  menuEntry(f, stack, "teach.method", "", showing(methodDialog()));
  menuEntry(f, stack, "teach.mistakes", "", showing(mistakesDialog()));
  if (f.editor().voxels() == nullptr)
    menuEntry(f, stack, "teach.check", "", showing(checkDialog()));
  drawMenuHeading(f, stack, "course.forTeachers");
  menuEntry(f, stack, "teach.make", "",
            [](const Controller& c) { c.show(shelfDialog(c.workspace)); });
  menuEntry(f, stack, "teach.openLesson", "", openScene);
  menuEntry(f, stack, "teach.worksheet", "", showing(homeworkDialog()));
}

void drawArithmeticSwitch(const Frame& f, Stack& stack) {
  bool doubles = f.editor().options().arithmetic == Arithmetic::Double;
  if (checkRow(f.gui, "doubles.switch", stack.take(), f.say("doubles.switch"), doubles))
    f.post([doubles](const Controller& c) {
      c.editor().changeView([doubles](ViewState& view) {
        view.run.arithmetic = doubles ? Arithmetic::Double : Arithmetic::Paper;
      });
    });
  stack.text(f.say("doubles.about"), styles::small, f.theme().muted);
}

}  // namespace

Popup lessonsMenu(const Rect& anchor) {
  return [anchor](const Frame& f) {
    constexpr double toolsWidth = 260;
    const bool sideBySide = f.gui.window().width() > 720;
    return dropDown(f.gui, "lessonsMenu", anchor, sideBySide ? 700 : 440, [&](Stack& stack) {
      if (sideBySide) stack.width -= toolsWidth;
      drawCourse(f, stack);
      Stack beside{f.gui, stack.corner + Vec2{stack.width, 0}, toolsWidth};
      drawTools(f, sideBySide ? beside : stack);
    });
  };
}

Popup mistakesDialog() {
  return [chosen = std::optional<std::size_t>()](const Frame& f) mutable {
    const Mistake* current = f.workspace.rules().mistake;
    if (!chosen) chosen = current == nullptr ? 0 : groupOf(*current);
    return dialog(f.gui, "mistakes", f.say("mistaken.title"), 640, [&](Stack& stack) {
      std::vector<Item> groups;
      for (std::size_t group = 0; group < mistakeGroups.size(); ++group) {
        groups.push_back(command(f.gui, mistakeGroups.at(group),
                                 [&f, &chosen, group] {
                                   chosen = group;
                                   f.gui.redraw();
                                 },
                                 {chosen == group}));
        groups.back().stretch = 1;
      }
      stack.row(groups);
      // As tall for every group, so that the buttons above stay under the pointer.
      const double end = stack.height + mostInGroup * sizes::button;
      for (const Mistake& mistake :
           chosen == groupOf(voxelMistakes().front()) ? voxelMistakes() : allMistakes()) {
        if (groupOf(mistake) != chosen ||
            !listRow(f.gui, std::string(mistake.id), stack.take(), f.say(mistake.name()),
                     f.say(mistake.where()), {current == &mistake}))
          continue;
        f.closeAndPost([&mistake](const Controller& c) { showMistake(c.workspace, mistake); });
      }
      stack.height = std::max(stack.height, end);
      drawArithmeticSwitch(f, stack);
    });
  };
}

}  // namespace raystep::app
