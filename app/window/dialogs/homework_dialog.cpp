#include <chrono>
#include <limits>
#include <utility>

#include "base/language/text.h"
#include "teaching/worksheets/moodle.h"
#include "teaching/worksheets/worksheet.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/whole_field.h"
#include "window/file_actions.h"

namespace raystep::app {
namespace {

using FormKind = HomeworkForm::Kind;

Action changingForm(std::function<void(HomeworkForm&)> change) {
  return [change = std::move(change)](const Controller& c) { change(c.window.homework); };
}

/// A sheet shows its seed, so a short one will do. A class's papers need one that cannot be
/// guessed.
std::string freshSeed(FormKind kind) {
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(
                           std::chrono::system_clock::now().time_since_epoch())
                           .count();
  return kind == FormKind::Sheet ? std::to_string(seconds % 9000 + 1000) : secretSeed();
}

Action savingHomework(int count, Sheets sheets) {
  return [=](const Controller& c) {
    const HomeworkForm& form = c.window.homework;
    Homework homework{count, form.seed, form.levels.at(static_cast<std::size_t>(form.kind))};
    if (form.ownScene) homework.scenes = {c.editor().scene()};
    if (form.kind == FormKind::Papers) homework.students = form.students;
    const bool moodle = form.kind == FormKind::Moodle;
    const bool numbered =
        form.kind == FormKind::Sheet && parseWhole(form.seed, 0, std::numeric_limits<int>::max());
    exportFile(c, {moodle ? ".xml" : ".html",
                   c.words().say(sheets == Sheets::Key ? "sheet.keyName" : "sheet.fileName") +
                       (numbered ? '-' + std::string(trimmed(form.seed)) : ""),
                   [=](const Controller& later, const Path& /*name*/) {
                     return moodle ? moodleBankOf(homework, later.words())
                                   : worksheetOf(homework, sheets, later.words());
                   },
                   form.kind == FormKind::Papers ? homeworkDialog() : Popup()});
  };
}

std::string classListState(const Frame& f) {
  const HomeworkForm& form = f.window.homework;
  if (form.listFault) return form.listFault->in(f.gui.words);
  if (form.students.empty()) return f.say("sheet.noList");
  const auto shown = [](const Student& student) {
    return excerpt(student.number + ' ' + student.name);
  };
  return f.say("sheet.listRead", {{"count", std::to_string(form.students.size())},
                                  {"first", shown(form.students.front())},
                                  {"last", shown(form.students.back())}});
}

void drawHomeworkChoices(const Frame& f, Stack& stack) {
  const HomeworkForm& form = f.window.homework;
  const auto kindIndex = static_cast<std::size_t>(form.kind);
  const auto kind = [&](const char* key, FormKind which) {
    return f.command(key, changingForm([which](HomeworkForm& own) {
                       if (std::exchange(own.kind, which) != which) own.seed = freshSeed(which);
                     }),
                     {form.kind == which});
  };
  stack.row({kind("sheet.plain", FormKind::Sheet), kind("sheet.papers", FormKind::Papers),
             kind("sheet.moodle", FormKind::Moodle)});
  const Rect about = stack.take(3 * styles::small.lineHeight(), sizes::gap);
  f.gui.figure.paragraph(
      about.min(), about.width(),
      f.say(std::array{"sheet.about", "sheet.aboutPapers", "sheet.aboutMoodle"}.at(kindIndex)),
      styles::small, f.theme().text);
  const auto level = [&](const char* key, int number) {
    return f.command(key,
                     changingForm([=](HomeworkForm& own) { own.levels.at(kindIndex) = number; }),
                     {form.levels.at(kindIndex) == number});
  };
  stack.row({level("sheet.level1", 1), level("sheet.level2", 2), level("sheet.level3", 3)});
  if (bool own = form.ownScene;
      checkRow(f.gui, "sheet.ownScene", stack.take(sizes::button, sizes::gap),
               f.say("sheet.ownScene"), own))
    f.post(changingForm([own](HomeworkForm& changed) { changed.ownScene = own; }));
}

void drawHomeworkForm(const Frame& f, Stack& stack) {
  const HomeworkForm& form = f.window.homework;
  const auto kindIndex = static_cast<std::size_t>(form.kind);
  const bool papers = form.kind == FormKind::Papers;
  drawHomeworkChoices(f, stack);
  WholeField count{"sheet.count", form.counts.at(kindIndex), 1, maxExercises};
  count.draw(f, stack);
  if (count.text != form.counts.at(kindIndex))
    f.post(changingForm(
        [kindIndex, text = count.text](HomeworkForm& own) { own.counts.at(kindIndex) = text; }));
  if (const auto seed = labelledField(stack, "sheet.seedField", form.seed))
    f.post(changingForm([text = *seed](HomeworkForm& own) { own.seed = text; }));
  stack.row({f.command("sheet.pasteList", [](const Controller& c) { c.host.requestPaste(); },
                       {.enabled = papers}),
             f.command("sheet.chooseList", openScene, {.enabled = papers})});
  const Rect message = stack.take(3 * styles::small.lineHeight());
  f.gui.figure.paragraph(message.min(), message.width(),
                         !count.value() ? f.gui.words.say(count.fault())
                         : papers       ? classListState(f)
                                        : "",
                         styles::small,
                         !count.value() || form.listFault ? f.theme().bad : f.theme().text);
  const ButtonLook look{true, count.value() && (!papers || !form.students.empty())};
  const auto saving = [&](const char* key, Sheets sheets) {
    return f.command(key, savingHomework(count.value().value_or(1), sheets), look);
  };
  std::vector<Item> buttons = papers ? std::vector{saving("sheet.savePapers", Sheets::Papers),
                                                   saving("sheet.saveKey", Sheets::Key)}
                                     : std::vector{saving("export.go", Sheets::Both)};
  buttons[0].gapBefore = -1;
  stack.row(buttons);
}

}  // namespace

Popup homeworkDialog() {
  return [](const Frame& f) {
    const HomeworkForm& form = f.window.homework;
    const Awaited awaited = form.kind == FormKind::Papers ? Awaited::ClassList : Awaited::Scene;
    if (f.window.awaited != awaited)
      f.post([awaited](const Controller& c) { c.window.awaited = awaited; });
    if (form.seed.empty())
      f.post(changingForm([](HomeworkForm& own) { own.seed = freshSeed(own.kind); }));
    return dialog(f.gui, "worksheet", f.say("sheet.dialogTitle"), 760,
                  [&f](Stack& stack) { drawHomeworkForm(f, stack); });
  };
}

}  // namespace raystep::app
