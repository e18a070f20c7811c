#include "ui/actions.h"

#include "formats/scene_json.h"
#include "formats/text_file.h"
#include "ui/file_dialog.h"
#include "workspace/edits.h"

namespace raystep::app {
namespace {

constexpr double turnDegrees = 5;
constexpr double cellsPerStride = 0.25;

void saveTo(Context& c, const Path& path) {
  c.desk.saveAs(path);
  c.toast({"toast.saved", {{"file", toUtf8(path.filename())}}});
}

}  // namespace

void stepForward(Context& c) {
  c.ui.playback.stop();
  c.workspace().next();
}

void stepBack(Context& c) {
  c.ui.playback.stop();
  c.workspace().back();
}

void setPresenting(Context& c, bool on) {
  if (c.ui.presenting == on) return;
  c.ui.presenting = on;
  c.host.setFullScreen(on);
}

void walkCamera(Context& c, int ahead, int right) {
  const Inputs& inputs = c.workspace().inputs();
  const Vec2 dir = c.camera().dir();
  const double stride = cellsPerStride * std::min(inputs.cellWidth, inputs.cellHeight);
  walk(c.workspace(), (dir * ahead + perpendicular(dir) * right) * stride);
}

void turnRay(Context& c, int direction) { turn(c.workspace(), direction * turnDegrees); }

void openScene(Context& c) {
  if (Browser* browser = c.host.browser()) return browser->pickFile();
  c.show(openDialog(c));
}

void saveSceneAs(Context& c) {
  if (Browser* browser = c.host.browser()) {
    browser->download(c.desk.suggestedName() + ".json", writeSceneJson(c.workspace().document()));
  } else {
    askWhereToSave(c, {"dialog.saveTitle", ".json", c.desk.suggestedName(), saveTo});
  }
}

void saveOpenScene(Context& c) {
  if (const std::optional<Path> file = c.desk.ownFile()) {
    c.attempt([&] { saveTo(c, *file); });
  } else {
    saveSceneAs(c);
  }
}

void exportFiles(Context& c, const OutputFiles& files) {
  const auto write = [files](Context& later, const Path& name) {
    const std::vector<Path> names = files.names(later, name);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::string bytes = files.bytes(later, name, i);
      Browser* const browser = later.host.browser();
      browser != nullptr ? browser->download(toUtf8(names[i]), bytes) : saveBytes(names[i], bytes);
    }
    const std::string last = names.size() == 1 ? "" : " … " + toUtf8(names.back().filename());
    later.toast({"toast.saved", {{"file", toUtf8(names.front().filename()) + last}}});
  };
  if (c.host.browser() == nullptr) {
    askWhereToSave(c, {"export.title", files.extension, files.stem, write, files.names});
    return;
  }
  c.show({});
  c.attempt([&] { write(c, pathFromUtf8(files.stem + files.extension)); });
}

void receiveInput(Context& c) {
  const FrameInput& input = c.gui.input;
  if (!input.dropped && !input.received) return;
  c.show({});
  c.attempt([&] {
    if (input.dropped) {
      c.desk.openFile(input.dropped->path);
    } else {
      about(c.say("file.clipboard"),
            [&] { c.desk.openText(input.received->text, input.received->name); });
    }
  });
}

}  // namespace raystep::app
