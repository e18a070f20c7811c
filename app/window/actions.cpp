#include "window/actions.h"

#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"
#include "toolkit/overlay.h"
#include "window/dialogs/file_dialog.h"
#include "window/panels.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

constexpr double turnDegrees = 5;
constexpr double cellsPerStride = 0.25;

void saveTo(Context& c, const Path& path) {
  c.workspace.saveAs(path);
  c.toast({"toast.saved", {{"file", toUtf8(path.filename())}}});
}

void writeOutputFile(Context& c, const OutputFiles& files, const Path& name, std::size_t index) {
  const std::vector<Path> names = files.names(c, name);
  const std::string bytes = files.bytes(c, name, index);
  Browser* const browser = c.host.browser();
  browser != nullptr ? browser->download(toUtf8(names[index]), bytes)
                     : saveBytes(names[index], bytes);
  if (index + 1 < names.size()) return;
  const std::string last = names.size() == 1 ? "" : " … " + toUtf8(names.back().filename());
  c.toast({"toast.saved", {{"file", toUtf8(names.front().filename()) + last}}});
}

/// Writes a file a frame, so that the window stays alive and closing it stops the rest.
Popup exportProgress(const OutputFiles& files, const Path& name, std::size_t count) {
  return [files, name, count, done = std::size_t{1}](Context& c) mutable {
    const bool open = dialog(c.gui, "exporting", c.say("export.title"), 420, [&](Stack& stack) {
      stack.text(c.say("export.progress",
                       {{"done", std::to_string(done)}, {"count", std::to_string(count)}}));
    });
    c.gui.redraw();
    return open && c.attempt([&] { writeOutputFile(c, files, name, done); }) && ++done < count;
  };
}

void receiveBytes(Context& c, std::string_view bytes, const Path& name) {
  const bool awaited = c.ui.study.awaitsLog;
  about(toUtf8(name), [&] {
    const auto isNoMap = [&] { return failureOf([&] { loadText(bytes, name); }).has_value(); };
    if (!namesMapForm(name) && (looksLikeRayLog(bytes) || (awaited && isNoMap())))
      return checkLog(c, bytes);
    c.workspace.openText(bytes, name);
    if (awaited) c.show(checkDialog());  // That was the map; the log is still to come.
  });
}

}  // namespace

bool canStepForward(const Context& c) {
  const std::optional<LessonRun>& lesson = c.workspace.lesson();
  return !c.editor().atEnd() || (lesson && !lesson->onLastPage()) ||
         (c.ui.study.quiz && c.ui.study.quiz->feedback());
}

bool canStepBack(const Context& c) {
  return c.editor().cursor() > 0 || (c.workspace.lesson() && c.workspace.lesson()->pageIndex > 0);
}

void stepForward(Context& c) {
  c.ui.playback.stop();
  Editor& editor = c.editor();
  const std::optional<LessonRun>& lesson = c.workspace.lesson();
  if (c.ui.study.quiz) return c.ui.study.quiz->forward(editor);
  if (lesson && editor.cursor() >= lesson->page().stop.in(editor.trace())) {
    if (!lesson->onLastPage()) {
      c.attempt([&] { c.workspace.turnToPage(lesson->pageIndex + 1); });
      return;
    }
    c.toast({"lesson.finished"});
  }
  editor.next();
}

void stepBack(Context& c) {
  c.ui.playback.stop();
  Editor& editor = c.editor();
  const std::optional<LessonRun>& lesson = c.workspace.lesson();
  if (!lesson || lesson->pageIndex == 0 ||
      editor.cursor() > lesson->page().start.in(editor.trace())) {
    editor.back();
  } else if (c.attempt([&] { c.workspace.turnToPage(lesson->pageIndex - 1); })) {
    editor.goTo(lesson->page().stop.in(editor.trace()));
  }
}

void setPresenting(Context& c, bool on) {
  if (c.ui.presenting == on) return;
  c.ui.presenting = on;
  c.host.setFullScreen(on);
}

void walkCamera(Context& c, int ahead, int right) {
  const Inputs& inputs = c.editor().inputs();
  const Vec2 dir = c.camera().dir();
  const double stride = cellsPerStride * std::min(inputs.cellWidth, inputs.cellHeight);
  walk(c.editor(), (dir * ahead + perpendicular(dir) * right) * stride);
}

void turnRay(Context& c, int direction) { turn(c.editor(), direction * turnDegrees); }

void openScene(Context& c) {
  if (Browser* browser = c.host.browser()) return browser->pickFile();
  c.show(openDialog(c));
}

void saveSceneAs(Context& c) {
  if (Browser* browser = c.host.browser()) {
    browser->download(c.workspace.suggestedName() + ".json", writeSceneJson(c.editor().document()));
  } else {
    askWhereToSave(c, {"dialog.saveTitle", ".json", c.workspace.suggestedName(), saveTo});
  }
}

void saveOpenScene(Context& c) {
  if (const std::optional<Path> file = c.workspace.ownFile()) {
    c.attempt([&] { saveTo(c, *file); });
  } else {
    saveSceneAs(c);
  }
}

void exportFiles(Context& c, const OutputFiles& files) {
  const auto write = [files](Context& later, const Path& name) {
    const std::size_t count = files.names(later, name).size();
    writeOutputFile(later, files, name, 0);  // Here a failure still reaches the save dialog.
    if (count > 1) later.show(exportProgress(files, name, count));
  };
  if (c.host.browser() == nullptr) {
    askWhereToSave(c, {"export.title", files.extension, files.stem, write, files.names});
    return;
  }
  c.show({});
  c.attempt([&] { write(c, pathFromUtf8(files.stem + files.extension)); });
}

void openPath(Context& c, const Path& path) {
  receiveBytes(c, loadBytes(path), absolutePath(path));
}

void receiveInput(Context& c) {
  const FrameInput& input = c.gui.input;
  if (!input.dropped && !input.received) return;
  c.show({});
  c.attempt([&] {
    if (input.dropped) return openPath(c, input.dropped->path);
    const Path& name = input.received->name;
    about(name.empty() ? c.say("file.clipboard") : toUtf8(name),
          [&] { receiveBytes(c, input.received->text, name); });
  });
}

}  // namespace raystep::app
