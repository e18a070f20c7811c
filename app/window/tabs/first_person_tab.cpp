#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/grid/grid.h"
#include "window/tabs/tabs.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/voxel_edits.h"

namespace raystep::app {
namespace {

constexpr double padButton = 44;
constexpr Vec2 padSize{4 * padButton + 3 * 4, 3 * sizes::button + 2 * 4};

void pickColumnIn(const Frame& f, const std::vector<Rect>& screens, const Response& response) {
  const RunOptions& options = f.editor().options();
  const int width = options.lens.screen.x;
  const FrameInput& input = f.gui.input;
  const Rect& screen = screens.front().contains(input.pressedAt) ? screens.front() : screens.back();
  std::optional<double> wanted;
  if (response.held) wanted = (input.pointer.x - screen.left) / screen.width() * width;
  if (response.arrow.x != 0) wanted = options.column.value_or(width / 2) + response.arrow.x;
  if (!wanted) return;
  f.post([column = static_cast<int>(keepWithin(*wanted, 0, width - 1))](const Controller& c) {
    c.window.playback.stop();
    // A new column opens on how the camera gives its ray; from a finished ray, on its strip.
    const bool fromStart = !c.editor().options().column && !c.editor().atEnd();
    pickColumn(c.editor(), column);
    if (fromStart) c.editor().goTo(0);
  });
}

void drawCameraPad(const Frame& f, Stack& stack) {
  const auto key = [&f](const char* id, const char* label, Action action, bool selected = false) {
    return Item{id, label, f.does(std::move(action)), {selected, true, styles::body}};
  };
  const auto walking = [](int ahead, int right) {
    return [=](const Controller& c) { walkCamera(c, ahead, right); };
  };
  const auto turning = [](int direction) {
    return [=](const Controller& c) { turnRay(c, direction); };
  };
  const auto drawRow = [&](const std::vector<Item>& items, const std::vector<double>& widths) {
    Rect row = stack.take(sizes::button, 4);
    for (std::size_t i = 0; i < items.size(); ++i)
      drawItem(f.gui, items[i], row.cutLeft(widths[i], 4));
  };
  const std::vector<double> even(4, padButton);
  const auto swap = [](const Controller& c) { c.workspace.setLargeView(!c.workspace.largeView()); };
  drawRow({key("turnLeft", "↺", turning(-1)), key("walkAhead", "↑", walking(1, 0)),
           key("turnRight", "↻", turning(1)), key("largeView", "⇅", swap, f.workspace.largeView())},
          even);
  drawRow({key("walkLeft", "←", walking(0, -1)), key("walkBack", "↓", walking(-1, 0)),
           key("walkRight", "→", walking(0, 1)), key("camera", "…", showing(cameraDialog()))},
          even);
  const auto tilting = [](double degrees) {
    return [=](const Controller& c) { tilt(c.editor(), degrees); };
  };
  if (f.editor().voxels() != nullptr) {
    drawRow({f.command("voxel.lookUp", tilting(10)), f.command("voxel.lookDown", tilting(-10))},
            {92, padSize.x - 96});
  } else {
    drawRow(
        {f.command("firstPerson.nextColumn", [](const Controller& c) { nextColumn(c.workspace); },
                   {false, hasNextColumn(f.workspace)}),
         f.command("firstPerson.sweep", toggleSweep, {f.window.playback.sweeping()})},
        {106, padSize.x - 110});
  }
  stack.height -= 4;
}

}  // namespace

const column::FirstPerson& firstPersonView(const Frame& f) {
  FirstPersonCache& cache = f.memory.firstPerson;
  const std::pair key{f.workspace.sceneCount(), f.editor().revision()};
  if (std::exchange(cache.key, key) != key || !cache.view) {
    ++cache.timesCast;
    cache.view = f.workspace.activity().firstPerson(f.workspace.editor());
  }
  return *cache.view;
}

void drawFirstPersonPanel(const Frame& f, const Rect& room) {
  if (f.editor().voxels() != nullptr) return drawVoxelImage(f, room);
  const column::FirstPerson& view = firstPersonView(f);
  const std::vector<Rect> screens = column::screenRectsIn(room, view);
  if (screens.back().empty()) return;
  const Rect both = screens.front().including(screens.back());
  const Response response = f.gui.interact("picture", both, Grip::Slider);
  const RunOptions& options = f.editor().options();
  const int width = options.lens.screen.x;
  f.gui.describeSlider(0, options.column.value_or(width / 2), width - 1);
  pickColumnIn(f, screens, response);
  const Gui::ReadAs picture(f.gui, "");
  column::drawFirstPerson(f.gui.figure, room, view, f.moment, f.gui.words);
  drawFocus(f.gui, response, both);
}

void drawFirstPersonTab(const Frame& f, Rect rect) {
  rect = rect.inset(sizes::gap, 4);
  const Rect pad = rect.cutRight(padSize.x + 2, sizes::gap);
  scrollStack(f.gui, "cameraPad", pad.inset(0, std::max(0.0, pad.height() - padSize.y - 3) / 2),
              {1, 1}, [&f](Stack& stack) { drawCameraPad(f, stack); });
  f.workspace.largeView() ? drawSmallGrid(f, rect) : drawFirstPersonPanel(f, rect);
}

}  // namespace raystep::app
