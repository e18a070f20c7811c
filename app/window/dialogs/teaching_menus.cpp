
#include "methods/mistakes/mistakes.h"
#include "teaching/lessons/lessons.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"
#include "workspace/activities/variant.h"

namespace raystep::app {
namespace {

constexpr int mostInGroup = 6;

void drawMenuHeading(const Frame& f, Stack& stack, const char* key) {
  const Rect row = stack.take(26);
  f.gui.figure.text({row.left + 12, row.centre().y + 2}, f.say(key), styles::small.bold(),
                    f.theme().muted);
}

void drawEmbeddedLesson(const Frame& f, Stack& stack, const EmbeddedLesson& lesson) {
  const std::string& title = lesson.title.in(f.workspace.language());
  if (listRow(f.gui, "lesson:embedded", stack.take(),
              title.empty() ? f.say("lessonEditor.untitled") : title))
    f.closeAndPost([&lesson](const Controller& c) { c.workspace.begin(lessonIn(lesson.link)); });
  separator(stack);
}

void drawCourse(const Frame& f, Stack& stack) {
  std::string_view part;
  for (const BuiltInLesson& lesson : builtInLessons()) {
    if (std::string_view(lesson.part) == otherMethodsPart) continue;
    if (std::exchange(part, lesson.part) != lesson.part) drawMenuHeading(f, stack, lesson.part);
    lessonEntry(f, stack, lesson);
  }
}

Popup teachersMenu(const Rect& anchor, const Workspace& workspace) {
  return [anchor, shelf = workspace.shelf().list()](const Frame& f) {
    return dropDown(f.gui, "teachersMenu", anchor, 440, [&](Stack& stack) {
      drawMenuHeading(f, stack, "course.forTeachers");
      menuEntry(f, stack, "teach.worksheet", "", showing(homeworkDialog()));
      menuEntry(f, stack, "teach.make", "",
                [](const Controller& c) { c.show(shelfDialog(c.workspace)); });
      menuEntry(f, stack, "teach.openLesson", "", openScene);
      if (!shelf.empty()) drawMenuHeading(f, stack, "lessonEditor.yours");
      for (const ShelvedLesson& lesson : shelf) {
        const std::string& title = lesson.title.in(f.workspace.language());
        if (lesson.readability == Readability::Whole &&
            listRow(f.gui, "own:" + toUtf8(lesson.folder.filename()), stack.take(),
                    title.empty() ? f.say("lessonEditor.untitled") : title))
          f.closeAndPost(
              [file = lessonFileIn(lesson.folder)](const Controller& c) { openPath(c, file); });
      }
    });
  };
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

void lessonEntry(const Frame& f, Stack& stack, const BuiltInLesson& lesson) {
  const auto* open = f.workspace.doing<InLesson>();
  if (listRow(f.gui, "lesson:" + lesson.id, stack.take(),
              lesson.loaded.document.title.in(f.workspace.language()),
              contains(f.settings().lessonsDone, lesson.id) ? "✓" : "",
              {open != nullptr && open->source() == lesson.id}))
    f.closeAndPost([&lesson](const Controller& c) { openLesson(c.workspace, lesson.id); });
}

Popup lessonsMenu(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "lessonsMenu", anchor, 440, [&](Stack& stack) {
      if (f.window.embeddedLesson) drawEmbeddedLesson(f, stack, *f.window.embeddedLesson);
      drawCourse(f, stack);
      separator(stack);
      menuEntry(f, stack, "teach.mistakes", "", showing(mistakesDialog()));
      if (f.run().onGrid() != nullptr)
        menuEntry(f, stack, "teach.check", "", showing(checkDialog()));
      menuEntry(f, stack, "teach.method", "", showing(methodDialog()));
      menuEntry(f, stack, "course.forTeachers", "▶",
                [anchor](const Controller& c) { c.show(teachersMenu(anchor, c.workspace)); });
    });
  };
}

Popup practiceMenu(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "practiceMenu", anchor, 440, [&](Stack& stack) {
      const PracticeProgress& progress = f.settings().practice;
      for (int level = 1; level <= practiceLevels; ++level)
        menuEntry(f, stack, "practice.level" + std::to_string(level),
                  level <= progress.levelsDone ? "✓" : "",
                  [level](const Controller& c) { practiseLevel(c.workspace, level); });
      separator(stack);
      menuEntry(f, stack, "practice.openScene", "",
                [](const Controller& c) { practiseOpenScene(c.workspace); });
      if (progress == PracticeProgress() && f.settings().lessonsDone.empty()) return;
      menuEntry(f, stack, "practice.clear", "", [](const Controller& c) {
        c.settings().practice = {};
        c.settings().lessonsDone.clear();
      });
    });
  };
}

Popup mistakesDialog() {
  return [chosen = std::optional<std::size_t>()](const Frame& f) mutable {
    bool puzzle = f.window.asksWhichLine;
    const Mistake* current = findMistake(f.shown.view.mistake);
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
      for (const Mistake* mistake : mistakesIn(*chosen)) {
        if (!listRow(f.gui, std::string(mistake->id), stack.take(), f.say(mistake->name()),
                     stack.width > 560 ? f.say(mistake->where()) : "", {current == mistake}))
          continue;
        f.closeAndPost([mistake, puzzle](const Controller& c) {
          (puzzle ? showExampleOf : showMistake)(c.workspace, *mistake, puzzle);
        });
      }
      stack.height = std::max(stack.height, end);
      if (checkRow(f.gui, "mistaken.asPuzzle", stack.take(), f.say("mistaken.asPuzzle"), puzzle))
        f.post([puzzle](const Controller& c) { c.window.asksWhichLine = puzzle; });
      drawArithmeticSwitch(f, stack);
    });
  };
}

}  // namespace raystep::app
