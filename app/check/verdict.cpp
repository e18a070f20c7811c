#include "check/verdict.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "check/coverage.h"
#include "check/parts/printed_walk.h"
#include "check/replay/normalised_log.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

/// Where no whole raycaster fits, the rays vote on how the program counts and prints.
void settleByVote(Replay& replay) {
  const NormalisedLog& normalised = *replay.model.normalised;
  int lode = 0;
  int setUp = 0;
  std::size_t endInWall = 0;
  for (const LoggedRay& ray : normalised.log.rays) {
    const Inputs inputs = inputsOf(ray.inputs, normalised.map.scene.inputs);
    if (ray.moments.size() > 1 && cellIn(ray.moments[0]))
      setUp += cellIn(ray.moments[0]) == cellAt(inputs.rayPos, inputs) ? 1 : -1;
    const auto isInWall = [&normalised](const Record& moment) {
      return !moment.isResult() && cellIn(moment) &&
             normalised.map.scene.grid.isWall(*cellIn(moment));
    };
    endInWall += std::any_of(ray.moments.begin(), ray.moments.end(), isInWall) ? 1 : 0;
    for (std::size_t row = 1; row < std::min<std::size_t>(ray.moments.size(), 8); ++row) {
      for (const Axis axis : bothAxes) {
        const Field field = onAxis(Variable::SideDistX, axis);
        const double growth = ray.moments[row].number(field).value_or(NAN) -
                              ray.moments[row - 1].number(field).value_or(NAN);
        const double factor = std::abs(growth * inputs.rayDir[axis] / inputs.cellSize()[axis]);
        lode += (std::abs(factor - 1) < 0.01 ? 1 : 0) -
                (std::abs(factor / length(inputs.rayDir) - 1) < 0.01 ? 1 : 0);
      }
    }
  }
  const bool throughPlane =
      normalised.camera.evenOnPlane && normalised.log.has(Variable::SideDistX);
  if (lode != 0 || throughPlane) replay.model.lode = lode >= 0;
  if (setUp != 0) replay.model.firstIsSetUp = setUp > 0;
  if (10 * endInWall > normalised.log.rays.size()) replay.model.lastRowMissing = false;
  replay.findings = findingsUnder(replay.model);
}

Part partOf(const Mistake& mistake) {
  constexpr std::array parts{Part::Distance, Part::Step, Part::DeltaDist, Part::SideDist,
                             Part::Loop,     Part::Loop, Part::Wall};
  return mistake.id == "distance-after-step"
             ? Part::Distance
             : parts.at(static_cast<std::size_t>(mistake.stepNumber));
}

/// For a difference that no relation has put a name to.
Fault faultFor(std::size_t ray, const Difference& difference, const CheckContext& context) {
  const std::optional<Variable> variable = difference.field.variable();
  constexpr std::array parts{Part::Loop, Part::Step, Part::DeltaDist, Part::SideDist,
                             Part::Loop, Part::Loop, Part::Wall};
  Part part = difference.field.followsFromDistance() || !variable
                  ? Part::Distance
                  : parts.at(static_cast<std::size_t>(infoOf(*variable).firstStep));
  if (part == Part::SideDist && difference.iteration > 1) part = Part::Loop;
  const int decimals =
      std::max(4, decimalsToSeparate(difference.expected, difference.got).value_or(allDecimals));
  const auto show = [&](double value) {
    return variable == Variable::Side
               ? std::string((value == 0) != context.normalised().exchanged ? "x" : "y")
               : showNumber(value, decimals);
  };
  const char* key = "check.differsAt";
  if (variable == Variable::Hit)
    key = difference.expected == 0 ? "check.stopsEarly" : "check.passesWall";
  if (variable == Variable::MaxRayLength) key = "check.passesRange";
  const Placeholders values{{"line", std::to_string(difference.line)},
                            {"name", context.nameOf(difference.field)},
                            {"expected", show(difference.expected)},
                            {"got", show(difference.got)}};
  return {.part = part, .ray = ray, .sentences = {{key, values}}, .difference = difference};
}

Difference inProgramsAxes(Difference difference, const CheckContext& context) {
  if (!context.normalised().exchanged) return difference;
  difference.field = difference.field.partner();
  if (difference.field == Variable::Side) {
    difference.expected = 1 - difference.expected;
    difference.got = 1 - difference.got;
  }
  return difference;
}

void addNotes(Diagnosis& diagnosis, const CheckContext& context) {
  const NormalisedLog& normalised = context.normalised();
  const RayLog& log = normalised.log;
  const std::vector<Finding>& findings = context.replay().findings;
  const auto any = [&findings](auto test) {
    return std::any_of(findings.begin(), findings.end(), test);
  };
  const auto note = [&diagnosis](bool due, const char* key, std::size_t count = 0) {
    if (due) diagnosis.notes.push_back({key, {{"count", std::to_string(count)}}});
  };
  const bool hidesFirstLine = std::count(diagnosis.untested.begin(), diagnosis.untested.end(),
                                         findMistake("wrong-first-line")) > 0;
  note(!log.has(Variable::RayPosX) || !log.has(Variable::RayDirX), "check.note.sceneRay");
  note(normalised.exchanged, "check.note.exchanged");
  note(context.model().sidesSwapped, "check.note.sidesSwapped");
  note(any([](const Finding& finding) { return finding.passedDoor; }), "check.note.doors");
  note(any([](const Finding& finding) { return finding.kind == Finding::Kind::TooCoarse; }),
       "check.note.coarse");
  note(log.aimless > 0, "check.note.aimless", log.aimless);
  note(log.tooLong, "check.note.tooLong", diagnosis.rays);
  note(!log.tooLong && context.isCutOff(), "check.note.cutOff");
  note(normalised.camera.equalAngles, "check.note.equalAngles");
  note(diagnosis.matches() && hidesFirstLine && !diagnosis.usesTan &&
           startsAtCellCentres(normalised),
       "check.note.move");
}

/// Picks the first part that is wrong, and the doubts that come before it.
void weigh(Diagnosis& diagnosis, Verdicts verdicts, const CheckContext& context,
           std::optional<std::size_t> firstDiffering) {
  const std::vector<const Mistake*>& fitting = context.replay().fitting;
  const auto isOfWalk = [](const Fault& fault) {
    return fault.sure && fault.part >= Part::Step && fault.part <= Part::Distance;
  };
  if (firstDiffering && std::none_of(verdicts.faults.begin(), verdicts.faults.end(), isOfWalk))
    verdicts.add(
        faultFor(*firstDiffering, context.replay().findings[*firstDiffering].difference, context));
  std::stable_sort(verdicts.faults.begin(), verdicts.faults.end(),
                   [](const Fault& a, const Fault& b) { return a.part < b.part; });
  for (Fault& fault : verdicts.faults) {
    if (!fault.sure) {
      diagnosis.suspects.push_back(std::move(fault));
      continue;
    }
    if (firstDiffering && isOfWalk(fault) && !fitting.empty()) {
      diagnosis.mistake = fault.hasPlainerCause ? nullptr : fitting.front();
      diagnosis.alsoFits.assign(fitting.begin() + (fault.hasPlainerCause ? 0 : 1), fitting.end());
      // Results alone show only where a ray ended. The mistake that reproduces them says more.
      if (diagnosis.mistake != nullptr && fault.part >= Part::Wall)
        fault.part = partOf(*diagnosis.mistake);
    } else {
      diagnosis.mistake = findMistake(fault.mistake);
    }
    diagnosis.fault = std::move(fault);
    return;
  }
}

Diagnosis::RayToShow rayToShowFor(const Fault& fault, const CheckContext& context,
                                  const Convention& convention, const Grid& grid) {
  const ComparedRay& compared = context.rays()[fault.ray];
  Diagnosis::RayToShow rayToShow{convention.onScene(compared.inputs, grid), fault.part};
  const double range = compared.logged->inputs.number(Variable::MaxRayLength).value_or(0);
  rayToShow.inputs.maxRayLength =
      range > 0 && std::isfinite(range)
          ? range
          : context.map().range.value_or(defaultRange(grid, rayToShow.inputs));
  if (fault.difference) {
    rayToShow.iteration = fault.difference->iteration;
    rayToShow.field = fault.difference->field;
  }
  const double width = compared.logged->column.number(Extra::TexWidth).value_or(0);
  const double height = compared.logged->column.number(Extra::TexHeight).value_or(width);
  if (std::min(width, height) >= 1 && std::max(width, height) <= maxScreenSide)
    rayToShow.texture = Cell{static_cast<int>(width), static_cast<int>(height)};
  return rayToShow;
}

Diagnosis diagnosisOf(const CheckContext& context, const Convention& convention,
                      const CheckedMap& map) {
  Verdicts verdicts;
  testSpawn(context, verdicts);
  testCamera(context, verdicts);
  const std::vector<bool> excused = testEnds(context, testWalk(context, verdicts), verdicts);
  testColumns(context, verdicts);

  Diagnosis diagnosis{.lode = context.model().lode && !context.hasNoLoop(),
                      .usesTan = context.hasNoLoop()};
  const std::vector<Finding>& findings = context.replay().findings;
  std::optional<std::size_t> first;
  for (std::size_t ray = 0; ray < findings.size(); ++ray) {
    if (findings[ray].kind == Finding::Kind::Agrees || context.differs(ray)) ++diagnosis.rays;
    if (context.differs(ray) && !excused[ray] && diagnosis.differing++ == 0) first = ray;
  }
  if (diagnosis.rays == 0)
    throw UserError(
        {findings.back().kind == Finding::Kind::StopsShort ? "log.cutOff" : "log.coarse"});
  diagnosis.notes = convention.notes(context.log(), map.scene);
  diagnosis.notes.insert(diagnosis.notes.end(), verdicts.notes.begin(), verdicts.notes.end());
  weigh(diagnosis, std::move(verdicts), context, first);

  if (const std::optional<Fault>& fault = diagnosis.fault) {
    const bool ofWalk = first && fault->part >= Part::Step && fault->part <= Part::Distance &&
                        (fault->part != Part::Wall || context.log().has(Variable::MapX));
    const std::size_t ray = ofWalk ? *first : fault->ray;
    const std::optional<Difference> difference =
        ofWalk ? findings[ray].difference : fault->difference;
    diagnosis.culprit = {
        ray, difference ? difference->line : context.log().rays[ray].inputs.line,
        difference ? std::optional(inProgramsAxes(*difference, context)) : std::nullopt};
    if (!ofWalk) diagnosis.differing = std::min(fault->count, diagnosis.rays);
  }
  const Fault* shown = diagnosis.fault              ? &*diagnosis.fault
                       : diagnosis.suspects.empty() ? nullptr
                                                    : diagnosis.suspects.data();
  if (shown != nullptr)
    diagnosis.rayToShow = rayToShowFor(*shown, context, convention, map.scene.grid);
  diagnosis.view =
      viewAround(shown == nullptr ? 0 : shown->ray, context, convention, map.scene.grid);
  noteUntested(diagnosis, context);
  addNotes(diagnosis, context);
  return diagnosis;
}

}  // namespace

Diagnosis diagnoseUnder(const RayLog& log, const CheckedMap& map, const Convention& convention) {
  const ProgramsMap own(map, convention);
  const RayLog read = readAs(log, convention);
  const NormalisedLog straight = normalise(read, own.map(), false).value();
  const std::optional<NormalisedLog> exchanged = normalise(read, own.map(), true);
  const NormalisedLog* either = exchanged ? &*exchanged : nullptr;
  std::optional<Replay> replay = replayRight(straight, either);
  const bool isRight = replay.has_value();
  if (!isRight) replay = replayMistakes(straight, either);

  // More likely pixels, or another map, than a fault in the program.
  const bool offMap =
      read.has(Variable::RayPosX) && startsOutsideGrid(straight) &&
      (!exchanged || startsOutsideGrid(*exchanged)) &&
      inputsOf(read.rays[0].inputs, map.scene.inputs).rayPos != map.scene.inputs.rayPos;
  if (!isRight && replay->fitting.empty() && offMap)
    throw UserError({"log.outsideMap"}, read.rays[0].inputs.line);
  if (!isRight && replay->fitting.empty()) settleByVote(*replay);
  return diagnosisOf(CheckContext(*replay, convention.yUp), convention, map);
}

}  // namespace raystep::app
