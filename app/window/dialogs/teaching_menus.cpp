#include <chrono>

#include "base/language/numbers.h"
#include "teaching/lessons/lessons.h"
#include "teaching/worksheets/worksheet.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

/// Leaves `value` alone, and says why, unless a whole number within the limits was typed.
void wholeNumberRow(Context& c, Stack& stack, const char* key, int& value, int low, int high) {
  Rect row = stack.take(sizes::button, sizes::gap);
  const auto typed = textField(c.gui, key, row.cutRight(150), std::to_string(value),
                               Keyboard::Numbers, c.theme().text);
  c.gui.figure.text({row.left, row.centre().y}, fitText(c.say(key), styles::small, row.width()),
                    styles::small, c.theme().text);
  if (!typed) return;
  const std::optional<int> number = parseWhole(typed->text, low, high);
  value = number.value_or(value);
  if (!number)
    c.toast(
        {"usage.needsWhole",
         {{"low", std::to_string(low)}, {"high", std::to_string(high)}, {"found", typed->text}}});
}

Popup worksheetDialog() {
  const auto clock = std::chrono::system_clock::now().time_since_epoch();
  const auto fresh = static_cast<int>(
      std::chrono::duration_cast<std::chrono::seconds>(clock).count() % 9000 + 1000);
  return [count = usualExercises, seed = fresh](Context& c) mutable {
    return dialog(c.gui, "worksheet", c.say("sheet.dialogTitle"), 520, [&](Stack& stack) {
      stack.text(c.say("sheet.about"));
      wholeNumberRow(c, stack, "sheet.count", count, 1, maxExercises);
      wholeNumberRow(c, stack, "sheet.seedField", seed, 0, std::numeric_limits<int>::max());
      const auto html = [count, seed](Context& later, const Path& /*name*/, std::size_t /*index*/) {
        return worksheetHtml(count, seed, later.gui.words);
      };
      Item go = command(
          c.gui, "export.go",
          [&] {
            exportFiles(c, {".html", c.say("sheet.fileName") + '-' + std::to_string(seed), html});
          },
          {true});
      go.gapBefore = -1;
      stack.row({go});
    });
  };
}

}  // namespace

Popup lessonsMenu(const Rect& anchor) {
  return [anchor](Context& c) {
    return dropDown(c.gui, "lessonsMenu", anchor, 460, [&c](Stack& stack) {
      int number = 0;
      for (const BuiltInLesson& lesson : builtInLessons()) {
        const std::string label = std::to_string(++number) + ". " +
                                  lesson.loaded.document.title.in(c.workspace.language());
        const bool open = c.workspace.lesson() && c.workspace.lesson()->source == lesson.id;
        if (!listRow(c.gui, "lesson:" + lesson.id, stack.take(), label, {}, {open})) continue;
        c.show({});
        c.attempt([&] { startLesson(c, lesson.id); });
      }
      menuEntry(c, stack, "teach.openLesson", "", [&c] { openScene(c); });
      separator(stack);
      menuEntry(c, stack, "teach.mistakes", "", [&c] { c.show(mistakesDialog()); });
      menuEntry(c, stack, "teach.check", "", [&c] { c.show(checkDialog()); });
      menuEntry(c, stack, "teach.worksheet", "", [&c] { c.show(worksheetDialog()); });
    });
  };
}

Popup mistakesDialog() {
  return [](Context& c) {
    return dialog(c.gui, "mistakes", c.say("mistaken.title"), 600, [&c](Stack& stack) {
      for (const Mistake& mistake : allMistakes()) {
        const std::string where =
            mistake.stepNumber == 0
                ? c.say("tab.firstPerson")
                : c.say("mistaken.step", {{"step", std::to_string(mistake.stepNumber)}});
        if (!listRow(c.gui, std::string(mistake.id), stack.take(), c.gui.words.say(mistake.name()),
                     where, {c.ui.study.mistake == &mistake}))
          continue;
        c.show({});
        stopStudying(c);
        setMistake(c, &mistake);
      }
    });
  };
}

}  // namespace raystep::app
