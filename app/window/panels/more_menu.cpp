#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/board/board_panel.h"
#include "window/dialogs/dialogs.h"
#include "window/panels/panels.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

void drawOverflow(const Frame& f, Stack& stack) {
  std::vector<Item> items = bottomBar(f).overflow;
  for (Item& item : topBar(f).overflow) items.push_back(std::move(item));
  // These are used several times in a row, so they leave the menu open.
  const auto repeats = [](const Item& item) {
    return item.id == "strip" || item.id == "speed" || item.id.starts_with("zoom") ||
           item.id == "undo" || item.id == "redo";
  };
  const auto firstRepeating =
      std::stable_partition(items.begin(), items.end(), std::not_fn(repeats));
  menuRow(f, stack, {items.begin(), firstRepeating});
  menuRow(f, stack, {firstRepeating, items.end()}, false);
}

void drawPageTurning(const Frame& f, Stack& stack, const InLesson& lesson) {
  const auto draw = [&f, &lesson](const Rect& rect) {
    const auto page = slider(f.gui, "pageSlider", rect, static_cast<int>(lesson.pageIndex()),
                             static_cast<int>(lesson.lesson().pages.size()) - 1);
    if (page)
      f.post([page](const Controller& c) {
        c.workspace.doing<InLesson>()->turnTo(c.workspace, static_cast<std::size_t>(*page));
      });
  };
  stack.row({{"previousPage",
              "◀",
              f.does([](const Controller& c) { skip(c, -1); }),
              {.enabled = lesson.pageIndex() > 0}},
             {.id = "pageSlider", .width = 90, .stretch = 1, .draw = draw},
             {"nextPage",
              "▶",
              f.does([](const Controller& c) { skip(c, 1); }),
              {.enabled = !lesson.onLastPage()}}});
}

void drawScrubbing(const Frame& f, Stack& stack) {
  const std::size_t cursor = f.editor().cursor();
  const auto draw = [&f, cursor](const Rect& rect) {
    const auto index =
        slider(f.gui, "scrubber", rect, static_cast<int>(cursor), static_cast<int>(f.run().last()));
    if (index) f.post(goingTo(static_cast<std::size_t>(*index)));
  };
  const ButtonLook ahead{.enabled = cursor < f.run().last()};
  stack.row({{"first", "|◀", f.does(goingTo(0)), {.enabled = cursor > 0}},
             {.id = "scrubber", .width = 90, .stretch = 1, .draw = draw},
             {"last", "▶|", f.does(goingTo(f.run().last())), ahead},
             f.command(
                 "transport.nextIteration", [](const Controller& c) { skip(c, 1); }, ahead)});
}

void drawTeachingSwitches(const Frame& f, Stack& stack) {
  const auto togglePace = [](const Controller& c) {
    c.settings().cellPace = !c.settings().cellPace;
  };
  const auto diagram = [&f](const char* key, Diagram which) {
    return f.command(key, toggling(which), {f.shown.view.diagram == which});
  };
  const bool inLesson = f.workspace.doing<InLesson>() != nullptr;
  menuRow(f, stack,
          {f.command("presenter.askFirst", toggleAskFirst, {f.workspace.asksFirst, !inLesson}),
           f.command("view.cellPace", togglePace, {f.settings().cellPace})});
  menuRow(f, stack,
          {f.command("presenter.pin", togglePin, {editsOf(f.editor()).isPinned(f.editor())}),
           diagram("presenter.flow", Diagram::Recap),
           diagram("presenter.blankPage", Diagram::BlankPage)});
  menuRow(f, stack, tabItems(f));
}

void drawPresenting(const Frame& f, Stack& stack) {
  const auto resizing = [&f](int direction) {
    return f.does([direction](const Controller& c) { c.settings().stepTextSize(direction); });
  };
  const double size = f.settings().textSize;
  std::vector<Item> items{
      menuButton(f, "bar.lessons", lessonsMenu), menuButton(f, "bar.practice", practiceMenu),
      f.command("presenter.blank", [](const Controller& c) { c.window.blackedOut = true; })};
  if (f.workspace.activity().isGuided())
    items.push_back({"closeActivity", f.say("control.closeActivity"),
                     f.does([](const Controller& c) { c.workspace.endActivity(); })});
  menuRow(f, stack, items);
  menuRow(f, stack,
          {{"textSmaller", "A−", resizing(-1), {.enabled = size > 1}},
           {"textLarger", "A+", resizing(1), {.enabled = size < textSizes.back()}},
           {"language", "TR/EN", f.does(translate)}},
          false);
}

}  // namespace

Popup moreMenu(const Rect& anchor) {
  return [anchor](const Frame& f) {
    return dropDown(f.gui, "moreMenu", anchor.moved({-200, 0}), 520, [&f](Stack& stack) {
      drawOverflow(f, stack);
      if (f.window.presenting && !hasItemsInBar(f)) menuRow(f, stack, activityItems(f));
      if (const auto* lesson = f.workspace.doing<InLesson>();
          lesson != nullptr && !lesson->onDetour()) {
        drawPageTurning(f, stack, *lesson);
      } else if (!f.isLocked()) {
        drawScrubbing(f, stack);
      }
      if (!f.isLocked()) drawTeachingSwitches(f, stack);
      if (f.window.presenting) drawPresenting(f, stack);
      if (f.isLocked()) menuRow(f, stack, {toolItem(f, Tool::Highlighter, 0).item});
      stack.height -= sizes::gap;
    });
  };
}
}  // namespace raystep::app
