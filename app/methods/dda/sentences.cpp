#include <cmath>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"

namespace raystep::app::dda {
namespace {

using Sentences = std::vector<Message>;

std::string suffixOf(Axis axis) { return axis == Axis::X ? "X" : "Y"; }

std::string headingOn(const State& state, Axis axis) {
  if (axis == Axis::X) return state.step.x > 0 ? "right" : "left";
  return state.step.y > 0 ? "down" : "up";
}

bool atOneCorner(double a, double b) { return !decimalsToSeparate(a, b); }

/// The axis that the ray never crosses a line on, if there is one.
std::optional<Axis> stillAxis(const Moment& moment) {
  for (const Axis axis : bothAxes) {
    if (!moment.movesOn(axis)) return axis;
  }
  return std::nullopt;
}

Sentences aboutRayProperties(const Moment& moment) {
  const State& state = moment.state;
  Sentences said{{sameOnPaper(state.rayDirLen, 1) ? "step1.alreadyUnit" : "step1.length",
                  {{"length", showNumber(state.rayDirLen)}}}};
  if (const std::optional<Axis> still = stillAxis(moment)) {
    const bool minusZero = std::signbit(moment.inputs.rayDir[*still]);
    said.push_back({(minusZero ? "step1.minusZero." : "step1.zero.") + suffixOf(*still)});
  } else {
    said.push_back(
        {"step1.heading." + headingOn(state, Axis::X) + '-' + headingOn(state, Axis::Y)});
  }
  return said;
}

Sentences aboutStepSizes(const Moment& moment) {
  const Placeholders values{{"x", showNumber(moment.state.deltaDist.x)},
                            {"y", showNumber(moment.state.deltaDist.y)},
                            {"width", showNumber(moment.inputs.cellWidth)},
                            {"height", showNumber(moment.inputs.cellHeight)}};
  if (const auto still = stillAxis(moment)) return {{"step2.still." + suffixOf(*still), values}};
  const bool square = moment.inputs.cellWidth == moment.inputs.cellHeight;
  return {{"step2.sizes", values}, {square ? "step2.constant" : "step2.notSquare", values}};
}

/// What there is to say about an origin that lies on a grid line.
std::optional<Message> aboutOriginOnLine(const Moment& moment) {
  std::optional<Message> said;
  for (const Axis axis : bothAxes) {
    const double cells = moment.inputs.rayPos[axis] / moment.inputs.cellSize()[axis];
    if (!sameOnPaper(cells, std::round(cells))) continue;
    if (cells < std::round(cells)) return Message{"step3.roundingPicksCell"};
    if (moment.state.step[axis] < 0) {
      said = {"step3.onLineGoingBack"};
    } else if (!said) {
      said = {"step3.onLine"};
    }
  }
  return said;
}

Sentences aboutStartingOffset(const Moment& moment) {
  const State& state = moment.state;
  const Placeholders values{{"cell", showCell(state.map)},
                            {"x", showNumber(state.sideDist.x)},
                            {"y", showNumber(state.sideDist.y)}};
  const std::optional<Axis> still = stillAxis(moment);
  Sentences said{{still ? "step3.still." + suffixOf(*still) : "step3.offsets", values}};
  if (const auto onLine = aboutOriginOnLine(moment)) said.push_back(*onLine);
  if (moment.grid.isWall(state.map)) said.push_back({"step3.insideWall"});
  if (!moment.grid.contains(state.map)) {
    said.push_back({state.map.x < 0 || state.map.y < 0 ? "step3.negative" : "step3.outside"});
  }
  return said;
}

Sentences aboutAdvance(const Moment& moment) {
  const State& state = moment.state;
  const Vec2 was = moment.before.sideDist;
  const std::string heading = headingOn(state, state.side);
  Sentences said;
  if (was.x == was.y) {
    said.push_back({"step4.tie"});
  } else if (atOneCorner(was.x, was.y)) {
    said.push_back({"step4.roundingChose." + suffixOf(state.side)});
  } else if (state.iteration > 1 &&
             atOneCorner(state.rayTravelDistance, moment.before.rayTravelDistance)) {
    said.push_back({"step4.afterCorner." + suffixOf(state.side)});
  } else {
    said.push_back({(stillAxis(moment) ? "step4.only." : "step4.nearer.") + heading});
  }
  if (state.iteration == 1) {
    said.push_back({state.rayTravelDistance == 0 ? "step4.atZero" : "step4.beforeNotAfter"});
  }
  return said;
}

Sentences aboutRange(const Moment& moment) {
  const State& state = moment.state;
  const double range = moment.inputs.maxRayLength;
  const Placeholders values{{"distance", showNumber(state.rayTravelDistance, moment.decimals())},
                            {"range", showNumber(range, moment.decimals())}};
  const char* key = state.ended() ? "step5.beyond" : "step5.within";
  Sentences said{{state.rayTravelDistance == range ? "step5.exactly" : key, values}};
  if (state.rayTravelDistance != range && sameOnPaper(state.rayTravelDistance, range)) {
    said.push_back({"step5.roundingChose"});
  } else if (state.ended() && moment.grid.isWall(state.map)) {
    said.push_back({"step5.wallNotTested"});
  }
  return said;
}

Sentences aboutCollision(const Moment& moment) {
  const State& state = moment.state;
  const Placeholders values{{"cell", showCell(state.map)}};
  if (!moment.grid.contains(state.map)) return {{"step6.outside", values}};
  if (!state.hit) return {{"step6.empty", values}};
  Sentences said{{"step6.wall", values}};
  if (atOneCorner(state.rayTravelDistance, state.sideDist[otherAxis(state.side)])) {
    said.push_back({"step6.cornerOnly"});
  }
  return said;
}

Sentences aboutFinish(const Moment& moment) {
  const State& state = moment.state;
  if (state.outcome == Outcome::LeftGrid) return {{"step7.leftGrid"}};
  if (!state.hit) {
    return {{moment.grid.contains(state.map) ? "step7.loop" : "step7.loopOutside",
             {{"next", std::to_string(state.iteration + 1)}}}};
  }
  return {{"step7.hitGoing." + headingOn(state, state.side), {{"point", showPair(state.intrs)}}},
          {state.rayTravelDistance == 0 ? "step7.atOrigin" : "step7.howFound"}};
}

}  // namespace

std::vector<Message> sentencesFor(const Moment& moment) {
  switch (moment.state.stepNumber) {
    case 1: return aboutRayProperties(moment);
    case 2: return aboutStepSizes(moment);
    case 3: return aboutStartingOffset(moment);
    case 4: return aboutAdvance(moment);
    case 5: return aboutRange(moment);
    case 6: return aboutCollision(moment);
    default: return aboutFinish(moment);
  }
}

}  // namespace raystep::app::dda
