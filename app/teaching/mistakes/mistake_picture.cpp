#include "teaching/mistakes/mistake_picture.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostMistakenCells = 600;

void drawWrongCells(const Stage& stage, const std::vector<Cell>& cells, std::size_t count) {
  const Color bad = stage.theme().bad;
  const double inset = std::min(5.0, stage.view.cellPixels(stage.moment.inputs) / 8);
  std::size_t drawn = 0;
  for (std::size_t i = 0; i < count && drawn < mostMistakenCells; ++i) {
    const Rect cell = stage.cellRect(cells[i]);
    if (!cell.overlaps(stage.view.area)) continue;
    stage.figure.box(cell.inset(inset), 0, bad.withOpacity(0.1), {bad, 2});
    ++drawn;
  }
}

void drawWrongResult(const Stage& stage, const State& end) {
  const Theme& theme = stage.theme();
  const Vec2 side = stage.sideOf(Axis::X);
  const double distance = end.rayTravelDistance;
  if (std::isfinite(distance)) {
    const Segment ray{stage.origin() + side * 9, stage.at(distance) + side * 9};
    stage.figure.line(ray, {theme.panel, 6});
    stage.draw(ray, {theme.bad, 3.5, 9});
    for (const Vec2 arm : {Vec2{8, 8}, Vec2{8, -8}}) {
      stage.figure.line({ray.to - arm * 1.2, ray.to + arm * 1.2}, {theme.panel, 8});
    }
    for (const Vec2 arm : {Vec2{8, 8}, Vec2{8, -8}})
      stage.draw({ray.to - arm, ray.to + arm}, {theme.bad, 4});
    if (stage.cellRect(end.map).inset(-14).contains(ray.to) && stage.view.area.contains(ray.to)) {
      stage.label({stage.words.say("figure.wrongRay"), theme.bad, ray.to, side});
      return;
    }
    // Its distance and its cell no longer belong together.
    stage.label(ray, 1,
                {stage.words.say(distance < 0 ? "figure.backwards" : "figure.wrongDistance"),
                 theme.bad,
                 {},
                 side});
  }
  const Vec2 last = stage.view.area.nearestTo(stage.cellRect(end.map).centre());
  stage.label({stage.words.say("figure.wrongRay"), theme.bad, last, side});
}

}  // namespace

void drawMistakenRay(const Stage& stage, const MistakenRun& run) {
  if (!run.parting) return;
  const State& state = stage.moment.state;
  const State& right = run.parting->right;
  if (stage.moment.trace.find(state.stepNumber, state.iteration) < run.parting->index) return;
  if (state.stepNumber >= 3) {
    const auto reached = static_cast<std::size_t>(state.iteration) + 1;
    drawWrongCells(stage, run.cells,
                   state.ended() ? run.cells.size() : std::min(reached, run.cells.size()));
  }
  if (state.ended()) drawWrongResult(stage, run.end);
  const Vec2 parting = stage.at(right.rayTravelDistance);
  stage.figure.disc(parting, right.iteration == 0 ? 26 : 17, {}, {stage.theme().bad, 2.5});
  stage.label({stage.words.say("figure.parting", {{"step", std::to_string(right.stepNumber)}}),
               stage.theme().bad, parting, stage.sideOf(Axis::Y)});
}

}  // namespace raystep::app
