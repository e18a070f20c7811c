#include "base/language/text.h"
#include "base/system/files.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/file_actions.h"
#include "window/lesson_editor/editor_dialogs.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/making_lesson.h"
#include "workspace/sharing.h"
#include "workspace/stored/lesson_shelf.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

constexpr std::size_t pagesInSight = 7;

std::string titleOf(const Frame& f, const LocalText& title) {
  return title == LocalText{} ? f.say("lessonEditor.untitled")
                              : excerpt(title.in(f.workspace.language()), 60);
}

/// Then shows the page that has become the current one.
Action changingPages(std::function<void(LessonEditor&)> change) {
  return [change = std::move(change)](const Controller& c) { changePages(c.workspace, change); };
}

void drawPageList(const Frame& f, Stack& stack, const LessonEditor::State& state) {
  const Rect list = stack.take(pagesInSight * sizes::button, sizes::gap);
  f.gui.figure.box(list, 6, {}, {f.theme().border});
  if (state.pages.empty())
    f.gui.figure.paragraph(list.inset(sizes::margin).min(), list.width() - 2 * sizes::margin,
                           f.say("lessonEditor.noPages"), styles::small, f.theme().muted);
  scrollStack(f.gui, "pageList", list.inset(1), {2, 0}, [&](Stack& rows) {
    for (std::size_t index = 0; index < state.pages.size(); ++index) {
      const LessonPage& page = state.pages[index].page;
      if (listRow(f.gui, "page" + std::to_string(index), rows.take(),
                  std::to_string(index + 1) + ". " +
                      excerpt((page.title != LocalText{}  ? page.title
                               : page.text != LocalText{} ? page.text
                                                          : page.after)
                                  .in(f.workspace.language()),
                              90),
                  page.question ? "?" : "", {index == state.current}))
        f.post([index](const Controller& c) { showMadePage(c.workspace, index); });
    }
  });
}

std::string detailOfShelved(const Frame& f, const ShelvedLesson& lesson) {
  if (lesson.readability == Readability::Damaged) return {};
  if (lesson.readability == Readability::Newer) return f.say("dialog.newer");
  return f.say("lessonEditor.pageCount", {{"count", lesson.pages}});
}

void drawShelved(const Frame& f, Stack& stack, const ShelvedLesson& lesson,
                 std::optional<Path>& doomed) {
  Rect row = stack.take(sizes::button, 2);
  const std::string id = toUtf8(lesson.folder.filename());
  const bool inUse = f.workspace.lessonEditor() != nullptr &&
                     f.workspace.lessonEditor()->folder() == lesson.folder;
  const bool asked = doomed == lesson.folder;
  // The question's button is not where the first was, so that a double click deletes nothing.
  const Rect first = row.cutRight(110, sizes::gap);
  if (button(f.gui, "delete:" + id, first,
             f.say(asked ? "lessonEditor.keep" : "lessonEditor.delete"), {.enabled = !inUse}))
    doomed = asked ? std::nullopt : std::optional(lesson.folder);
  if (asked && button(f.gui, "reallyDelete:" + id, row.cutRight(170, sizes::gap),
                      f.say("lessonEditor.deleteForGood"), {true})) {
    f.post([folder = lesson.folder](const Controller& c) {
      removeFolder(folder);
      c.show(shelfDialog(c.workspace));
    });
  }
  const bool damaged = lesson.readability == Readability::Damaged;
  const std::string name = damaged ? f.say("lessonEditor.damaged") : titleOf(f, lesson.title);
  if (!listRow(f.gui, "shelved:" + id, row, name, detailOfShelved(f, lesson), {inUse})) return;
  f.closeAndPost([folder = lesson.folder](const Controller& c) {
    c.workspace.setLessonEditor(std::nullopt);
    c.workspace.setLessonEditor(c.workspace.shelf().take(folder));
    showMadePage(c.workspace, 0);
  });
}

}  // namespace

void saveLessonFile(const Controller& c) {
  const std::shared_ptr<const Lesson> lesson = c.workspace.making()->lessonAtHand();
  if (!lesson) return;
  requireChoices(*lesson);
  exportFile(c, {".json", sharedName(c.workspace),
                 [lesson](const Controller& /*later*/, const Path& /*name*/) {
                   return FileJob::done(writeLessonJson(*lesson));
                 }});
}

void setIn(LocalText& text, Language language, const std::string& typed) {
  (language == Language::Turkish ? text.turkish : text.english) = typed;
}

Popup shelfDialog(const Workspace& workspace) {
  return
      [shelf = workspace.shelf().list(), doomed = std::optional<Path>()](const Frame& f) mutable {
        return dialog(f.gui, "shelf", f.say("lessonEditor.title"), 680, [&](Stack& stack) {
          const auto starting = [](bool copy) {
            return [copy](const Controller& c) {
              c.show({});
              startMaking(c.workspace, copy);
            };
          };
          stack.text(f.say("lessonEditor.about"));
          stack.row({f.command("lessonEditor.new", starting(false), {true}),
                     f.command("lessonEditor.copy", starting(true),
                               {.enabled = f.workspace.doing<InLesson>() != nullptr})});
          if (!shelf.empty()) stack.heading(f.say("lessonEditor.yours"));
          for (const ShelvedLesson& lesson : shelf) drawShelved(f, stack, lesson, doomed);
        });
      };
}

Popup pagesDialog() {
  return [](const Frame& f) {
    const LessonEditor* lessonEditor = f.workspace.lessonEditor();
    return lessonEditor != nullptr &&
           dialog(f.gui, "pages", f.say("lessonEditor.pagesTitle"), 760, [&](Stack& stack) {
             const LessonEditor::State& state = lessonEditor->state();
             const Language language = f.workspace.language();
             const ButtonLook ifAny{.enabled = !state.pages.empty()};
             if (const auto typed =
                     labelledField(stack, "lessonEditor.lessonTitle", state.title.in(language),
                                   Commit::OnEveryChange)) {
               f.post([language, text = *typed](const Controller& c) {
                 c.workspace.lessonEditor()->change(
                     [&](LessonEditor::State& edited) { setIn(edited.title, language, text); },
                     "title" + std::string(codeOf(language)));
               });
             }
             drawPageList(f, stack, state);
             stack.row(
                 {{"lessonEditor:up",
                   "↑",
                   f.does(changingPages([](LessonEditor& edited) { edited.move(-1); })),
                   {.enabled = state.current > 0}},
                  {"lessonEditor:down",
                   "↓",
                   f.does(changingPages([](LessonEditor& edited) { edited.move(1); })),
                   {.enabled = state.current + 1 < state.pages.size()}},
                  f.command("lessonEditor.edit", showing(pageDialog(language)), ifAny),
                  f.command("lessonEditor.duplicate", changingPages([](LessonEditor& edited) {
                              edited.insert(*edited.current());
                            }),
                            ifAny),
                  f.command("lessonEditor.delete", changingPages(&LessonEditor::remove), ifAny),
                  {"lessonEditor:undo",
                   "↶",
                   f.does(changingPages(&LessonEditor::undo)),
                   {false, lessonEditor->canUndo(), styles::title},
                   -1},
                  {"lessonEditor:redo",
                   "↷",
                   f.does(changingPages(&LessonEditor::redo)),
                   {false, lessonEditor->canRedo(), styles::title}}});
             const auto tryIt = [](const Controller& c) {
               c.show({});
               tryMadeLesson(c.workspace);
             };
             stack.row({f.command("lessonEditor.try", tryIt, {true, ifAny.enabled}),
                        f.command("lessonEditor.save", saveLessonFile, ifAny)});
           });
  };
}

}  // namespace raystep::app
