#include <limits>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/worksheet.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/homework_dialog.h"
#include "window/file_actions.h"

namespace raystep::app {
namespace {

Popup setDialog(const HomeworkSet& set);

std::string titleOfSet(const HomeworkSet& set, const Catalogue& words) {
  constexpr std::array kinds{"sheet.plain", "sheet.papers", "sheet.moodle"};
  return words.say("sheet.mark", {{"mark", excerpt(set.mark)}}) + " · " +
         words.say(kinds.at(static_cast<std::size_t>(set.kind)));
}

/// Named by the set's mark, so that the files of two sets neither mix nor replace each other.
OutputFile fileOfSet(const HomeworkSet& set, Sheets sheets, const Catalogue& words) {
  const bool numbered = set.kind == HomeworkKind::Sheet &&
                        parseWhole(set.homework.seed, 0, std::numeric_limits<int>::max());
  const auto job = [set, sheets](const Controller& c, const Path& /*name*/) {
    if (set.kind != HomeworkKind::Moodle) return worksheetOf(set.homework, sheets, c.words());
    FileJob bank = moodleBankOf(set.homework, c.words());
    bank.finish = [finish = bank.finish, &notices = c.workspace.notices] {
      std::string bytes = finish();
      if (const std::optional<Message> advice = adviceOnBank(bytes)) notices.push_back({*advice});
      return bytes;
    };
    return bank;
  };
  return {.extension = set.kind == HomeworkKind::Moodle ? ".xml" : ".html",
          .stem = words.say(sheets == Sheets::Key ? "sheet.keyName" : "sheet.fileName") + '-' +
                  (numbered ? std::string(trimmed(set.homework.seed)) : set.mark),
          .job = job};
}

Action savingAgain(const HomeworkSet& set, Sheets sheets) {
  return [=](const Controller& c) {
    OutputFile file = fileOfSet(set, sheets, c.words());
    file.afterwards = [set](const Controller& later, const Path& /*name*/) {
      later.show(setDialog(set));
    };
    exportFile(c, file);
  };
}

Popup setDialog(const HomeworkSet& set) {
  return [set, asksToDelete = false](const Frame& f) mutable {
    return dialog(f.gui, "homeworkSet", titleOfSet(set, f.gui.words), 760, [&](Stack& stack) {
      const HomeworkSpec& homework = set.homework;
      stack.text(f.say("sheet.keptAbout", {{"seed", excerpt(homework.seed, 200)},
                                           {"level", homework.level},
                                           {"count", homework.count}}));
      if (!homework.students.empty()) stack.text(f.say(summaryOf(homework.students)));
      stack.row(set.kind == HomeworkKind::Papers
                    ? std::vector{f.command("sheet.savePapers", savingAgain(set, Sheets::Papers)),
                                  f.command("sheet.saveKey", savingAgain(set, Sheets::Key))}
                    : std::vector{f.command("export.go", savingAgain(set, Sheets::Both))});
      // The second button appears beside the first, so that a double tap deletes nothing.
      std::vector<Item> buttons{
          f.command("sheet.kept", showKeptHomework),
          command(f.gui, "sheet.delete", [&] { asksToDelete = !asksToDelete; }, {asksToDelete})};
      if (asksToDelete)
        buttons.push_back(f.command("sheet.deleteSure", [set](const Controller& c) {
          HomeworkShelf(c.workspace.user()).remove(set);
          showKeptHomework(c);
        }));
      stack.row(buttons);
    });
  };
}

}  // namespace

void showKeptHomework(const Controller& c) {
  Notices faults;
  const std::vector<HomeworkSet> sets = HomeworkShelf(c.workspace.user()).list(faults);
  c.show([sets, faults](const Frame& f) {
    return dialog(f.gui, "keptHomework", f.say("sheet.keptTitle"), 760, [&](Stack& stack) {
      stack.text(f.say("sheet.keptHere"));
      for (std::size_t index = 0; index < sets.size(); ++index) {
        if (listRow(f.gui, "set" + std::to_string(index), stack.take(),
                    titleOfSet(sets[index], f.gui.words), excerpt(sets[index].made)))
          f.post(showing(setDialog(sets[index])));
      }
      for (const Notice& fault : faults)
        stack.text(fault.in(f.gui.words), styles::small, f.theme().bad);
      stack.row({f.command("sheet.back", showing(homeworkDialog()))});
    });
  });
}

void saveNewHomework(const Controller& c, const HomeworkSet& set) {
  const bool hasKey = set.kind == HomeworkKind::Papers;
  OutputFile file = fileOfSet(set, hasKey ? Sheets::Papers : Sheets::Both, c.words());
  file.afterwards = [set, hasKey](const Controller& later, const Path& name) {
    const auto fault = failureOf([&] { HomeworkShelf(later.workspace.user()).keep(set); });
    if (fault)
      later.workspace.notices.insert(later.workspace.notices.end(), {{{"sheet.notKept"}}, *fault});
    if (!hasKey) return;
    // A browser may hold back a second download, so the set's own buttons are offered next.
    OutputFile key = fileOfSet(set, Sheets::Key, later.words());
    Path keyName = name.parent_path() / pathFromUtf8(key.stem + key.extension);
    if (keyName == name) keyName.replace_extension(".2.html");
    key.afterwards = [set, name, kept = !fault](const Controller& last, const Path& saved) {
      last.toastSaved(toUtf8(name.filename()) + ", " + toUtf8(saved.filename()), 6);
      if (kept) last.show(setDialog(set));
    };
    writeOutput(later, key, keyName);
  };
  exportFile(c, file);
}

}  // namespace raystep::app
