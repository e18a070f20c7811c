// The pipeline: infer the convention, replay the log, test the parts in order, and pick the
// verdict.

#include "check/diagnosis.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/language/numbers.h"
#include "check/parts/value_check.h"
#include "check/tolerances.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

/// The part of each of the steps 1 to 8.
Part partOfStep(int step) {
  constexpr std::array parts{Part::Step, Part::DeltaDist, Part::SideDist, Part::Loop,
                             Part::Loop, Part::Wall,      Part::Distance, Part::Distance};
  return parts.at(static_cast<std::size_t>(std::max(step, 1) - 1));
}

bool isOfWalk(const Fault& fault) {
  return fault.sure && fault.part >= Part::Step && fault.part <= Part::Distance;
}

/// For a ray that the right steps cannot have printed, though no part's test has caught it.
Fault faultOfRay(std::size_t ray, const CheckContext& context) {
  const Difference& difference = context.replay.findings[ray].difference;
  Message message = mismatchOf({.ray = ray, .difference = difference}, context);
  Part part =
      difference.field.followsFromDistance() ? Part::Distance : partOfStep(difference.field.step());
  if (difference.field == Variable::Hit)
    message.key = difference.expected == 0 ? "check.stopsEarly" : "check.passesWall";
  if (difference.field == Variable::MaxRayLength) message.key = "check.passesRange";
  if (difference.field == Variable::MaxRayLength ||
      (part == Part::SideDist && difference.iteration > 1))
    part = Part::Loop;
  return {.part = part, .ray = ray, .sentences = {message}, .difference = difference};
}

/// Keeps the first part that is wrong, and the doubts up to it. A part's faults are told together.
void pickVerdict(Diagnosis& diagnosis, std::vector<Fault> faults) {
  std::stable_sort(faults.begin(), faults.end(), [](const Fault& a, const Fault& b) {
    return std::pair(a.part, !a.sure) < std::pair(b.part, !b.sure);
  });
  for (const Fault& fault : faults) {
    Fault* last = diagnosis.fault              ? &*diagnosis.fault
                  : diagnosis.suspects.empty() ? nullptr
                                               : &diagnosis.suspects.back();
    if (last != nullptr && last->part == fault.part) {
      last->sentences.insert(last->sentences.end(), fault.sentences.begin(), fault.sentences.end());
      if (last->mistake.empty()) last->mistake = fault.mistake;
    } else if (diagnosis.fault) {
      return;
    } else if (fault.sure) {
      diagnosis.fault = fault;
    } else {
      diagnosis.suspects.push_back(fault);
    }
  }
}

/// `first` is the first ray that the right steps cannot have printed.
void blame(Diagnosis& diagnosis, const CheckContext& context, std::optional<std::size_t> first) {
  Fault& fault = *diagnosis.fault;
  const std::vector<const Mistake*>& fitting = context.replay.fitting;
  diagnosis.mistake = findMistake(fault.mistake);
  if (first && isOfWalk(fault) && !fitting.empty()) {
    diagnosis.mistake = fault.hasPlainerCause ? nullptr : fitting.front();
    diagnosis.alsoFits.assign(fitting.begin() + (fault.hasPlainerCause ? 0 : 1), fitting.end());
    // Results alone show only where a ray ended. The mistake that reproduces them says more.
    if (diagnosis.mistake != nullptr && fault.part >= Part::Wall)
      fault.part = diagnosis.mistake->id == "distance-after-step"
                       ? Part::Distance
                       : partOfStep(diagnosis.mistake->shownStep());
  }
  const bool isFirstRay =
      first && isOfWalk(fault) && (fault.part != Part::Wall || context.hasCells());
  const std::size_t ray = isFirstRay ? *first : fault.ray;
  const std::optional<Difference> difference =
      isFirstRay ? context.replay.findings[ray].difference : fault.difference;
  diagnosis.culprit = {
      ray, difference ? difference->line : fault.line.value_or(context.lineOf(ray)), difference};
  if (!isFirstRay) diagnosis.differing = std::min(fault.count, diagnosis.rays);
}

/// A fault that rests on the map is a finding only if this is the program's map.
bool restsOnWrongMap(const Diagnosis& diagnosis, const CheckContext& context) {
  const Part part = diagnosis.fault->part;
  if (!context.replay.fitting.empty() || context.replay.differing() == 0) return false;
  const Inputs& first = context.rays[0].inputs;
  const bool isOutside = !context.map.scene.grid.contains(cellAt(first.rayPos, first)) &&
                         first.rayPos != context.map.scene.inputs.rayPos;
  if (isOutside) return true;
  if (part != Part::Walking && part != Part::Wall && part != Part::Distance) return false;
  return !context.convention.fitsMap || showsAnotherMap(context);
}

Diagnosis::RayToShow rayToShowFor(const Fault& fault, const CheckContext& context,
                                  const Grid& grid) {
  const ComparedRay& ray = context.rays[fault.ray];
  Diagnosis::RayToShow shown{context.convention.onScene(ray.inputs, grid), fault.part};
  const double range = ray.logged->inputs.number(Variable::MaxRayLength).value_or(0);
  shown.inputs.maxRayLength = range > 0 && std::isfinite(range)
                                  ? range
                                  : context.map.range.value_or(defaultRange(grid, shown.inputs));
  if (fault.difference) {
    shown.iteration = fault.difference->iteration;
    shown.field =
        context.convention.transposed ? fault.difference->field.partner() : fault.difference->field;
  }
  return shown;
}

bool couldTest(Part part, const CheckContext& context) {
  const RayLog& log = context.log;
  const bool hasDistance = log.hasAny(
      {Extra::PerpWallDist, Extra::Distance, Variable::RayTravelDistance, Variable::IntrsX});
  switch (part) {
    case Part::Walking: return !log.toured && log.poses.size() > 1;
    case Part::Spawn: return log.has(Variable::RayPosX) && context.map.start;
    case Part::Camera:
      return countWhere(context.fans, [](const Fan& fan) {
               return fan.size() >= tolerance::fewestRaysInFan;
             }) > 0;
    // A program with no loop has none of the next four to test.
    case Part::Step: return context.hasNoLoop || log.hasAny({Variable::StepX, Variable::MapX});
    case Part::DeltaDist:
      return context.hasNoLoop || log.hasAny({Variable::DeltaDistX, Variable::SideDistX});
    case Part::SideDist:
    case Part::Loop: return context.hasNoLoop || log.has(Variable::SideDistX);
    case Part::Wall: return hasDistance || log.has(Variable::MapX);
    case Part::Distance: return hasDistance;
    case Part::Height: return log.has(Extra::LineHeight);
    case Part::Face: return log.has(Extra::Face);
    case Part::Texture: break;
  }
  return log.hasAny({Extra::WallX, Extra::TexX, Extra::TexPos, Extra::TexStep});
}

void listUntested(Diagnosis& diagnosis, const CheckContext& context) {
  diagnosis.untested = untestedIn(context.replay);
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    if (!couldTest(static_cast<Part>(index), context))
      diagnosis.untestedParts.push_back(static_cast<Part>(index));
  }
  for (const std::string quarter : {"NE", "SE", "SW", "NW"}) {
    const auto pointsThere = [&](const ComparedRay& ray) {
      const Vec2 dir = context.convention.onCompass(ray.end.uRayDir);
      return std::min(quarter[0] == 'N' ? -dir.y : dir.y, quarter[1] == 'W' ? -dir.x : dir.x) >
             tolerance::sameValue;
    };
    if (countWhere(context.rays, pointsThere) == 0) diagnosis.untestedDirections.push_back(quarter);
  }
}

void addNotes(Diagnosis& diagnosis, const CheckContext& context) {
  const RayLog& log = context.log;
  const std::vector<Finding>& findings = context.replay.findings;
  const auto any = [](const auto& items, auto test) { return countWhere(items, test) > 0; };
  const auto note = [&diagnosis](bool due, const char* key, std::size_t count = 0) {
    if (due) diagnosis.notes.push_back({key, {{"count", std::to_string(count)}}});
  };
  const auto isOffCentre = [](const ComparedRay& ray) {
    const Vec2 centre = boundsOf(cellAt(ray.inputs.rayPos, ray.inputs), ray.inputs).centre();
    return length(centre - ray.inputs.rayPos) > tolerance::nudge * ray.inputs.cellWidth;
  };
  const auto isTall = [](const LoggedRay& ray) {
    return ray.column.number(Extra::LineHeight).value_or(0) >=
           ray.column.number(Extra::ScreenHeight).value_or(HUGE_VAL);
  };
  const bool hidesFirstLine =
      any(diagnosis.untested, [](const Mistake* one) { return one->id == "wrong-first-line"; });
  note(!log.has(Variable::RayPosX) || !log.has(Variable::RayDirX), "check.note.sceneRay");
  note(context.model.sidesSwapped, "check.note.sidesSwapped");
  note(any(findings, [](const Finding& one) { return one.passedDoor; }), "check.note.doors");
  note(any(findings, [](const Finding& one) { return one.kind == Finding::Kind::TooCoarse; }),
       "check.note.coarse");
  note(log.aimless > 0, "check.note.aimless", log.aimless);
  note(log.raysLeftOut > 0, "check.note.sampled", log.raysLeftOut + log.rays.size());
  note(log.tooLong, "check.note.tooLong");
  note(!log.tooLong && (log.lastRayEmpty || findings.back().kind == Finding::Kind::StopsShort),
       "check.note.cutOff");
  note(any(context.fans, [](const Fan& fan) { return fan.showsSpacing() && fan.isEvenInAngle(); }),
       "check.note.equalAngles");
  note(diagnosis.matches() && hidesFirstLine && !diagnosis.usesTan &&
           !any(context.rays, isOffCentre),
       "check.note.move");
  note(diagnosis.matches() && log.hasAny({Extra::TexPos, Extra::TexStep}) && !any(log.rays, isTall),
       "check.note.noTallWall");
}

Diagnosis diagnoseUnder(const Replay& replay, const CheckedMap& map) {
  const CheckContext context(replay);
  Verdicts verdicts;
  testWalking(context, verdicts);
  testSpawn(context, verdicts);
  testCamera(context, verdicts);
  const std::vector<bool> excused = testEnds(context, testSteps(context, verdicts), verdicts);
  testColumns(context, verdicts);

  Diagnosis diagnosis{.lode = context.model.lode && !context.hasNoLoop,
                      .usesTan = context.hasNoLoop};
  std::optional<std::size_t> first;
  for (std::size_t ray = 0; ray < context.rays.size(); ++ray) {
    if (replay.findings[ray].kind == Finding::Kind::Agrees || context.differs(ray))
      ++diagnosis.rays;
    if (context.differs(ray) && !excused[ray] && diagnosis.differing++ == 0) first = ray;
  }
  if (diagnosis.rays == 0)
    throw UserError(
        {replay.findings.back().kind == Finding::Kind::StopsShort ? "log.cutOff" : "log.coarse"});
  if (first && countWhere(verdicts.faults, isOfWalk) == 0)
    verdicts.add(faultOfRay(*first, context));
  pickVerdict(diagnosis, std::move(verdicts.faults));
  if (diagnosis.fault && restsOnWrongMap(diagnosis, context)) throw UserError(map.misfit());
  if (diagnosis.fault) blame(diagnosis, context, first);

  const Fault* shown = diagnosis.fault              ? &*diagnosis.fault
                       : diagnosis.suspects.empty() ? nullptr
                                                    : diagnosis.suspects.data();
  if (shown != nullptr) diagnosis.rayToShow = rayToShowFor(*shown, context, map.scene.grid);
  diagnosis.view = viewAround(shown == nullptr ? 0 : shown->ray, context, map.scene.grid);
  diagnosis.notes = context.convention.notes(context.log, map.scene);
  diagnosis.notes.insert(diagnosis.notes.end(), verdicts.notes.begin(), verdicts.notes.end());
  listUntested(diagnosis, context);
  addNotes(diagnosis, context);
  return diagnosis;
}

}  // namespace

Diagnosis diagnose(RayLog log, const CheckedMap& map) {
  trustScenesInputs(log, map.scene.inputs);
  const Convention convention = inferConvention(log, map);
  if (log.byAngle && log.rays.size() < tolerance::fewestRays) throw UserError({"log.angleOnly"});
  if (log.byAngle && !convention.fitsMap) throw UserError(map.misfit());
  const NormalisedLog normalised(log, map, convention);
  const Replay replay = replayOf(normalised);
  // A position that is printed shorter than the rest puts nearly every first sideDist off.
  const bool allOff = 2 * replay.differing() > log.rays.size() &&
                      (log.rays.size() > 2 || replay.findings[0].difference.iteration <= 1);
  if (!replay.isExplained() && (allOff || !log.has(Variable::SideDistX)) && distrustPosition(log)) {
    const NormalisedLog lenient(log, map, convention);
    if (const Replay again = replayOf(lenient); again.isExplained()) {
      Diagnosis diagnosis = diagnoseUnder(again, map);
      diagnosis.notes.push_back({"check.note.shortPosition"});
      return diagnosis;
    }
  }
  return diagnoseUnder(replay, map);
}

}  // namespace raystep::app
