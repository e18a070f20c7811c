#include "window/file_actions.h"

#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"
#include "toolkit/overlay.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/file_dialog.h"
#include "workspace/activities/checking.h"
#include "workspace/activities/conduct.h"

namespace raystep::app {
namespace {

void saveTo(const Controller& c, const Path& path) {
  c.workspace.saveAs(path);
  c.toast({"toast.saved", {{"file", toUtf8(path.filename())}}});
}

void writeOutputFile(const Controller& c, const OutputFiles& files, const Path& name,
                     std::size_t index) {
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
Popup exportProgress(const OutputFiles& files, const Path& name, std::size_t done,
                     std::size_t count) {
  return [=](const Frame& f) {
    const bool open = dialog(f.gui, "exporting", f.say("export.title"), 420, [&](Stack& stack) {
      stack.text(f.say("export.progress",
                       {{"done", std::to_string(done)}, {"count", std::to_string(count)}}));
    });
    if (!open) return false;
    f.post([=](const Controller& c) {
      c.show({});
      writeOutputFile(c, files, name, done);
      if (done + 1 < count) c.show(exportProgress(files, name, done + 1, count));
    });
    return true;
  };
}

void receiveBytes(const Controller& c, std::string_view bytes, const Path& name) {
  const bool awaited = c.window.awaitsLog;
  about(toUtf8(name), [&] {
    if (namesPicture(name)) return c.workspace.addPicture(name, bytes);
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
    browser->download(c.workspace.suggestedName() + ".json", writeSceneJson(c.editor().document()));
  } else {
    c.show(saveDialog(c.workspace,
                      {"dialog.saveTitle", ".json", c.workspace.suggestedName(), saveTo}));
  }
}

void saveOpenScene(const Controller& c) {
  const std::optional<Path> file = c.workspace.ownFile();
  file ? saveTo(c, *file) : saveSceneAs(c);
}

void exportFiles(const Controller& c, const OutputFiles& files) {
  const auto write = [files](const Controller& later, const Path& name) {
    const std::size_t count = files.names(later, name).size();
    writeOutputFile(later, files, name, 0);  // Here a failure still reaches the save dialog.
    if (count > 1) later.show(exportProgress(files, name, 1, count));
  };
  if (c.host.browser() == nullptr) {
    return c.show(
        saveDialog(c.workspace, {"export.title", files.extension, files.stem, write, files.names}));
  }
  c.show({});
  write(c, pathFromUtf8(files.stem + files.extension));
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
