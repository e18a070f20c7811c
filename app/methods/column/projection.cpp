#include "methods/column/projection.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/language/numbers.h"
#include "methods/explain/term.h"

namespace raystep::app {

double lineHeightAt(double perpWallDist, const Inputs& inputs) {
  return screenHeight * inputs.cellWidth / perpWallDist;
}

Annotation annotateProjection(const Run& run, const Camera& camera, const Catalogue& words) {
  const double cosine = std::clamp(dot(run.heading(), camera.dir()), -1.0, 1.0);
  const double perpWallDist = run.result().distance * cosine;
  const double degrees = std::acos(cosine) * 180 / std::numbers::pi;
  const bool straightAhead = degrees < 1e-4;
  const std::string angle = showNumber(straightAhead ? 0 : degrees);
  const Term travelled(Variable::RayTravelDistance, run.result().distance);

  Annotation annotation = annotate({run, run.last()}, words);
  annotation.title = words.say("projection.title");
  annotation.text =
      words.say(straightAhead ? "projection.centre" : "projection.aside", {{"angle", angle}});
  annotation.ending.clear();
  annotation.formulas = {
      {},
      {equationOf(Math::plain("perpWallDist"), "=", travelled * Term(cosine, "cos " + angle + "°"),
                  perpWallDist)}};
  if (perpWallDist == 0) {
    annotation.text = words.say("projection.touching");
    return annotation;
  }
  const Term height = Term(screenHeight, "screenHeight") *
                      Term(Variable::CellWidth, run.inputs().cellWidth) /
                      Term(perpWallDist, "perpWallDist");
  annotation.formulas.equations.push_back(
      equationOf(Math::plain("lineHeight"), "=", height, lineHeightAt(perpWallDist, run.inputs())));
  return annotation;
}

}  // namespace raystep::app
