#include "window/homework/homework_dialog.h"

#include <utility>

#include "base/language/text.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/integer_field.h"
#include "window/file_actions.h"
#include "window/homework/paper_preview.h"

namespace raystep::app {
namespace {

Action changingForm(std::function<void(HomeworkForm&)> change) {
  return [change = std::move(change)](const Controller& c) { change(c.window.homework); };
}

/// A sheet shows its code, so a short one will do. The others need one that cannot be guessed.
void takeNewCode(HomeworkForm& form) {
  constexpr std::size_t shortCode = 8;
  form.entries().code =
      secretSeed().substr(0, form.kind == HomeworkKind::Sheet ? shortCode : std::string::npos);
}

HomeworkSpec homeworkOf(const HomeworkForm& form, int count, const Editor& open) {
  HomeworkSpec homework{.count = count,
                        .seed = form.entries().code,
                        .level = form.entries().level,
                        .kind = form.kind,
                        .title = form.title};
  if (form.usesOpenScene && open.run().onGrid() != nullptr) homework.scenes = {open.world().flat};
  if (form.kind == HomeworkKind::Papers) homework.students = form.students;
  return homework;
}

/// Closes the dialog first, as it would cover a refusal.
HomeworkSet setOfForm(const Controller& c, int count) {
  c.show({});
  return makeSet(homeworkOf(c.window.homework, count, c.editor()));
}

void drawHomeworkChoices(const Frame& f, Stack& stack) {
  const HomeworkForm& form = f.window.homework;
  const auto kind = [&](const char* key, HomeworkKind which) {
    return f.command(key, changingForm([which](HomeworkForm& changed) { changed.kind = which; }),
                     {form.kind == which});
  };
  stack.row({kind("sheet.plain", HomeworkKind::Sheet), kind("sheet.papers", HomeworkKind::Papers),
             kind("sheet.moodle", HomeworkKind::Moodle)});
  // As tall as the longest of the three, so that nothing moves when the kind changes.
  constexpr std::array aboutKeys{"sheet.about", "sheet.aboutPapers", "sheet.aboutMoodle"};
  double tallest = 0;
  for (const char* key : aboutKeys)
    tallest = std::max(tallest, wrappedHeight(f.say(key), styles::small, stack.width));
  const Rect about = stack.take(tallest, sizes::gap);
  f.gui.figure.paragraph(about.min(), about.width(),
                         f.say(aboutKeys.at(static_cast<std::size_t>(form.kind))), styles::small,
                         f.theme().text);
  const auto level = [&](const char* key, int number) {
    return f.command(
        key, changingForm([number](HomeworkForm& changed) { changed.entries().level = number; }),
        {form.entries().level == number});
  };
  stack.row({level("sheet.level1", 1), level("sheet.level2", 2), level("sheet.level3", 3)});
  if (f.run().onGrid() == nullptr) return;
  if (bool uses = form.usesOpenScene;
      checkRow(f.gui, "sheet.ownScene", stack.take(sizes::button, sizes::gap),
               f.say("sheet.ownScene"), uses))
    f.post(changingForm([uses](HomeworkForm& changed) { changed.usesOpenScene = uses; }));
}

/// What is wrong with the entries, or else what the list holds.
void drawHomeworkState(const Frame& f, Stack& stack, const std::optional<Notice>& fault) {
  const HomeworkForm& form = f.window.homework;
  std::vector<Message> state;
  if (form.kind == HomeworkKind::Papers)
    state.push_back(form.students.empty() ? Message{"sheet.noList"} : summaryOf(form.students));
  const double top = stack.height;
  stack.text(fault ? fault->in(f.gui.words) : f.gui.words.say(state), styles::small,
             fault ? f.theme().bad : f.theme().text);
  stack.height = std::max(stack.height, top + 2 * styles::small.lineHeight() + sizes::gap);
}

void drawHomeworkForm(const Frame& f, Stack& stack) {
  const HomeworkForm& form = f.window.homework;
  const bool papers = form.kind == HomeworkKind::Papers;
  drawHomeworkChoices(f, stack);
  if (const auto title =
          labelledField(stack, "sheet.titleField", form.title, Commit::OnEveryChange))
    f.post(changingForm([text = *title](HomeworkForm& changed) { changed.title = text; }));
  IntegerField count{"sheet.count", form.entries().count, 1, maxExercises};
  count.draw(f, stack);
  // A tap on another kind ends the typing too, and must not take the text with it.
  const auto kind = static_cast<std::size_t>(form.kind);
  if (count.text != form.entries().count)
    f.post(changingForm([kind, text = count.text](HomeworkForm& changed) {
      changed.byKind.at(kind).count = text;
    }));
  if (const auto code = labelledField(stack, "sheet.seedField", form.entries().code))
    f.post(changingForm(
        [kind, text = *code](HomeworkForm& changed) { changed.byKind.at(kind).code = text; }));
  stack.row({f.command("sheet.pasteList", [](const Controller& c) { c.host.requestPaste(); },
                       {.enabled = papers}),
             f.command("sheet.chooseList", openScene, {.enabled = papers}),
             f.command("list.check", showing(classListDialog()),
                       {.enabled = papers && !form.list.rows.empty()})});
  const std::optional<Notice> titleFault = failureOf([&form] { checkedTitle(form.title); });
  const std::optional<Notice> fault = !count.value() ? Notice{count.fault()}
                                      : titleFault   ? titleFault
                                      : papers       ? form.listFault
                                                     : std::nullopt;
  drawHomeworkState(f, stack, fault);
  if (bool keeps = form.keepsOnDevice; checkRow(
          f.gui, "sheet.keep", stack.take(sizes::button, sizes::gap), f.say("sheet.keep"), keeps))
    f.post(changingForm([keeps](HomeworkForm& changed) { changed.keepsOnDevice = keeps; }));
  const bool complete = count.value() && !titleFault && (!papers || !form.students.empty());
  const int exercises = count.value().value_or(1);
  const auto preview = [exercises](const Controller& c) {
    c.show(paperPreview(setOfForm(c, exercises)));
  };
  const auto save = [exercises](const Controller& c) {
    saveNewHomework(c, setOfForm(c, exercises));
  };
  stack.row({f.command("sheet.kept", showKeptHomework),
             f.command("sheet.newCode", changingForm(takeNewCode)),
             atRight(f.command("sheet.preview", preview,
                               {.enabled = complete && form.kind != HomeworkKind::Moodle})),
             f.command(papers ? "sheet.saveBoth" : "export.go", save, {true, complete})});
}

}  // namespace

Popup homeworkDialog() {
  return [](const Frame& f) {
    const HomeworkForm& form = f.window.homework;
    const Awaited awaited = form.kind == HomeworkKind::Papers ? Awaited::ClassList : Awaited::Scene;
    if (f.window.awaited != awaited)
      f.post([awaited](const Controller& c) { c.window.awaited = awaited; });
    if (trimmed(form.entries().code).empty()) {
      f.post(changingForm(takeNewCode));
      f.gui.redraw();
    }
    return dialog(f.gui, "worksheet", f.say("sheet.dialogTitle"), 800,
                  [&f](Stack& stack) { drawHomeworkForm(f, stack); });
  };
}

}  // namespace raystep::app
