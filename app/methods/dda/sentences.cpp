#include <cmath>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"

namespace raystep::app::dda {
namespace {

using Sentences = std::vector<Message>;

std::string suffixOf(Axis axis) { return axis == Axis::X ? "X" : "Y"; }

/// The axis that the ray never crosses a line on, if there is one.
std::optional<Axis> stillAxis(const StepSnapshot& s) {
  for (const Axis axis : bothAxes) {
    if (!s.movesOn(axis)) return axis;
  }
  return std::nullopt;
}

Sentences aboutRayProperties(const StepSnapshot& s) {
  const State& state = s.state;
  const Placeholders values{{"length", s.digits().show(state.rayDirLen)}};
  if (s.moment.part == 0) return {{"step1.pythagoras", values}};
  const Message unitVector{sameOnPaper(state.rayDirLen, 1) ? "step1.alreadyUnit" : "step1.length",
                           values};
  const bool signsAlone = s.moment.part == s.moment.run.partCount(s.moment.index) - 1;
  if (s.moment.part && !signsAlone) return {unitVector};
  Sentences said{signsAlone ? Message{"step1.signs"} : unitVector};
  if (const std::optional<Axis> still = stillAxis(s)) {
    const bool minusZero = std::signbit(s.inputs.rayDir[*still]);
    said.push_back({(minusZero ? "step1.minusZero." : "step1.zero.") + suffixOf(*still)});
  } else {
    said.push_back(
        {"step1.heading." + headingOn(state, Axis::X) + '-' + headingOn(state, Axis::Y)});
  }
  return said;
}

/// The numbers of steps 2 and 3, with those of one axis for a sentence that is about it alone.
Placeholders numbersOn(const StepSnapshot& s, Axis axis) {
  const Vec2 pair = s.state.stepNumber == 2 ? s.state.deltaDist : s.state.sideDist;
  const double gap = std::abs(s.state.sideDist[axis] * s.state.uRayDir[axis]);
  return {{"x", s.digits().show(pair.x)},
          {"y", s.digits().show(pair.y)},
          {"width", s.digits().show(s.inputs.cellWidth)},
          {"height", s.digits().show(s.inputs.cellHeight)},
          {"cell", showCell(s.state.map)},
          {"change", s.digits().show(std::abs(s.state.uRayDir[axis]))},
          {"size", s.digits().show(s.state.deltaDist[axis])},
          {"gap", s.digits().show(gap)},
          {"share", s.digits().show(gap / s.inputs.cellSize()[axis])},
          {"distance", s.digits().show(s.state.sideDist[axis])}};
}

Message aboutStepSize(const StepSnapshot& s, Axis axis) {
  if (!s.movesOn(axis)) return {"step2.never." + suffixOf(axis)};
  return {"step2.similar." + headingOn(s.state, axis), numbersOn(s, axis)};
}

Sentences aboutStepSizes(const StepSnapshot& s) {
  if (s.moment.part)
    return {aboutStepSize(s, bothAxes.at(static_cast<std::size_t>(*s.moment.part)))};
  const Placeholders values = numbersOn(s, s.movesOn(Axis::X) ? Axis::X : Axis::Y);
  if (const auto still = stillAxis(s)) return {{"step2.still." + suffixOf(*still), values}};
  const bool square = s.inputs.cellWidth == s.inputs.cellHeight;
  return {{"step2.sizes", values}, {square ? "step2.constant" : "step2.notSquare", values}};
}

/// What there is to say about an origin that lies on a grid line.
std::optional<Message> aboutOriginOnLine(const StepSnapshot& s) {
  std::optional<Message> said;
  for (const Axis axis : bothAxes) {
    const double cells = s.inputs.rayPos[axis] / s.inputs.cellSize()[axis];
    if (!sameOnPaper(cells, std::round(cells))) continue;
    if (s.state.step[axis] < 0) {
      said = {"step3.onLineGoingBack"};
    } else if (!said) {
      said = {"step3.onLine"};
    }
  }
  return said;
}

Sentences aboutFirstLine(const StepSnapshot& s, Axis axis) {
  if (!s.movesOn(axis)) return {{"step3.never." + suffixOf(axis)}};
  return {{"step3.first." + suffixOf(axis), numbersOn(s, axis)}};
}

Sentences aboutStartingOffset(const StepSnapshot& s) {
  if (s.moment.part > 0) return aboutFirstLine(s, s.moment.part == 1 ? Axis::X : Axis::Y);
  const State& state = s.state;
  const Placeholders values = numbersOn(s, s.movesOn(Axis::X) ? Axis::X : Axis::Y);
  const std::optional<Axis> still = stillAxis(s);
  Sentences said{{still ? "step3.still." + suffixOf(*still) : "step3.offsets", values}};
  if (s.moment.part) said = {{"step3.cell", values}};
  if (const auto onLine = aboutOriginOnLine(s)) said.push_back(*onLine);
  if (s.grid.isWall(state.map)) said.push_back({"step3.insideWall"});
  if (!s.grid.contains(state.map))
    said.push_back({state.map.x < 0 || state.map.y < 0 ? "step3.negative" : "step3.outside"});
  return said;
}

Sentences aboutAdvance(const StepSnapshot& s) {
  const State& state = s.state;
  const Vec2 was = s.before.sideDist;
  const std::string heading = headingOn(state, state.side);
  Sentences said;
  if (was.x == was.y) {
    said = {{"step4.tie"}, {"doubles.eitherWay"}};
  } else if (state.iteration > 1 &&
             sameOnPaper(state.rayTravelDistance, s.before.rayTravelDistance)) {
    said.push_back({"step4.afterCorner." + suffixOf(state.side)});
  } else {
    said.push_back({(stillAxis(s) ? "step4.only." : "step4.nearer.") + heading});
  }
  if (s.moment.part == 1) said = {{"step4.update." + suffixOf(state.side)}};
  if (state.iteration == 1 && (s.moment.part ? s.moment.part == 1 : was.x != was.y))
    said.push_back({state.rayTravelDistance == 0 ? "step4.atZero" : "step4.beforeNotAfter"});
  return said;
}

Sentences aboutRange(const StepSnapshot& s) {
  const State& state = s.state;
  const double range = s.inputs.maxRayLength;
  const double travelled = s.travelled();
  const Placeholders values{{"distance", s.digits().show(travelled)},
                            {"range", s.digits().show(range)}};
  const char* key = state.ended() ? "step5.beyond" : "step5.within";
  Sentences said{{travelled == range ? "step5.exactly" : key, values}};
  if (state.ended() && s.grid.isWall(state.map)) said.push_back({"step5.wallNotTested"});
  return said;
}

Sentences aboutCollision(const StepSnapshot& s) {
  const State& state = s.state;
  const Placeholders values{{"cell", showCell(state.map)}};
  if (!s.grid.contains(state.map)) return {{"step6.outside", values}};
  if (!state.hit) return {{"step6.empty", values}};
  Sentences said{{"step6.wall", values}};
  if (sameOnPaper(state.rayTravelDistance, state.sideDist[otherAxis(state.side)]))
    said.push_back({"step6.cornerOnly"});
  return said;
}

Sentences aboutFinish(const StepSnapshot& s) {
  const State& state = s.state;
  if (state.outcome == Outcome::LeftGrid) return {{"step7.leftGrid"}};
  if (!state.hit)
    return {{s.grid.contains(state.map) ? "step7.loop" : "step7.loopOutside",
             {{"next", state.iteration + 1}}}};
  const Message where{"step7.hitGoing." + headingOn(state, state.side),
                      {{"point", s.digits().show(state.intrs)}}};
  const Message how{state.rayTravelDistance == 0 ? "step7.atOrigin" : "step7.howFound"};
  if (s.moment.part) return {s.moment.part == 0 ? how : where};
  return {where, how};
}

}  // namespace

std::string headingOn(const State& state, Axis axis) {
  if (axis == Axis::X) return state.step.x > 0 ? "right" : "left";
  return state.step.y > 0 ? "down" : "up";
}

std::vector<Message> sentencesFor(const StepSnapshot& s) {
  switch (s.state.stepNumber) {
    case 1: return aboutRayProperties(s);
    case 2: return aboutStepSizes(s);
    case 3: return aboutStartingOffset(s);
    case 4: return aboutAdvance(s);
    case 5: return aboutRange(s);
    case 6: return aboutCollision(s);
    default: return aboutFinish(s);
  }
}

}  // namespace raystep::app::dda
