#include "teaching/lessons/fixed_steps.h"

#include "base/language/numbers.h"
#include "raystep/steps.h"

namespace raystep::app {

FixedSteps::FixedSteps(const Scene& scene, double stepLength) : length(stepLength) {
  const Inputs& inputs = scene.inputs;
  State at;
  steps::measureRay(scene.grid, inputs, at);
  const double reach = std::min(inputs.maxRayLength, defaultRange(scene.grid, inputs));
  while (checks < mostChecks && (checks + 1) * length < reach) {
    at.map = cellAt(inputs.rayPos + at.uRayDir * (++checks * length), inputs);
    if (scene.grid.isWall(at.map)) wall = at.map;
    if (wall || steps::leftForGood(scene.grid, at, Axis::X) ||
        steps::leftForGood(scene.grid, at, Axis::Y))
      return;
  }
}

int checksOfDda(const State& end) {
  return end.iteration - (end.outcome == Outcome::OutOfRange ? 1 : 0);
}

std::vector<Message> sentencesFor(const FixedSteps& march, const State& ddaEnd) {
  std::vector<Message> said{{"fixed.counts",
                             {{"length", showNumber(march.length)},
                              {"fixed", std::to_string(march.checks)},
                              {"dda", std::to_string(checksOfDda(ddaEnd))}}}};
  if (ddaEnd.hit && march.wall != ddaEnd.map) said.push_back({"fixed.jumps"});
  return said;
}

void drawFixedSteps(const Stage& stage, const FixedSteps& march) {
  constexpr int mostDots = 1500;
  const Theme& theme = stage.theme();
  const double pitch = march.length * stage.view.zoom;
  const Vec2 last = stage.at(march.checks * march.length);
  const Vec2 across = stage.sideOf(Axis::Y);
  stage.draw({stage.origin(), last}, {theme.accent, 1});
  for (int check = march.checks; check > 0; check -= march.checks / mostDots + 1) {
    const Vec2 point = stage.at(check * march.length);
    // Dots too close to tell apart become ticks.
    if (pitch < 16)
      stage.figure.line({point - across * 6, point + across * 6}, {theme.accent, 1.5});
    if (pitch >= 16) stage.figure.disc(point, 6.5, theme.accent, {theme.panel, 1.5});
  }
  if (march.wall && march.wall != stage.moment.run.result().cell) {
    stage.figure.box(stage.cellRect(*march.wall).inset(2), 3, {}, {theme.accent, 4});
  }
  stage.label({stage.words.say("figure.fixedSteps"), theme.accent, last, across});
}

}  // namespace raystep::app
