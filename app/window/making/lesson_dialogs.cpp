#include "base/language/text.h"
#include "base/system/files.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/file_actions.h"
#include "window/making/making_dialogs.h"
#include "workspace/activities/making.h"
#include "workspace/stored/lesson_shelf.h"

namespace raystep::app {
namespace {

constexpr std::size_t pagesInSight = 7;

std::string titleOf(const Frame& f, const LocalText& title) {
  return title == LocalText{} ? f.say("making.untitled")
                              : excerpt(title.in(f.workspace.language()), 60);
}

/// Then shows the page that has become the current one.
Action changingPages(std::function<void(LessonEditor&)> change) {
  return [change = std::move(change)](const Controller& c) {
    LessonEditor& making = *c.workspace.making();
    change(making);
    if (making.current() != nullptr) showMadePage(c.workspace, making.state().current);
  };
}

void saveLessonFile(const Controller& c) {
  exportFile(c, {".json", c.words().say("making.fileName"),
                 [](const Controller& later, const Path& /*name*/) {
                   return Job::done(writeLessonJson(later.workspace.making()->lesson()));
                 }});
}

void drawPageList(const Frame& f, Stack& stack, const LessonEditor::State& state) {
  const Rect list = stack.take(pagesInSight * sizes::button, sizes::gap);
  f.gui.figure.box(list, 6, {}, {f.theme().border});
  if (state.pages.empty())
    f.gui.figure.paragraph(list.inset(sizes::margin).min(), list.width() - 2 * sizes::margin,
                           f.say("making.noPages"), styles::small, f.theme().muted);
  scrollStack(f.gui, "pageList", list.inset(1), {2, 0}, [&](Stack& rows) {
    for (std::size_t index = 0; index < state.pages.size(); ++index) {
      const LessonPage& page = state.pages[index].page;
      if (listRow(
              f.gui, "page" + std::to_string(index), rows.take(),
              std::to_string(index + 1) + ". " + excerpt(page.text.in(f.workspace.language()), 90),
              page.question ? "?" : "", {index == state.current}))
        f.post([index](const Controller& c) { showMadePage(c.workspace, index); });
    }
  });
}

void drawShelved(const Frame& f, Stack& stack, const ShelvedLesson& lesson,
                 std::optional<Path>& doomed) {
  Rect row = stack.take(sizes::button, 2);
  const std::string id = toUtf8(lesson.folder.filename());
  const bool inUse =
      f.workspace.making() != nullptr && f.workspace.making()->folder() == lesson.folder;
  const bool asked = doomed == lesson.folder;
  // The question's button is not where the first was, so that a double click deletes nothing.
  const Rect first = row.cutRight(110, sizes::gap);
  if (button(f.gui, "delete:" + id, first, f.say(asked ? "making.keep" : "making.delete"),
             {.enabled = !inUse}))
    doomed = asked ? std::nullopt : std::optional(lesson.folder);
  if (asked && button(f.gui, "reallyDelete:" + id, row.cutRight(170, sizes::gap),
                      f.say("making.deleteForGood"), {true})) {
    f.post([folder = lesson.folder](const Controller& c) {
      removeFolder(folder);
      c.show(shelfDialog(c.workspace));
    });
  }
  if (!listRow(f.gui, "shelved:" + id, row, titleOf(f, lesson.title),
               f.say("making.pageCount", {{"count", std::to_string(lesson.pages)}}), {inUse}))
    return;
  f.post([folder = lesson.folder](const Controller& c) {
    c.show({});
    c.workspace.setMaking(std::nullopt);
    c.workspace.setMaking(takeFromShelf(folder));
    showMadePage(c.workspace, 0);
  });
}

}  // namespace

void setIn(LocalText& text, Language language, const std::string& typed) {
  std::string& own = language == Language::Turkish ? text.turkish : text.english;
  std::string& other = language == Language::Turkish ? text.english : text.turkish;
  if (other == own) other.clear();
  own = typed;
}

Popup shelfDialog(const Workspace& workspace) {
  return [shelf = listShelf(workspace.shelfFolder()),
          doomed = std::optional<Path>()](const Frame& f) mutable {
    return dialog(f.gui, "shelf", f.say("making.title"), 680, [&](Stack& stack) {
      const auto starting = [](bool copy) {
        return [copy](const Controller& c) {
          c.show({});
          startMaking(c.workspace, copy);
        };
      };
      stack.text(f.say("making.about"));
      stack.row({f.command("making.new", starting(false), {true}),
                 f.command("making.copy", starting(true),
                           {.enabled = f.workspace.doing<InLesson>() != nullptr})});
      if (!shelf.empty()) stack.heading(f.say("making.yours"));
      for (const ShelvedLesson& lesson : shelf) drawShelved(f, stack, lesson, doomed);
    });
  };
}

Popup pagesDialog() {
  return [](const Frame& f) {
    const LessonEditor* making = f.workspace.making();
    return making != nullptr &&
           dialog(f.gui, "pages", f.say("making.pagesTitle"), 760, [&](Stack& stack) {
             const LessonEditor::State& state = making->state();
             const Language language = f.workspace.language();
             const ButtonLook ifAny{.enabled = !state.pages.empty()};
             if (const auto typed =
                     labelledField(stack, "making.lessonTitle", state.title.in(language))) {
               f.post([language, text = *typed](const Controller& c) {
                 c.workspace.making()->change(
                     [&](LessonEditor::State& own) { setIn(own.title, language, text); });
               });
             }
             drawPageList(f, stack, state);
             stack.row({{"making:up",
                         "↑",
                         f.does(changingPages([](LessonEditor& own) { own.move(-1); })),
                         {.enabled = state.current > 0}},
                        {"making:down",
                         "↓",
                         f.does(changingPages([](LessonEditor& own) { own.move(1); })),
                         {.enabled = state.current + 1 < state.pages.size()}},
                        f.command("making.edit", showing(pageDialog(language)), ifAny),
                        f.command("making.duplicate", changingPages([](LessonEditor& own) {
                                    own.insert(*own.current());
                                  }),
                                  ifAny),
                        f.command("making.delete", changingPages(&LessonEditor::remove), ifAny),
                        {"making:undo",
                         "↶",
                         f.does(changingPages(&LessonEditor::undo)),
                         {false, making->canUndo(), styles::title},
                         -1},
                        {"making:redo",
                         "↷",
                         f.does(changingPages(&LessonEditor::redo)),
                         {false, making->canRedo(), styles::title}}});
             const auto tryIt = [](const Controller& c) {
               c.show({});
               tryMadeLesson(c.workspace);
             };
             stack.row({f.command("making.try", tryIt, {true, ifAny.enabled}),
                        f.command("making.save", saveLessonFile, ifAny)});
           });
  };
}

}  // namespace raystep::app
