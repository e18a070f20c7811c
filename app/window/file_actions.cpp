#include "window/file_actions.h"

#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"
#include "toolkit/overlay.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/file_dialog.h"
#include "workspace/activities/checking.h"

namespace raystep::app {
namespace {

void saveTo(const Controller& c, const Path& path) {
  c.workspace.saveAs(path);
  c.toast({"toast.saved", {{"file", toUtf8(path.filename())}}});
}

void finishExport(const Controller& c, const Job& job, const Path& name, const Popup& next) {
  const std::string bytes = job.finish();
  Browser* const browser = c.host.browser();
  browser != nullptr ? browser->download(toUtf8(name), bytes) : saveBytes(name, bytes);
  c.toast({"toast.saved", {{"file", toUtf8(name.filename())}}});
  c.show(next);
}

/// Makes a part a frame, so that the window stays alive and closing it stops the rest.
Popup exportProgress(const Job& job, const Path& name, const Popup& next, std::size_t done) {
  return [=](const Frame& f) {
    const bool open = dialog(f.gui, "exporting", f.say("export.title"), 420, [&](Stack& stack) {
      stack.text(f.say("export.progress",
                       {{"done", std::to_string(done)}, {"count", std::to_string(job.parts)}}));
    });
    if (!open) return false;
    f.post([=](const Controller& c) {
      c.show({});
      job.make(done);
      done + 1 < job.parts ? c.show(exportProgress(job, name, next, done + 1))
                           : finishExport(c, job, name, next);
    });
    return true;
  };
}

void receiveClassList(const Controller& c, std::string_view bytes, const Path& name) {
  HomeworkForm& form = c.window.homework;
  form.students.clear();
  form.listFault = failureOf(
      [&] { about(toUtf8(name.filename()), [&] { form.students = readClassList(bytes); }); });
  c.show(homeworkDialog());
}

void receiveBytes(const Controller& c, std::string_view bytes, const Path& name) {
  if (c.window.awaited == Awaited::ClassList) return receiveClassList(c, bytes, name);
  const bool awaited = c.window.awaited == Awaited::Log;
  about(toUtf8(name), [&] {
    if (namesPicture(name)) {
      const std::optional<Notice> failure = failureOf([&] { c.workspace.addPicture(name, bytes); });
      if (!failure) return;
      // One that the open map does not name may be a map itself.
      if (failure->message.code != MessageCode::PictureNotNamed || !hasExtension(name, ".png"))
        throw UserError(failure->message);
    }
    if (const auto fragment = fragmentIn(bytes)) return c.workspace.openLink(readLink(*fragment));
    const auto isNoMap = [&] { return failureOf([&] { loadText(bytes, name); }).has_value(); };
    if (!namesMapForm(name) && (looksLikeRayLog(bytes) || (awaited && isNoMap()))) {
      checkLog(c.workspace, bytes);
      return c.memory.grid.viewport.reset();
    }
    c.workspace.openText(bytes, name);
    if (awaited) c.show(checkDialog());  // That was the map; the log is still to come.
  });
}

}  // namespace

void openScene(const Controller& c) {
  if (Browser* browser = c.host.browser()) return browser->pickFile();
  c.show(openDialog(c.workspace));
}

void saveSceneAs(const Controller& c) {
  if (Browser* browser = c.host.browser()) {
    const std::string name = c.workspace.suggestedName() + ".json";
    browser->download(name, writeSceneJson(c.editor().document()));
    c.workspace.markSaved();
    c.toast({"toast.saved", {{"file", name}}});
  } else {
    c.show(saveDialog(c.workspace,
                      {"dialog.saveTitle", ".json", c.workspace.suggestedName(), saveTo}));
  }
}

void saveOpenScene(const Controller& c) {
  const std::optional<Path> file = c.workspace.saveTarget();
  file ? saveTo(c, *file) : saveSceneAs(c);
}

void exportFile(const Controller& c, const OutputFile& file) {
  const auto write = [file](const Controller& later, const Path& name) {
    const Job job = file.job(later, name);  // Here a failure still reaches the save dialog.
    job.parts == 0 ? finishExport(later, job, name, file.next)
                   : later.show(exportProgress(job, name, file.next, 0));
  };
  if (c.host.browser() == nullptr)
    return c.show(saveDialog(c.workspace, {"export.title", file.extension, file.stem, write}));
  c.show({});
  write(c, pathFromUtf8(file.stem + file.extension));
}

void openPath(const Controller& c, const Path& path) {
  receiveBytes(c, loadBytes(path), absolutePath(path));
}

void receiveInput(const Controller& c, const FrameInput& input) {
  if (!input.dropped && !input.received) return;
  c.show({});
  if (input.dropped) return openPath(c, input.dropped->path);
  const Path& name = input.received->name;
  about(name.empty() ? c.words().say("file.clipboard") : toUtf8(name),
        [&] { receiveBytes(c, input.received->text, name); });
}

}  // namespace raystep::app
