#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/integer_field.h"
#include "workspace/editor/edits.h"
#include "workspace/editor/world_edits.h"

namespace raystep::app {
namespace {

constexpr int fewestColumns = 8;

Action changingLens(std::function<void(Lens&)> change) {
  return [change = std::move(change)](const Controller& c) {
    Lens lens = c.editor().options().lens;
    change(lens);
    setLens(c.editor(), lens);
  };
}

void drawFieldOfView(const Frame& f, Stack& stack) {
  const double degrees = f.editor().options().lens.fieldOfView;
  Rect row = stack.take(sizes::button, sizes::gap);
  f.gui.figure.text({row.left, row.centre().y},
                    f.say("firstPerson.fieldOfView", {{"degrees", showNumber(degrees)}}),
                    styles::small, f.theme().text);
  row.cutLeft(170);
  const auto moved =
      slider(f.gui, "fieldOfView", row,
             static_cast<int>(keepWithin(degrees, narrowestView, widestView) - narrowestView),
             static_cast<int>(widestView - narrowestView));
  f.gui.describeSlider(narrowestView, degrees, widestView);
  if (!moved) return;
  const double chosen = narrowestView + *moved;
  f.post([chosen](const Controller& c) { c.settings().fieldOfView = chosen; });
  f.post(changingLens([chosen](Lens& lens) { lens.fieldOfView = chosen; }));
}

/// A field for each side of the screen. It shows the lens's number, unless it holds a bad one.
void drawScreenFields(const Frame& f, Stack& stack, PerAxis<IntegerField>& fields) {
  std::optional<Message> fault;
  for (const Axis axis : bothAxes) {
    IntegerField& field = fields[axis];
    const std::string now = std::to_string(f.editor().options().lens.screen[axis]);
    if (field.text.empty() || field.value()) field.text = now;
    field.draw(f, stack);
    const std::optional<int> typed = field.value();
    if (field.text != now && typed)
      f.post(changingLens([axis, typed](Lens& lens) { lens.screen[axis] = *typed; }));
    if (field.text != now && !typed) fault = field.fault();
  }
  const double end = stack.height + 2 * styles::small.lineHeight();
  if (fault) stack.text(f.say(*fault), styles::small, f.theme().bad, 0);
  stack.height = std::max(stack.height, end);
}

}  // namespace

Popup cameraDialog() {
  PerAxis<IntegerField> fields{{"firstPerson.columns", "", fewestColumns, maxScreenSide},
                               {"firstPerson.rows", "", fewestColumns, maxScreenSide}};
  return [fields](const Frame& f) mutable {
    return dialog(f.gui, "cameraDialog", f.say("firstPerson.title"), 520, [&](Stack& stack) {
      drawFieldOfView(f, stack);
      std::vector<Item> presets;
      for (const int count : {fewestColumns, 16, 32, 64, 160, 640}) {
        const auto choose = [&f, &fields, count] {
          fields.x.text.clear();
          f.post(changingLens([count](Lens& lens) { lens.screen.x = count; }));
        };
        presets.push_back({"columns" + std::to_string(count),
                           std::to_string(count),
                           choose,
                           {f.editor().options().lens.screen.x == count},
                           0,
                           44,
                           1});
      }
      stack.row(presets);
      drawScreenFields(f, stack, fields);
      const auto letGo = [](const Controller& c) {
        c.window.playback.stop();
        pickColumn(c.editor(), std::nullopt);
      };
      const WorldEdits& edits = editsOf(f.editor());
      const auto tilting = [&edits](double degrees) {
        return [&edits, degrees](const Controller& c) { edits.tilt(c.editor(), degrees); };
      };
      if (edits.tilts())
        return stack.row(
            {f.command("voxel.lookUp", tilting(10)), f.command("voxel.lookDown", tilting(-10))});
      menuRow(f, stack,
              {f.command("firstPerson.sweep", toggleSweep),
               f.command("firstPerson.plainRay", letGo,
                         {.enabled = f.editor().options().column.has_value()})});
    });
  };
}

}  // namespace raystep::app
