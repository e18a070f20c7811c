#include "base/language/numbers.h"
#include "teaching/mistakes/mistaken_run.h"
#include "window/actions.h"
#include "window/tabs/tabs.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

constexpr double columnWidth = 2;
constexpr int mostColumns = 640;
constexpr double widestPicture = 2.3;

void interactWithPicture(const Frame& f, const Rect& picture, const Response& response) {
  const Camera camera = cameraOf(f.workspace);
  const int count = f.memory.firstPerson.columnCount;
  std::optional<double> cameraX;
  if (response.held) {
    f.post([](const Controller& c) { c.editor().beginGesture(); });
    const double share = (f.gui.input.pointer.x - picture.left) / picture.width();
    cameraX = columnCameraX(static_cast<int>(keepWithin(share * count, 0, count - 1)), count);
  } else if (response.arrow.x != 0) {
    const double now = camera.cameraXOf(f.editor().inputs().rayDir).value_or(0);
    cameraX = keepWithin(now + response.arrow.x * 0.05, -1, 1);
  }
  if (!cameraX) return;
  // As long as the camera's own direction, so that the tip's handle stays where it can be seen.
  f.post([ray = camera.rayDirAt(*cameraX) * length(f.editor().facing())](const Controller& c) {
    pickColumn(c.editor(), ray);
  });
}

std::vector<Item> cameraControls(const Frame& f) {
  const ButtonLook look{.style = styles::body};
  const auto walker = [&](const char* id, const char* label, int ahead, int right) {
    return Item{id, label,
                f.does([ahead, right](const Controller& c) { walkCamera(c, ahead, right); }), look};
  };
  const double fieldOfView = f.settings().fieldOfView;
  const std::string caption =
      f.say("firstPerson.fieldOfView", {{"degrees", showNumber(fieldOfView)}});
  return {{"turnLeft", "↺", f.does([](const Controller& c) { turnRay(c, -1); }), look},
          walker("walkLeft", "←", 0, -1),
          walker("walkAhead", "↑", 1, 0),
          walker("walkBack", "↓", -1, 0),
          walker("walkRight", "→", 0, 1),
          {"turnRight", "↻", f.does([](const Controller& c) { turnRay(c, 1); }), look},
          {.id = "fieldOfView",
           .width = 170,
           .stretch = 1,
           .draw = [&f, fieldOfView, caption](const Rect& rect) {
             f.gui.figure.text({rect.centre().x, rect.top + 6}, caption, styles::small,
                               f.theme().text, Align::Centre);
             if (const auto moved = slider(f.gui, "fieldOfView", rect.moved({0, 11}),
                                           static_cast<int>(fieldOfView - narrowestView),
                                           static_cast<int>(widestView - narrowestView))) {
               f.post([moved](const Controller& c) {
                 c.settings().fieldOfView = narrowestView + *moved;
               });
             }
           }}};
}

}  // namespace

const FirstPersonCache& firstPersonView(const Frame& f) {
  FirstPersonCache& cache = f.memory.firstPerson;
  const Mistake* mistake = f.workspace.rules().mistake;
  const Scene& scene = f.editor().scene();
  const std::tuple key{f.workspace.sceneCount(), f.editor().revision(), f.settings().fieldOfView,
                       cache.columnCount, mistake};
  if (key != cache.key) {
    cache.key = key;
    ++cache.timesCast;
    cache.columns = columnsOf(scene, cameraOf(f.workspace), cache.columnCount);
    cache.mistaken.clear();
    if (mistake != nullptr)
      cache.mistaken = mistakenColumns(scene, cameraOf(f.workspace), cache.columnCount, *mistake);
  }
  return cache;
}

void drawFirstPersonTab(const Frame& f, Rect rect) {
  rect = rect.inset(sizes::gap);
  const std::vector<Item> controls = cameraControls(f);
  const Rect bar = rect.cutBottom(flowHeight(controls, rect.width()), sizes::gap);
  flow(f.gui, controls, bar.min(), bar.width());
  if (rect.empty()) return;

  // An odd count has a column straight ahead, which is the ray on the grid.
  f.memory.firstPerson.columnCount =
      std::clamp(static_cast<int>(rect.width() / columnWidth), 2, mostColumns) | 1;
  // Any wider, and a near wall would fill it from top to bottom.
  rect = rect.inset(std::max(0.0, rect.width() - widestPicture * rect.height()) / 2, 0);
  const Response response = f.gui.interact("picture", rect, Grip::Slider);
  interactWithPicture(f, rect, response);
  const FirstPersonCache& view = firstPersonView(f);
  if (view.mistaken.empty()) {
    drawFirstPerson(f.gui.figure, rect, view.columns);
    drawSteppedColumn(f.gui.figure, rect, f.editor().moment(), cameraOf(f.workspace));
  } else {
    drawFirstPerson(f.gui.figure, rect, view.mistaken);
    drawWallOutline(f.gui.figure, rect, view.columns, f.say("figure.rightOutline"));
  }
  drawFocus(f.gui, response, rect);
}

}  // namespace raystep::app
