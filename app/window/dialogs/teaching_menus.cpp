#include <chrono>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "teaching/lessons/lessons.h"
#include "teaching/worksheets/worksheet.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/whole_field.h"
#include "window/file_actions.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {
namespace {

constexpr int mostInGroup = 6;

Popup worksheetDialog() {
  const auto clock = std::chrono::system_clock::now().time_since_epoch();
  const auto fresh = static_cast<int>(
      std::chrono::duration_cast<std::chrono::seconds>(clock).count() % 9000 + 1000);
  WholeField count{"sheet.count", std::to_string(usualExercises), 1, maxExercises};
  WholeField seed{"sheet.seedField", std::to_string(fresh), 0, std::numeric_limits<int>::max()};
  return [count, seed](const Frame& f) mutable {
    return dialog(f.gui, "worksheet", f.say("sheet.dialogTitle"), 520, [&](Stack& stack) {
      stack.text(f.say("sheet.about"));
      count.draw(f, stack);
      seed.draw(f, stack);
      const bool ready = count.value() && seed.value();
      const Rect message = stack.take(2 * styles::small.lineHeight());
      if (!ready)
        f.gui.figure.paragraph(message.min(), message.width(),
                               f.gui.words.say((count.value() ? seed : count).fault()),
                               styles::small, f.theme().bad);
      const auto save = [exercises = count.value(), number = seed.value()](const Controller& c) {
        const auto html = [=](const Controller& later, const Path& /*name*/,
                              std::size_t /*index*/) {
          return worksheetHtml(*exercises, *number, later.words());
        };
        exportFiles(
            c, {".html", c.words().say("sheet.fileName") + '-' + std::to_string(*number), html});
      };
      Item go = f.command("export.go", save, {true, ready});
      go.gapBefore = -1;
      stack.row({go});
    });
  };
}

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
          c.workspace.openLesson(lesson.id);
        });
      }
      menuEntry(f, stack, "teach.openLesson", "", openScene);
      separator(stack);
      menuEntry(f, stack, "teach.method", "", showing(methodDialog()));
      menuEntry(f, stack, "teach.mistakes", "", showing(mistakesDialog()));
      menuEntry(f, stack, "teach.check", "", showing(checkDialog()));
      menuEntry(f, stack, "teach.worksheet", "", showing(worksheetDialog()));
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
