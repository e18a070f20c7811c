#include "methods/explain/annotation.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/language/numbers.h"
#include "methods/explain/term.h"

namespace raystep::app {
namespace {

Message endingOf(const Moment& moment) {
  const State& state = moment.state;
  if (state.outcome == Outcome::LeftGrid) return {"ending.leftGrid"};
  if (state.outcome == Outcome::OutOfRange) return {"ending.outOfRange"};
  return {"ending.hit",
          {{"cell", showCell(state.map)}, {"distance", showNumber(state.rayTravelDistance)}}};
}

}  // namespace

Annotation annotate(const Moment& moment, const Catalogue& words) {
  const State& state = moment.state;
  const std::string step = std::to_string(state.stepNumber);

  return {words.say(state.iteration == 0 ? "position.setUp" : "position.loop",
                    {{"step", step}, {"iteration", std::to_string(state.iteration)}}),
          words.say("title." + step),
          words.say(sentencesFor(moment)),
          formulasFor(moment, words),
          state.ended() ? words.say(endingOf(moment)) : "",
          state.outcome};
}

double lineHeightAt(double perpWallDist, const Inputs& inputs) {
  return screenHeight * inputs.cellWidth / perpWallDist;
}

Annotation annotateProjection(const Moment& moment, const Camera& camera, const Catalogue& words) {
  const double cosine = std::clamp(camera.cosineTo(moment.state), -1.0, 1.0);
  const double perpWallDist = camera.perpWallDist(moment.state);
  const double degrees = std::acos(cosine) * 180 / std::numbers::pi;
  const bool straightAhead = degrees < 1e-4;
  const std::string angle = showNumber(straightAhead ? 0 : degrees);
  const Term travelled(Variable::RayTravelDistance, moment.state.rayTravelDistance);

  Annotation annotation = annotate(moment, words);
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
                      Term(Variable::CellWidth, moment.inputs.cellWidth) /
                      Term(perpWallDist, "perpWallDist");
  annotation.formulas.equations.push_back(equationOf(Math::plain("lineHeight"), "=", height,
                                                     lineHeightAt(perpWallDist, moment.inputs)));
  return annotation;
}

std::string toText(const Annotation& annotation, const Catalogue& words) {
  std::string text =
      annotation.position + ": " + annotation.title + "\n  " + annotation.text + '\n';
  const auto addLine = [&](const auto& formula) {
    text += "    " + toText(formula);
    text += formula.addition ? "  [" + words.say("card.addition") + "]\n" : "\n";
  };
  if (annotation.formulas.comparison) addLine(*annotation.formulas.comparison);
  for (const Equation& equation : annotation.formulas.equations) addLine(equation);
  if (!annotation.ending.empty()) text += '\n' + annotation.ending + '\n';
  return text;
}

}  // namespace raystep::app
