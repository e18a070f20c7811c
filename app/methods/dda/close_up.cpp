#include <algorithm>
#include <vector>

#include "methods/picture/layers.h"

namespace raystep::app {
namespace {

/// Smaller than these, in pixels, a picture gets a close-up.
constexpr double smallestUnit = 44;
constexpr double smallestVector = 100;
constexpr double smallestTriangle = 52;
constexpr double smallestStartCell = 120;

/// What is left of `room` to the right of, below, left of and above an obstacle.
std::vector<Rect> sidesOf(const Rect& obstacle, const Rect& room) {
  std::vector<Rect> sides(4, room);
  sides[0].left = std::max(room.left, obstacle.right);
  sides[1].top = std::max(room.top, obstacle.bottom);
  sides[2].right = std::min(room.right, obstacle.left);
  sides[3].bottom = std::min(room.bottom, obstacle.top);
  return sides;
}

/// The part of the world that a close-up of this step should show, if it needs one.
std::optional<Rect> closeUpSubject(const Stage& stage) {
  const Moment& moment = stage.moment;
  const State& state = moment.state;
  const Vec2 origin = moment.inputs.rayPos;
  const double cellPixels = stage.view.cellPixels(moment.inputs);
  if (state.stepNumber == 1) {
    const double zoom = stage.view.zoom;
    if (zoom >= smallestUnit && zoom * std::max(state.rayDirLen, 1.0) >= smallestVector) return {};
    const Rect circle = Rect::around(origin, {2, 2});
    return state.rayDirLen <= 6 ? circle.including(origin + moment.inputs.rayDir) : circle;
  }
  if (cellPixels >= (state.stepNumber == 2 ? smallestTriangle : smallestStartCell)) return {};

  Rect subject = boundsOf(cellAt(origin, moment.inputs), moment.inputs);
  const double farthest = 4 * std::min(state.deltaDist.x, state.deltaDist.y);
  for (const Axis axis : bothAxes) {
    const double end = state.stepNumber == 2 ? triangleStart(moment, axis) + state.deltaDist[axis]
                                             : state.sideDist[axis];
    if (end <= farthest) subject = subject.including(origin + state.uRayDir * end);
  }
  return subject;
}

}  // namespace

std::optional<View> closeUpFor(const Stage& stage, Vec2 tipHandle) {
  if (stage.moment.state.stepNumber > 3) return std::nullopt;
  const std::optional<Rect> subject = closeUpSubject(stage);
  // Clear of the row and column numbers, which hug the grid's edge.
  Rect room = stage.view.area.inset(4);
  const Vec2 edge = stage.view.toScreen(Vec2{}) + Vec2{4, 4};
  room.left = keepWithin(edge.x, room.left, room.left + 60);
  room.top = keepWithin(edge.y, room.top, room.top + 60);
  if (!subject) return std::nullopt;

  // On the side of the origin that magnifies most, and if it can, clear of the tip's handle.
  const Rect source =
      stage.view.toScreen(*subject).within(Rect::around(stage.origin(), {130, 130}));
  const Rect spared =
      source.including(Rect::around(stage.origin(), {2 * sizes::handle, 2 * sizes::handle}))
          .inset(-12);
  const Rect tip = Rect::around(tipHandle, {2 * sizes::handle, 2 * sizes::handle}).inset(-6);
  std::optional<View> best;
  double bestScore = 1.5 * stage.view.zoom;
  for (const Rect& beside : sidesOf(spared, room)) {
    std::vector<Rect> places = sidesOf(tip, beside);
    places.push_back(beside);
    for (const Rect& place : places) {
      const Vec2 size{std::min(place.width(), 460.0), std::min(place.height(), 340.0)};
      if (size.x < 280 || size.y < 190) continue;
      const Rect frame = Rect::around(stage.origin(), size).keptInside(place);
      View view = View::fitting(*subject, frame.inset(size.x * 0.2, 34), 0);
      view.area = frame;
      const double score = view.zoom * (frame.overlaps(tip) ? 0.62 : 1);
      if (score > bestScore) {
        best = view;
        bestScore = score;
      }
    }
  }
  return best;
}

}  // namespace raystep::app
