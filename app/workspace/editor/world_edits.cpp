#include "workspace/editor/world_edits.h"

#include <cmath>

#include "base/language/numbers.h"

namespace raystep::app {

const WorldEdits& editsOf(const Editor& editor) {
  return kindOf(editor.options()) == World::Kind::Flat ? flatEdits() : voxelEdits();
}

int wholeWithin(double typed, int low, int high) {
  if (!(typed >= low && typed <= high) || typed != std::floor(typed))
    throw UserError(
        {"usage.needsWhole", {{"low", low}, {"high", high}, {"found", tidyNumber(typed)}}});
  return static_cast<int>(typed);
}

FieldRow rangeRow(const Editor& shown) {
  return {"scene.range",
          {{"maxRayLength", editsOf(shown).inputs(shown).maxRayLength}},
          [](Editor& editor, Vec3 to) {
            Inputs inputs = editsOf(editor).inputs(editor);
            inputs.maxRayLength = to.x;
            editsOf(editor).setInputs(editor, inputs);
          }};
}

}  // namespace raystep::app
