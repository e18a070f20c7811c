#include <algorithm>
#include <limits>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "teaching/worksheets/key_file.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/short_key.h"
#include "teaching/worksheets/worksheet.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/homework/exercise_chooser.h"
#include "window/homework/homework_controls.h"
#include "window/homework/homework_dialog.h"

namespace raystep::app {
namespace {

Action showingSet(const HomeworkSet& set);

std::string markAndKindOf(const HomeworkSet& set, const Catalogue& words) {
  constexpr std::array kinds{"sheet.plain", "sheet.papers", "sheet.moodle"};
  const bool isForAll = set.kind == HomeworkKind::Papers && set.students.empty();
  return words.say("sheet.mark", {{"mark", set.mark}}) + " · " +
         words.say(isForAll ? "sheet.plainAndKey" : kinds.at(static_cast<std::size_t>(set.kind)));
}

/// Its title, if it has one, above what tells it from another of that title.
std::string listEntryOf(const DatedSet& dated, const Catalogue& words) {
  const std::string title = dated.set.title.empty() ? "" : dated.set.title + '\n';
  const std::string made = dated.made.empty() ? "" : " · " + excerpt(dated.made);
  return title + markAndKindOf(dated.set, words) + made;
}

/// Named by the set's mark, so that the files of two sets neither mix nor replace each other.
OutputFile fileOfSet(const HomeworkSet& set, Sheets sheets, const Catalogue& words) {
  const bool numbered =
      set.kind == HomeworkKind::Sheet && parseWhole(set.code, 0, std::numeric_limits<int>::max());
  const auto job = [set, sheets](const Controller& c, const Path& /*name*/) {
    if (set.kind != HomeworkKind::Moodle) return worksheetOf(set, sheets, c.words());
    FileJob bank = moodleBankOf(set, c.words());
    bank.finish = [finish = bank.finish, &notices = c.workspace.notices] {
      std::string bytes = finish();
      if (const std::optional<Message> advice = adviceOnBank(bytes)) notices.push_back({*advice});
      return bytes;
    };
    return bank;
  };
  return {.extension = set.kind == HomeworkKind::Moodle ? ".xml" : ".html",
          .stem = words.say(sheets == Sheets::Key ? "sheet.keyName" : "sheet.fileName") + '-' +
                  (numbered ? std::string(trimmed(set.code)) : set.mark),
          .job = job,
          .progressKey = set.kind == HomeworkKind::Moodle ? "sheet.progressQuestions"
                                                          : "sheet.progressPapers"};
}

enum class ShortKey : std::uint8_t { Html, Csv };

OutputFile shortKeyFileOf(const HomeworkSet& set, ShortKey form, const Catalogue& words) {
  const bool isCsv = form == ShortKey::Csv;
  const auto job = [set, isCsv](const Controller& c, const Path& /*name*/) {
    return FileJob::done(isCsv ? shortKeyCsv(set, c.words()) : shortKeyHtml(set, c.words()));
  };
  return {.extension = isCsv ? ".csv" : ".html",
          .stem = words.say("sheet.shortKeyName") + '-' + set.mark,
          .job = job};
}

/// Comes back to the set's dialog afterwards.
void saveFileOf(const Controller& c, const HomeworkSet& set, OutputFile file) {
  file.afterwards = [set](const Controller& later, const Path& /*name*/) {
    showingSet(set)(later);
  };
  exportFile(c, file);
}

std::vector<Item> saveButtonsOf(const Frame& f, const HomeworkSet& set) {
  const auto saving = [&](const char* key, Sheets sheets) {
    return f.command(key, [&set, sheets](const Controller& c) {
      saveFileOf(c, set, fileOfSet(set, sheets, c.words()));
    });
  };
  if (set.kind != HomeworkKind::Papers) return {saving("export.go", Sheets::Both)};
  return {saving("sheet.savePapers", Sheets::Papers), saving("sheet.saveKey", Sheets::Key)};
}

std::vector<Item> shortKeyButtonsOf(const Frame& f, const HomeworkSet& set) {
  const auto saving = [&](const char* key, ShortKey form) {
    return f.command(key, [&set, form](const Controller& c) {
      saveFileOf(c, set, shortKeyFileOf(set, form, c.words()));
    });
  };
  return {saving("sheet.saveShortKey", ShortKey::Html), saving("sheet.saveCsvKey", ShortKey::Csv)};
}

/// The window's own copy, which is added if it has none. It takes the latest title.
const DatedSet& remember(const Controller& c, const DatedSet& dated) {
  std::vector<DatedSet>& sets = c.window.homework.sets;
  const auto known = std::find_if(sets.begin(), sets.end(), [&dated](const DatedSet& other) {
    return other.set.isSameAs(dated.set);
  });
  if (known == sets.end()) return *sets.insert(sets.begin(), dated);
  if (!dated.set.title.empty()) known->set.title = dated.set.title;
  return *known;
}

void keepOnDevice(const Controller& c, const HomeworkSet& set, bool keeps) {
  const HomeworkShelf shelf(c.workspace.user());
  if (!keeps) return shelf.remove(set);
  const auto fault = failureOf([&] { shelf.keep(remember(c, datedNow(set))); });
  if (fault) c.workspace.notices.insert(c.workspace.notices.end(), {{{"sheet.notKept"}}, *fault});
}

void deleteSet(const Controller& c, const HomeworkSet& set) {
  keepOnDevice(c, set, false);
  std::erase_if(c.window.homework.sets,
                [&set](const DatedSet& other) { return other.set.isSameAs(set); });
  std::optional<ExerciseChoice>& choice = c.window.homework.choice;
  if (choice && choice->set.isSameAs(set)) choice.reset();
  showKeptHomework(c);
}

Popup setDialog(const HomeworkSet& set, bool isKept) {
  return [set, isKept, asksToDelete = false](const Frame& f) mutable {
    return dialog(f.gui, "homeworkSet", f.say("sheet.dialogTitle"), 760, [&](Stack& stack) {
      if (!set.title.empty()) stack.heading(set.title);
      stack.text(markAndKindOf(set, f.gui.words));
      stack.text(f.say(
          "sheet.setAbout",
          {{"seed", excerpt(set.code, 200)}, {"level", set.level}, {"count", set.perPaper()}}));
      if (!set.students.empty()) stack.text(f.say(summaryOf(set.students)));
      stack.row({f.command("sheet.choose", [&set](const Controller& c) { chooseFromSet(c, set); },
                           {true})});
      stack.row(saveButtonsOf(f, set));
      stack.row(shortKeyButtonsOf(f, set));
      if (bool keeps = isKept;
          checkRow(f.gui, "sheet.keep", stack.take(), f.say("sheet.keep"), keeps))
        f.post([set, keeps](const Controller& c) {
          keepOnDevice(c, set, keeps);
          showingSet(set)(c);
        });
      stack.text(f.say("sheet.keepAbout"), styles::small, f.theme().muted);
      // The second button appears beside the first, so that a double tap deletes nothing.
      std::vector<Item> buttons{
          f.command("sheet.kept", showKeptHomework),
          command(f.gui, "sheet.delete", [&] { asksToDelete = !asksToDelete; }, {asksToDelete})};
      if (asksToDelete)
        buttons.push_back(
            f.command("sheet.deleteSure", [&set](const Controller& c) { deleteSet(c, set); }));
      stack.row(buttons);
    });
  };
}

Action showingSet(const HomeworkSet& set) {
  return [set](const Controller& c) {
    c.show(setDialog(set, HomeworkShelf(c.workspace.user()).holds(set)));
  };
}

}  // namespace

void showKeptHomework(const Controller& c) {
  Notices faults;
  std::vector<DatedSet> sets = c.window.homework.sets;
  for (const DatedSet& kept : HomeworkShelf(c.workspace.user()).list(faults)) {
    if (!anyWhere(sets, [&kept](const DatedSet& known) { return known.set.isSameAs(kept.set); }))
      sets.push_back(kept);
  }
  c.show([sets, faults](const Frame& f) {
    return dialog(f.gui, "keptHomework", f.say("sheet.keptTitle"), 760, [&](Stack& stack) {
      stack.text(f.say("sheet.keptHere"));
      for (std::size_t index = 0; index < sets.size(); ++index) {
        const DatedSet& dated = sets[index];
        const std::string entry = listEntryOf(dated, f.gui.words);
        const Rect row = stack.take(wrappedButtonHeight(entry, stack.width), sizes::gap);
        if (wrappedButton(f.gui, "set" + std::to_string(index), row, entry))
          f.post(
              [dated](const Controller& later) { showingSet(remember(later, dated).set)(later); });
      }
      for (const Notice& fault : faults)
        stack.text(fault.in(f.gui.words), styles::small, f.theme().bad);
      stack.row({f.command("sheet.back", showing(homeworkDialog())),
                 f.command("sheet.openKey", openScene)});
    });
  });
}

void saveNewHomework(const Controller& c, const HomeworkSet& set) {
  const bool hasKey = set.kind == HomeworkKind::Papers;
  OutputFile file = fileOfSet(set, hasKey ? Sheets::Papers : Sheets::Both, c.words());
  file.afterwards = [set, hasKey](const Controller& later, const Path& name) {
    HomeworkForm& form = later.window.homework;
    remember(later, datedNow(set));
    if (form.keepsOnDevice) keepOnDevice(later, set, true);
    form.entries().code.clear();  // Or the next class would get the same exercises.
    if (!hasKey) return;
    // A browser may hold back a second download, so the set's own buttons are offered next.
    OutputFile key = fileOfSet(set, Sheets::Key, later.words());
    Path keyName = name.parent_path() / pathFromUtf8(key.stem + key.extension);
    if (keyName == name) keyName.replace_extension(".2.html");
    key.afterwards = [set, name](const Controller& last, const Path& saved) {
      last.toastSaved(toUtf8(name.filename()) + ", " + toUtf8(saved.filename()), 6);
      showingSet(set)(last);
    };
    writeOutput(later, key, keyName);
  };
  exportFile(c, file);
}

void openKey(const Controller& c, std::string_view html) {
  showingSet(remember(c, datedNow(setInKey(html))).set)(c);
}

}  // namespace raystep::app
