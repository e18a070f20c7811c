
#include "teaching/lessons/lessons.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/lesson_editor/editor_dialogs.h"

namespace raystep::app {
namespace {

constexpr int mostInGroup = 6;

}  // namespace

Popup lessonsMenu(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "lessonsMenu", anchor, 460, [&f](Stack& stack) {
      int number = 0;
      for (const BuiltInLesson& lesson : builtInLessons()) {
        const std::string label = std::to_string(++number) + ". " +
                                  lesson.loaded.document.title.in(f.workspace.language());
        const auto* current = f.workspace.doing<InLesson>();
        const bool open = current != nullptr && current->source == lesson.id;
        if (!listRow(f.gui, "lesson:" + lesson.id, stack.take(), label, {}, {open})) continue;
        f.post([&lesson](const Controller& c) {
          c.show({});
          openLesson(c.workspace, lesson.id);
        });
      }
      menuEntry(f, stack, "teach.make", "",
                [](const Controller& c) { c.show(shelfDialog(c.workspace)); });
      menuEntry(f, stack, "teach.openLesson", "", openScene);
      separator(stack);
      menuEntry(f, stack, "teach.method", "", showing(methodDialog()));
      menuEntry(f, stack, "teach.mistakes", "", showing(mistakesDialog()));
      menuEntry(f, stack, "teach.check", "", showing(checkDialog()));
      menuEntry(f, stack, "teach.worksheet", "", showing(homeworkDialog()));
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
      for (const Mistake& mistake : allMistakes()) {
        if (groupOf(mistake) != chosen ||
            !listRow(f.gui, std::string(mistake.id), stack.take(), f.gui.words.say(mistake.name()),
                     f.gui.words.say(mistake.where()), {current == &mistake}))
          continue;
        f.post([&mistake](const Controller& c) {
          c.show({});
          showMistake(c.workspace, mistake);
        });
      }
      stack.height = std::max(stack.height, end);
    });
  };
}

}  // namespace raystep::app
