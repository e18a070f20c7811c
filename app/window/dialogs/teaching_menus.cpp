#include <chrono>

#include "base/language/numbers.h"
#include "teaching/lessons/lessons.h"
#include "teaching/worksheets/worksheet.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {
namespace {

/// Leaves `value` alone, and says why, unless a whole number within the limits was typed.
void wholeNumberRow(const Frame& f, Stack& stack, const char* key, int& value, int low, int high) {
  Rect row = stack.take(sizes::button, sizes::gap);
  const auto typed = textField(f.gui, key, row.cutRight(150), std::to_string(value),
                               Keyboard::Numbers, f.theme().text);
  f.gui.figure.text({row.left, row.centre().y}, fitText(f.say(key), styles::small, row.width()),
                    styles::small, f.theme().text);
  if (!typed) return;
  const std::optional<int> number = parseWhole(typed->text, low, high);
  value = number.value_or(value);
  if (!number)
    f.post([=](const Controller& c) {
      c.toast(
          {"usage.needsWhole",
           {{"low", std::to_string(low)}, {"high", std::to_string(high)}, {"found", typed->text}}});
    });
}

Popup worksheetDialog() {
  const auto clock = std::chrono::system_clock::now().time_since_epoch();
  const auto fresh = static_cast<int>(
      std::chrono::duration_cast<std::chrono::seconds>(clock).count() % 9000 + 1000);
  return [count = usualExercises, seed = fresh](const Frame& f) mutable {
    return dialog(f.gui, "worksheet", f.say("sheet.dialogTitle"), 520, [&](Stack& stack) {
      stack.text(f.say("sheet.about"));
      wholeNumberRow(f, stack, "sheet.count", count, 1, maxExercises);
      wholeNumberRow(f, stack, "sheet.seedField", seed, 0, std::numeric_limits<int>::max());
      const auto html = [count, seed](const Controller& later, const Path& /*name*/,
                                      std::size_t /*index*/) {
        return worksheetHtml(count, seed, later.words());
      };
      const OutputFiles files{".html", f.say("sheet.fileName") + '-' + std::to_string(seed), html};
      Item go =
          f.command("export.go", [files](const Controller& c) { exportFiles(c, files); }, {true});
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
      menuEntry(f, stack, "teach.mistakes", "", showing(mistakesDialog()));
      menuEntry(f, stack, "teach.check", "", showing(checkDialog()));
      menuEntry(f, stack, "teach.worksheet", "", showing(worksheetDialog()));
    });
  };
}

Popup mistakesDialog() {
  return [](const Frame& f) {
    return dialog(f.gui, "mistakes", f.say("mistaken.title"), 600, [&f](Stack& stack) {
      for (const Mistake& mistake : allMistakes()) {
        const std::string where = f.gui.words.say(mistake.where());
        if (!listRow(f.gui, std::string(mistake.id), stack.take(), f.gui.words.say(mistake.name()),
                     where, {f.workspace.rules().mistake == &mistake}))
          continue;
        f.post([&mistake](const Controller& c) {
          c.show({});
          showMistake(c.workspace, mistake);
        });
      }
    });
  };
}

}  // namespace raystep::app
