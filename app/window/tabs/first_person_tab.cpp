#include "base/language/numbers.h"
#include "window/actions.h"
#include "window/panels.h"
#include "workspace/editor/edits.h"

namespace raystep::app {
namespace {

constexpr double columnWidth = 2;
constexpr int mostColumns = 640;
constexpr double widestPicture = 2.3;

void interactWithPicture(Context& c, const Rect& picture, const Response& response) {
  const Camera camera = c.camera();
  const int count = c.ui.firstPerson.columnCount;
  std::optional<double> cameraX;
  if (response.held) {
    c.editor().beginGesture();
    const double share = (c.gui.input.pointer.x - picture.left) / picture.width();
    cameraX = columnCameraX(static_cast<int>(keepWithin(share * count, 0, count - 1)), count);
  } else if (response.arrow.x != 0) {
    const double now = camera.cameraXOf(c.editor().inputs().rayDir).value_or(0);
    cameraX = keepWithin(now + response.arrow.x * 0.05, -1, 1);
  }
  if (!cameraX) return;
  // As long as the camera's own direction, so that the tip's handle stays where it can be seen.
  pickColumn(c.editor(), camera.rayDirAt(*cameraX) * length(c.editor().facing()));
}

std::vector<Item> cameraControls(Context& c) {
  const ButtonLook look{.style = styles::body};
  const auto walker = [&](const char* id, const char* label, int ahead, int right) {
    return Item{id, label, [&c, ahead, right] { walkCamera(c, ahead, right); }, look};
  };
  double& fieldOfView = c.settings().fieldOfView;
  const std::string caption =
      c.say("firstPerson.fieldOfView", {{"degrees", showNumber(fieldOfView)}});
  return {{"turnLeft", "↺", [&c] { turnRay(c, -1); }, look},
          walker("walkLeft", "←", 0, -1),
          walker("walkAhead", "↑", 1, 0),
          walker("walkBack", "↓", -1, 0),
          walker("walkRight", "→", 0, 1),
          {"turnRight", "↻", [&c] { turnRay(c, 1); }, look},
          {.id = "fieldOfView",
           .width = 170,
           .stretch = 1,
           .draw = [&c, &fieldOfView, caption](const Rect& rect) {
             c.gui.figure.text({rect.centre().x, rect.top + 6}, caption, styles::small,
                               c.theme().text, Align::Centre);
             if (const auto moved = slider(c.gui, "fieldOfView", rect.moved({0, 11}),
                                           static_cast<int>(fieldOfView - narrowestView),
                                           static_cast<int>(widestView - narrowestView))) {
               fieldOfView = narrowestView + *moved;
             }
           }}};
}

}  // namespace

const FirstPersonCache& firstPersonView(Context& c) {
  FirstPersonCache& cache = c.ui.firstPerson;
  const Mistake* mistake = c.ui.study.mistake;
  const Scene& scene = c.editor().scene();
  const std::tuple key{c.workspace.sceneCount(), c.editor().revision(), c.settings().fieldOfView,
                       cache.columnCount, mistake};
  if (key != cache.key) {
    cache.key = key;
    cache.columns = columnsOf(scene, c.camera(), cache.columnCount);
    cache.mistaken.clear();
    if (mistake != nullptr)
      cache.mistaken = mistakenColumns(scene, c.camera(), cache.columnCount, *mistake);
  }
  return cache;
}

void drawFirstPersonTab(Context& c, Rect rect) {
  rect = rect.inset(sizes::gap);
  const std::vector<Item> controls = cameraControls(c);
  const Rect bar = rect.cutBottom(flowHeight(controls, rect.width()), sizes::gap);
  flow(c.gui, controls, bar.min(), bar.width());
  if (rect.empty()) return;

  // An odd count has a column straight ahead, which is the ray on the grid.
  c.ui.firstPerson.columnCount =
      std::clamp(static_cast<int>(rect.width() / columnWidth), 2, mostColumns) | 1;
  // Any wider, and a near wall would fill it from top to bottom.
  rect = rect.inset(std::max(0.0, rect.width() - widestPicture * rect.height()) / 2, 0);
  const Response response = c.gui.interact("picture", rect, Grip::Slider);
  interactWithPicture(c, rect, response);
  const FirstPersonCache& view = firstPersonView(c);
  if (view.mistaken.empty()) {
    drawFirstPerson(c.gui.figure, rect, view.columns);
    drawSteppedColumn(c.gui.figure, rect, c.editor().moment(), c.camera());
  } else {
    drawFirstPerson(c.gui.figure, rect, view.mistaken);
    drawWallOutline(c.gui.figure, rect, view.columns, c.say("figure.rightOutline"));
  }
  drawFocus(c.gui, response, rect);
}

}  // namespace raystep::app
