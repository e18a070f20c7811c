#include "methods/diagrams/diagrams.h"
#include "methods/picture/cells.h"
#include "raystep/trace.h"

namespace raystep::app {
namespace {

constexpr int mostCrossings = 16;
constexpr int mergedPart = 2;

struct Crossing {
  double distance;
  Axis axis;
  Cell cell;
};

/// In the order that the ray makes them, as far as it goes.
std::vector<Crossing> crossingsOf(const GridRun& run) {
  const Trace trace(run.grid(), run.inputs(), run.arithmetic());
  std::vector<Crossing> crossings;
  for (int iteration = 1; iteration <= std::min(mostCrossings, trace.result().iteration);
       ++iteration) {
    const State state = trace.afterAdvance(iteration);
    crossings.push_back({state.rayTravelDistance, state.side, state.map});
  }
  return crossings;
}

std::vector<double> ladderOf(const std::vector<Crossing>& crossings, Axis axis) {
  std::vector<double> rungs;
  for (const Crossing& crossing : crossings) {
    if (crossing.axis == axis) rungs.push_back(crossing.distance);
  }
  return rungs;
}

/// How much of a part is there: all of an earlier one, and none of a later one.
double shareOfPart(const Moment& moment, int part, double progress) {
  const int shown = moment.part.value_or(mergedPart);
  if (part != shown) return part < shown ? 1 : 0;
  return moment.concealed ? 0 : progress;
}

/// How far the rung or the crossing at an index has come, where they take their turns.
double turnOf(std::size_t index, std::size_t count, double share) {
  return keepWithin(share * static_cast<double>(count) - static_cast<double>(index), 0, 1);
}

void drawLadder(const GridCanvas& canvas, const std::vector<double>& rungs, Axis axis,
                double share) {
  for (std::size_t i = 0; i < rungs.size(); ++i) {
    const double turn = turnOf(i, rungs.size(), share);
    if (i > 0 && turn > 0) {
      const std::vector<Vec2> arc =
          canvas.hop({canvas.at(rungs[i - 1]), canvas.at(rungs[i])}, axis, turn);
      const Symbol name = symbolOf(Variable::DeltaDistX, axis);
      if (i == rungs.size() / 2 && share == 1)
        canvas.label({std::string(name.name), canvas.theme().of(axis), arc[arc.size() / 2],
                      canvas.sideOf(axis), name});
    }
    if (turn == 1) canvas.mark(canvas.at(rungs[i]), axis, 8, true);
  }
}

}  // namespace

Rect subjectOfLadders(const GridRun& run) {
  return boundsOf(run.startCell(), run.inputs())
      .including(boundsOf(crossingsOf(run).back().cell, run.inputs()));
}

void drawLadders(const GridCanvas& canvas, WallImage& walls) {
  const std::vector<Crossing> crossings = crossingsOf(canvas.run());
  const double merged = shareOfPart(canvas.moment, mergedPart, canvas.progress);
  std::size_t entered = 0;
  while (entered < crossings.size() && turnOf(entered, crossings.size(), merged) == 1) ++entered;
  for (std::size_t i = 0; i < entered; ++i)
    canvas.figure.box(canvas.cellRect(crossings[i].cell), 0, canvas.theme().entered);
  drawCells(canvas, {}, std::nullopt, walls);
  canvas.draw({canvas.origin(), canvas.at(crossings.back().distance)}, {canvas.theme().text, 3});
  for (const Axis axis : bothAxes)
    drawLadder(canvas, ladderOf(crossings, axis), axis,
               shareOfPart(canvas.moment, static_cast<int>(axis), canvas.progress));
  for (std::size_t i = 0; i < entered; ++i)
    canvas.writeInCell(crossings[i].cell, std::to_string(i + 1));
}

void drawMergedLadders(Figure& figure, const Rect& band, const Moment& moment,
                       const Catalogue& words, double progress) {
  const Theme& theme = figure.theme();
  const std::vector<Crossing> crossings = crossingsOf(moment.gridRun());
  const std::string order = words.say("figure.order");
  const double left = band.left + textWidth(order, styles::small.bold()) + 30;
  const double right = band.right - 24;
  const double pitch = (band.height() - 16) / 3;
  const auto pointAt = [&](double distance, double row) {
    const double share = distance / std::max(1e-300, crossings.back().distance);
    return Vec2{between(left, right - 12, share), band.top + pitch * (row + 0.4)};
  };
  const auto drawRow = [&](double row, const std::string& name, Color ink, Color line) {
    const Vec2 start = pointAt(0, row);
    figure.text(start - Vec2{14, 0}, name, styles::small.bold(), ink, Align::Right);
    figure.line({start, {right, start.y}}, {line, 2.5});
  };
  const double merged = shareOfPart(moment, mergedPart, progress);
  drawRow(0, "X", theme.x, theme.border);
  drawRow(1, "Y", theme.y, theme.border);
  drawRow(2, order, theme.text, theme.text);
  double freeFrom = 0;
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    const Crossing& crossing = crossings[i];
    const Vec2 rung = pointAt(crossing.distance, static_cast<int>(crossing.axis));
    const double turn = turnOf(i, crossings.size(), merged);
    if (turn == 0) continue;
    const Vec2 dropped = between(rung, pointAt(crossing.distance, 2), turn);
    figure.line({rung, dropped}, {theme.disabled, 1.5, 2});
    figure.marker(dropped, crossing.axis, 7, true);
    const double x = std::max(dropped.x - 5, freeFrom);
    const std::string number = std::to_string(i + 1);
    if (turn == 1 && x + textWidth(number, styles::small.bold()) < band.right)
      freeFrom =
          figure.text({x, dropped.y + 20}, number, styles::small.bold(), theme.text).right + 3;
  }
  for (const Axis axis : bothAxes) {
    const std::vector<double> rungs = ladderOf(crossings, axis);
    const double share = shareOfPart(moment, static_cast<int>(axis), progress);
    for (std::size_t i = 0; i < rungs.size() && turnOf(i, rungs.size(), share) == 1; ++i)
      figure.marker(pointAt(rungs[i], static_cast<int>(axis)), axis, 7, true);
  }
}

}  // namespace raystep::app
