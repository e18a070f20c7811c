#include "methods/registry.h"
#include "toolkit/overlay.h"
#include "window/dialogs/dialogs.h"
#include "workspace/activities/variant.h"

namespace raystep::app {
namespace {

void drawMethodRow(const Frame& f, Stack& stack, const std::string& id) {
  const std::string when = f.say("method." + id + ".when");
  constexpr double compareWidth = 124;
  const double width = stack.width - compareWidth - sizes::gap - 2 * sizes::margin;
  const std::string name = f.say("method." + id + ".name");
  const double nameHeight = wrappedHeight(name, styles::body.bold(), width);
  Rect row = stack.take(nameHeight + wrappedHeight(when, styles::small, width) + 2 * sizes::gap,
                        sizes::gap);
  const bool current = f.editor().options().method == id;
  const Rect beside = row.cutRight(compareWidth, sizes::gap);
  const ButtonFrame frame = buttonFrame(f.gui, "method:" + id, row, {current});
  Rect inside = row.inset(sizes::margin, sizes::gap);
  f.gui.figure.paragraph(inside.cutTop(nameHeight).min(), width, name, styles::body.bold(),
                         frame.ink);
  f.gui.figure.paragraph(inside.min(), width, when, styles::small, frame.ink);
  if (!current && f.editor().can().comparison && methodNamed(id).can.comparison &&
      button(f.gui, "compare:" + id, beside, f.say("compare.with"), {f.shown.view.compare == id})) {
    f.closeAndPost([id](const Controller& c) { compareWith(c.workspace, id); });
  }
  if (!frame.clicked) return;
  f.closeAndPost([id](const Controller& c) {
    RunOptions options = c.editor().options();
    options.method = id;
    chooseOptions(c.workspace, options);
  });
}

}  // namespace

Popup methodDialog() {
  return [](const Frame& f) {
    return dialog(f.gui, "methods", f.say("methods.title"), 840, [&f](Stack& stack) {
      for (const Method& method : allMethods()) drawMethodRow(f, stack, method.id());
      stack.heading(f.say(otherMethodsPart));
      for (const BuiltInLesson& lesson : builtInLessons()) {
        if (std::string_view(lesson.part) == otherMethodsPart) lessonEntry(f, stack, lesson);
      }
    });
  };
}

}  // namespace raystep::app
