#include <algorithm>
#include <cmath>

#include "methods/explain/step_values.h"
#include "methods/voxel/symbols.h"
#include "methods/voxel/voxel_run.h"

namespace raystep::app::voxels {
namespace {

using Op = Term::Op;

/// One step of a run, with what its formulas and sentences are made from.
struct ShownStep {
  explicit ShownStep(const Moment& shown)
      : moment(shown), run(voxelRunOf(shown.run)), s(run.at(shown.index)), v(run, shown.index) {}

  bool movesOn(Axis3 axis) const { return s.uRayDir[axis] != 0; }
  Term unitComponent(Axis3 axis) const { return v.term(rayDir[axis]) / v.term(rayDirLen); }
  Term stepSize(Axis3 axis) const {
    return apply(Op::Abs, v.term(cellSize[axis]) / v.term(uRayDir[axis]));
  }
  Term firstPlane(Axis3 axis) const {
    const Term plane = s.step[axis] > 0 ? v.term(map[axis]) + Term(1) : v.term(map[axis]);
    return (plane * v.term(cellSize[axis]) - v.term(rayPos[axis])) / v.term(uRayDir[axis]);
  }
  Term hitPoint(Axis3 axis) const {
    return v.term(rayPos[axis]) + v.term(uRayDir[axis]) * v.term(rayTravelDistance);
  }
  /// Whether step 4 chose from several least `sideDist`.
  bool isTie() const {
    const Vec3 was = run.candidatesAt(moment.index);
    return countWhere(allAxes, [&](Axis3 axis) { return was[axis] == was[s.side]; }) > 1;
  }
  Placeholders numbers() const {
    const Digits& digits = v.digits();
    return {{"length", digits.show(s.rayDirLen)},
            {"cell", showTriple(s.map)},
            {"distance", digits.show(s.rayTravelDistance)},
            {"range", digits.show(run.range())},
            {"name", sideDist[s.side].name},
            {"point", showTriple(s.intrs, digits)},
            {"normal", showTriple(s.normal)},
            {"block", showTriple(s.newBlock)},
            {"iteration", s.iteration},
            {"next", s.iteration + 1}};
  }
  Message say(std::string key) const { return {std::move(key), numbers()}; }

  const Moment& moment;
  const VoxelRun& run;
  const voxel::State& s;
  StepValues v;
};

StepExplanation rayProperties(const ShownStep& at) {
  const std::array keys{"voxel.length", "step1.length", "step1.signs"};
  StepExplanation said{{at.say(keys.at(static_cast<std::size_t>(at.moment.part.value_or(0))))}};
  if (!at.moment.part) said.sentences.push_back(at.say(keys[1]));
  std::vector<Equation>& lines = said.formulas.equations;
  const auto square = [&at](Symbol symbol) { return apply(Op::Square, at.v.term(symbol)); };
  if (at.moment.shows(0))
    lines.push_back(at.v.equation(
        rayDirLen, apply(Op::Root, square(rayDir.x) + square(rayDir.y) + square(rayDir.z))));
  for (const Axis3 axis : allAxes) {
    if (at.moment.shows(1)) lines.push_back(at.v.equation(uRayDir[axis], at.unitComponent(axis)));
  }
  for (const Axis3 axis : allAxes) {
    if (at.moment.shows(2)) lines.push_back(at.v.statement(step[axis]));
  }
  return said;
}

/// Steps 2 and 3 each find one length for each axis.
StepExplanation lengths(const ShownStep& at) {
  const bool sizes = at.s.stepNumber == 2;
  const Symbols& length = sizes ? deltaDist : sideDist;
  StepExplanation said;
  std::vector<Equation>& lines = said.formulas.equations;
  if (!at.moment.part) said.sentences = {at.say(sizes ? "voxel.sizes" : "voxel.offsets")};
  if (!sizes && at.moment.part == 0) said.sentences = {at.say("step3.cell")};
  for (const Axis3 axis : allAxes) {
    if (!sizes && at.moment.shows(0))
      lines.push_back(at.v.equation(
          map[axis], apply(Op::Floor, at.v.term(rayPos[axis]) / at.v.term(cellSize[axis]))));
  }
  for (const Axis3 axis : allAxes) {
    if (!at.moment.shows(static_cast<int>(axis) + (sizes ? 0 : 1))) continue;
    const Placeholders values{{"axis", letterOf(axis)},
                              {"name", length[axis].name},
                              {"length", at.v.shown(length[axis])}};
    if (!at.movesOn(axis)) {
      said.sentences.push_back({"voxel.never", values});
      lines.push_back(at.v.statement(length[axis]));
      continue;
    }
    if (at.moment.part) said.sentences.push_back({sizes ? "voxel.size" : "voxel.offset", values});
    lines.push_back(at.v.equation(length[axis], sizes ? at.stepSize(axis) : at.firstPlane(axis)));
  }
  if (!sizes && at.moment.shows(0) && at.run.scene().grid.isWall(at.s.map))
    said.sentences.push_back({"voxel.insideBlock"});
  return said;
}

Message aboutChoice(const ShownStep& at) {
  if (at.isTie()) return at.say("voxel.tie");
  if (at.s.side != Axis3::Z) return at.say("voxel.least");
  return at.say(at.s.step.z > 0 ? "voxel.upwards" : "voxel.downwards");
}

StepExplanation advance(const ShownStep& at) {
  const Axis3 axis = at.s.side;
  StepExplanation said{{at.moment.part == 1 ? at.say("voxel.update") : aboutChoice(at)}};
  if (at.moment.shows(0) && at.isTie()) said.sentences.push_back({"doubles.eitherWay"});
  said.formulas.digits = at.v.digits();
  for (const Axis3 each : allAxes) {
    if (at.moment.shows(0))
      said.formulas.candidates.push_back(
          {sideDist[each], at.run.candidatesAt(at.moment.index)[each], each == axis});
  }
  if (!at.moment.shows(1)) return said;
  said.formulas.equations = {
      at.v.statement(rayTravelDistance),
      at.v.equation(sideDist[axis], at.v.termBefore(sideDist[axis]) + at.v.term(deltaDist[axis]),
                    "←"),
      at.v.equation(map[axis], at.v.termBefore(map[axis]) + at.v.term(step[axis]), "←")};
  return said;
}

StepExplanation collision(const ShownStep& at) {
  const bool outside = !at.run.scene().grid.contains(at.s.map);
  Equation test = at.v.statement(hit);
  test.stages.insert(test.stages.begin(),
                     Math::row({Math::op("="), Math::plain("isBlock" + showTriple(at.s.map))}));
  return {{at.say(outside    ? "step6.outside"
                  : at.s.hit ? "voxel.block"
                             : "step6.empty")},
          {.equations = {test}}};
}

StepExplanation finish(const ShownStep& at, const Catalogue& words) {
  if (at.s.outcome == Outcome::LeftGrid) return {{{"step7.leftGrid"}}};
  if (!at.s.hit)
    return {{at.say(at.run.scene().grid.contains(at.s.map) ? "step7.loop" : "step7.loopOutside")},
            {.conclusion = words.say("card.noHit")}};
  StepExplanation said;
  if (at.moment.shows(0)) said.sentences.push_back({"step7.howFound"});
  if (at.moment.shows(1)) said.sentences.push_back(at.say("voxel.normal"));
  for (const Axis3 axis : allAxes) {
    if (at.moment.shows(0))
      said.formulas.equations.push_back(at.v.equation(intrs[axis], at.hitPoint(axis)));
  }
  for (const Axis3 axis : allAxes) {
    if (!at.moment.shows(1)) continue;
    Equation& line = said.formulas.equations.emplace_back(at.v.statement(normal[axis]));
    if (at.s.normal[axis] == -at.s.step[axis])
      line.stages.insert(line.stages.begin(),
                         Math::row({Math::op("="), Math::plain("−"), Math::name(step[axis])}));
  }
  return said;
}

StepExplanation explainCorrectStep(const ShownStep& at, const Catalogue& words) {
  switch (at.s.stepNumber) {
    case 1: return rayProperties(at);
    case 2:
    case 3: return lengths(at);
    case 4: return advance(at);
    case 5: {
      const char* key = at.s.ended() ? "step5.beyond" : "step5.within";
      return {{at.say(at.s.rayTravelDistance == at.run.range() ? "step5.exactly" : key)},
              {comparisonOf(at.v.value(rayTravelDistance), "≥", at.v.value(maxRayLength),
                            at.s.ended(), at.v.digits(), words)}};
    }
    case 6: return collision(at);
    default: return finish(at, words);
  }
}

}  // namespace

int VoxelRun::partCount(std::size_t index) const {
  const std::array parts{3, 3, 4, 2, 1, 1, at(index).hit ? 2 : 1};
  return parts.at(static_cast<std::size_t>(at(index).stepNumber - 1));
}

StepExplanation VoxelRun::explain(const Moment& moment, const Catalogue& words) const {
  const ShownStep current(moment);
  StepExplanation said = explainCorrectStep(current, words);
  if (!goesWrongAt(moment.index)) return said;
  said.sentences = {current.say(wrong_->why)};
  said.fix = wrong_->fix;
  return said;
}

std::vector<Question> VoxelRun::questions(std::size_t index) const {
  const Moment moment{*this, index};
  const ShownStep coming(moment);
  const voxel::State& s = coming.s;
  std::vector<Question> asked;
  for (const Axis3 axis : allAxes) {
    if (s.stepNumber == 1)
      asked.push_back(coming.v.question(uRayDir[axis], coming.unitComponent(axis)));
    if (s.stepNumber == 2 && coming.movesOn(axis))
      asked.push_back(coming.v.question(deltaDist[axis], coming.stepSize(axis)));
    if (s.stepNumber == 3 && coming.movesOn(axis))
      asked.push_back(coming.v.question(sideDist[axis], coming.firstPlane(axis)));
  }
  if (s.stepNumber == 4)
    asked.push_back({coming.say("quiz.ask.axis"), s.side, aboutChoice(coming)});
  if (s.stepNumber == 6)
    asked.push_back(
        {{"quiz.ask.hit"}, s.hit, coming.say(s.hit ? "voxel.block" : "quiz.reason.empty")});
  if (s.outcome == Outcome::Hit)
    asked.push_back({{"voxel.askNormal", {{"name", normal[s.side].name}}},
                     1.0 * s.normal[s.side],
                     coming.say("voxel.normal"),
                     normal[s.side]});
  return asked;
}

}  // namespace raystep::app::voxels
