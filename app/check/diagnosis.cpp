// The pipeline: infer the convention, replay the log, test the parts in order, pick the verdict.

#include "check/diagnosis.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

#include "check/log/starter_log.h"
#include "check/parts/drawn_columns.h"
#include "check/parts/value_check.h"
#include "check/tolerances.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

using Kind = RayVerdict::Kind;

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
  const ValueMismatch& difference = context.replay.findings[ray].difference;
  const LogField field = difference.field;
  Message message = mismatchOf({.ray = ray, .difference = difference}, context);
  if (field == Variable::Hit)
    message.key = difference.expected == 0 ? "check.stopsEarly" : "check.passesWall";
  if (field == Variable::MaxRayLength) message.key = "check.passesRange";
  Part part = field.followsFromDistance() ? Part::Distance : partOfStep(field.step());
  if (field == Variable::MaxRayLength || (part == Part::SideDist && difference.iteration > 1))
    part = Part::Loop;
  return {.part = part, .ray = ray, .sentences = {message}, .difference = difference};
}

/// Keeps the first fault, as others may follow from it, and the doubts about the parts before it.
void pickVerdict(Diagnosis& diagnosis, std::vector<Fault> faults) {
  std::stable_sort(faults.begin(), faults.end(), [](const Fault& a, const Fault& b) {
    return std::pair(a.part, !a.sure) < std::pair(b.part, !b.sure);
  });
  std::vector<Fault>& kept = diagnosis.suspects;
  for (const Fault& fault : faults) {
    if (fault.sure) {
      diagnosis.fault = fault;
      return;
    }
    if (kept.empty() || kept.back().part != fault.part) {
      kept.push_back(fault);
    } else {
      for (const Message& sentence : fault.sentences) kept.back().sentences.push_back(sentence);
    }
  }
}

/// The mistake's lines, unless the program may well have those right.
std::optional<CodeFix> patchFor(const Diagnosis& diagnosis, const RayLog& log) {
  const Mistake* mistake = diagnosis.mistake;
  // The starter's lines are not those of the list, and may be Python.
  if (mistake == nullptr || log.starter) return std::nullopt;
  if (!diagnosis.alsoFits.empty() && !diagnosis.fault->isExplained) return std::nullopt;
  // Other lines give the same numbers: the height's, or a distance's that is written another way.
  if (mistake->id == "fisheye" && diagnosis.fault->part == Part::Height) return std::nullopt;
  if (mistake->id == "double-correction" && !diagnosis.lode) return std::nullopt;
  if (mistake->id == "distance-after-step" && !log.has(Variable::RayTravelDistance))
    return std::nullopt;
  const Axis axis = diagnosis.fault->axis.value_or(Axis::X);
  const CodeFix fix = mistake->fix(axis);
  return axis == Axis::Y && fix.right == mistake->rightCode ? std::nullopt : std::optional(fix);
}

/// Where the log cannot tell one cause from another, names both.
void addOtherCauses(Diagnosis& diagnosis, const CheckContext& context) {
  Fault& fault = *diagnosis.fault;
  const bool isOfEnd = fault.part == Part::Wall || fault.part == Part::Distance;
  if (!isOfEnd || diagnosis.mistake != nullptr || context.log.starter) return;
  if (!context.hasCells() && !fault.isExplained)
    fault.sentences.push_back({"check.wall.orDistance"});
  if (context.convention.fitsNoMap) {
    if (!fault.isExplained) fault.sentences.push_back({"check.distance.noMap"});
  } else if (fault.part == Part::Wall) {
    fault.sentences.push_back({"check.wall.sameMap"});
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
    const Mistake* named = diagnosis.mistake;
    if (named != nullptr && fault.part >= Part::Wall)
      fault.part =
          named->id == "distance-after-step" ? Part::Distance : partOfStep(named->shownStep());
  }
  const bool isFirst = first && isOfWalk(fault) && (fault.part != Part::Wall || context.hasCells());
  const std::size_t ray = isFirst ? *first : fault.ray;
  const auto difference = isFirst ? context.replay.findings[ray].difference : fault.difference;
  diagnosis.culprit = {
      ray, difference ? difference->line : fault.line.value_or(context.lineOf(ray)), difference};
  if (!isFirst) diagnosis.differing = std::min(fault.count, diagnosis.rays);
  diagnosis.patch = patchFor(diagnosis, context.log);
  addOtherCauses(diagnosis, context);
}

/// A verdict that rests on the map means something only if this is the program's map.
bool restsOnWrongMap(const Diagnosis& diagnosis, const CheckContext& context) {
  const bool fits = context.convention.fitsMap;
  const Inputs& first = context.rays[0].inputs;
  const Scene& scene = context.map.scene;
  const Cell cell = cellAt(first.rayPos, first);
  const bool isOutside = !scene.grid.contains(cell) && !context.convention.startsOutside &&
                         first.rayPos != scene.inputs.rayPos;
  const auto hits = [](const ComparedRay& ray) { return ray.end.hit; };
  if (context.log.starter || !context.replay.fitting.empty()) return false;
  if (context.replay.differing() == 0)
    return !fits && isOutside &&
           (context.log.byAngle || shareWhere(context.rays, hits) < tolerance::someRays);
  const Part part = diagnosis.fault ? diagnosis.fault->part : Part::Distance;
  if (context.convention.fitsNoMap && (part == Part::Wall || part == Part::Distance)) return false;
  const bool needsWalls = part == Part::Walking || part == Part::Wall || part == Part::Distance;
  // A map that was shifted to fit, or has the player in a wall, cannot show a wrong wall test.
  const bool isShifted = context.convention.shift != Cell{} && context.hasCells();
  if (part == Part::Wall && (isShifted || context.map.isSolid(cell))) return true;
  // The steps need only the scale, and that holds if the walk starts beside the position.
  const std::vector<Cell> path = context.hasCells() ? context.pathOf(0) : std::vector<Cell>{};
  const bool isInScale =
      !path.empty() && boundsOf(path[0], first).inset(-first.cellWidth).contains(first.rayPos);
  return isOutside || (fits ? needsWalls && showsAnotherMap(context) : needsWalls || !isInScale);
}

Diagnosis::RayToShow rayToShowFor(const Fault& fault, const CheckContext& context,
                                  const Grid& grid) {
  const ComparedRay& ray = context.rays[fault.ray];
  Diagnosis::RayToShow shown{context.convention.onScene(ray.inputs, grid), fault.part};
  const double range = ray.logged->inputs.number(Variable::MaxRayLength).value_or(0);
  shown.inputs.maxRayLength = context.map.range.value_or(defaultRange(grid, shown.inputs));
  if (range > 0 && std::isfinite(range)) shown.inputs.maxRayLength = range;
  if (!fault.difference) return shown;
  const LogField field = fault.difference->field;
  shown.iteration = fault.difference->iteration;
  shown.field = context.convention.transposed ? field.partner() : field;
  return shown;
}

std::optional<LoggedFrame> frameFor(const Fault* shown, const CheckContext& context,
                                    const Grid& grid) {
  const std::size_t ray = shown == nullptr ? 0 : shown->ray;
  const std::optional<Part> wrong = shown == nullptr ? std::nullopt : std::optional(shown->part);
  if (!context.log.starter || ray > 0) return frameAround(ray, context, grid, wrong);
  // A starter's first ray is the scene's own. Its first view comes after it.
  std::optional<LoggedFrame> view = frameAround(1, context, grid, wrong);
  if (view) view->column = view->lens.screen.x / 2;
  return view;
}

void listUntested(Diagnosis& diagnosis, const CheckContext& context) {
  using V = Variable;
  const RayLog& log = context.log;
  const auto needs = [&diagnosis](Part part, bool isMet) {
    if (!isMet) diagnosis.untestedParts.push_back(part);
  };
  const auto isLarge = [](const Fan& fan) { return fan.size() >= tolerance::fewestRaysInFan; };
  const bool hasDistance =
      log.hasAny({Extra::PerpWallDist, Extra::Distance, V::RayTravelDistance, V::IntrsX});
  needs(Part::Walking, !log.toured && log.poses.size() > 1);
  needs(Part::Spawn, log.has(V::RayPosX) && context.map.start);
  needs(Part::Camera, anyWhere(context.fans, isLarge));
  needs(Part::Step, context.hasNoLoop || log.hasAny({V::StepX, V::MapX}));
  needs(Part::DeltaDist, context.hasNoLoop || log.hasAny({V::DeltaDistX, V::SideDistX}));
  needs(Part::SideDist, context.hasNoLoop || log.has(V::SideDistX));
  needs(Part::Loop, context.hasNoLoop || log.has(V::SideDistX));
  needs(Part::Wall, hasDistance || log.has(V::MapX));
  needs(Part::Distance, hasDistance);
  needs(Part::Height, log.has(Extra::LineHeight));
  needs(Part::Face, log.has(Extra::Face));
  needs(Part::Texture, log.hasAny({Extra::WallX, Extra::TexX, Extra::TexPos, Extra::TexStep}));
  diagnosis.untested = untestedIn(context.replay);
  for (const std::string quarter : {"NE", "SE", "SW", "NW"}) {
    const auto pointsThere = [&](const ComparedRay& ray) {
      const Vec2 dir = context.convention.onCompass(ray.end.uRayDir);
      return std::min(quarter[0] == 'N' ? -dir.y : dir.y, quarter[1] == 'W' ? -dir.x : dir.x) >
             tolerance::sameValue;
    };
    if (!anyWhere(context.rays, pointsThere)) diagnosis.untestedDirections.push_back(quarter);
  }
}

void addNotes(Diagnosis& diagnosis, const CheckContext& context) {
  const RayLog& log = context.log;
  const std::vector<RayVerdict>& findings = context.replay.findings;

  const auto note = [&diagnosis](bool due, const char* key, std::size_t count = 0) {
    if (due) diagnosis.notes.push_back({key, {{"count", count}}});
  };
  const auto isOffCentre = [](const ComparedRay& ray) {
    const Vec2 centre = boundsOf(cellAt(ray.inputs.rayPos, ray.inputs), ray.inputs).centre();
    return length(centre - ray.inputs.rayPos) > tolerance::nudge * ray.inputs.cellWidth;
  };
  const auto isTall = [](const LoggedRay& ray) {
    return ray.column.number(Extra::LineHeight).value_or(0) >=
           ray.column.number(Extra::ScreenHeight).value_or(HUGE_VAL);
  };
  const auto isFirstLine = [](const Mistake* one) { return one->id == "wrong-first-line"; };
  const auto isCoarse = [](const RayVerdict& one) { return one.kind == Kind::TooCoarse; };
  const auto isAngular = [](const Fan& fan) { return fan.showsSpacing() && fan.isEvenInAngle(); };
  const bool isCut = log.lastRayEmpty || findings.back().kind == Kind::StopsShort;
  note(!log.has(Variable::RayPosX) || !log.has(Variable::RayDirX), "check.note.sceneRay");
  note(context.model.sidesSwapped, "check.note.sidesSwapped");
  note(anyWhere(findings, std::mem_fn(&RayVerdict::passedDoor)), "check.note.doors");
  note(anyWhere(findings, isCoarse), "check.note.coarse");
  note(log.steppedPixels, "check.note.pixelSteps");
  note(log.aimless > 0, "check.note.aimless", log.aimless);
  note(log.raysLeftOut > 0, "check.note.sampled", log.raysLeftOut + log.rays.size());
  note(log.tooLong || isCut, log.tooLong ? "check.note.tooLong" : "check.note.cutOff");
  note(anyWhere(context.fans, isAngular), "check.note.equalAngles");
  if (!diagnosis.matches()) return;
  const bool isAtCentres = !diagnosis.usesTan && !anyWhere(context.rays, isOffCentre);
  note(isAtCentres && anyWhere(diagnosis.untested, isFirstLine), "check.note.move");
  note(log.hasAny({Extra::TexPos, Extra::TexStep}) && !anyWhere(log.rays, isTall),
       "check.note.noTallWall");
}

Diagnosis diagnoseUnder(const Replay& replay, const ProgramScene& map) {
  const CheckContext context(replay);
  FaultsAndNotes verdicts;
  testWalking(context, verdicts);
  testSpawn(context, verdicts);
  // A starter's camera is put to use only by the stage that draws walls.
  if (!context.log.starter || context.log.has(Extra::LineHeight)) testCamera(context, verdicts);
  const std::vector<bool> excused = testEnds(context, testSteps(context, verdicts), verdicts);
  const DrawnColumns columns(context);
  testHeights(columns, verdicts);
  testFaces(columns, verdicts);
  testTextures(columns, verdicts);

  Diagnosis diagnosis{.usesTan = context.hasNoLoop};
  diagnosis.lode = context.model.lode && !diagnosis.usesTan;
  std::optional<std::size_t> first;
  for (std::size_t ray = 0; ray < context.rays.size(); ++ray) {
    diagnosis.rays += replay.findings[ray].kind == Kind::Agrees || context.differs(ray) ? 1 : 0;
    if (context.differs(ray) && !excused[ray] && diagnosis.differing++ == 0) first = ray;
  }
  const bool isCut = replay.findings.back().kind == Kind::StopsShort;
  if (diagnosis.rays == 0) throw UserError({isCut ? "log.cutOff" : "log.coarse"});
  if (first && !anyWhere(verdicts.faults, isOfWalk)) verdicts.add(faultOfRay(*first, context));
  pickVerdict(diagnosis, std::move(verdicts.faults));
  if (restsOnWrongMap(diagnosis, context)) throw UserError(map.misfit());
  if (diagnosis.fault) blame(diagnosis, context, first);

  const Fault* shown = diagnosis.suspects.empty() ? nullptr : diagnosis.suspects.data();
  if (diagnosis.fault) shown = &*diagnosis.fault;
  if (shown != nullptr) diagnosis.rayToShow = rayToShowFor(*shown, context, map.scene.grid);
  diagnosis.view = frameFor(shown, context, map.scene.grid);
  diagnosis.notes = context.convention.notes(context.log, map.scene);
  for (const Message& note : verdicts.notes) diagnosis.notes.push_back(note);
  listUntested(diagnosis, context);
  addNotes(diagnosis, context);
  return diagnosis;
}

/// What holds for the starter's own functions.
void addStarterHints(Diagnosis& diagnosis) {
  std::vector<Message>& sentences = diagnosis.fault->sentences;
  const auto saysWhereItEnds = [](const Message& one) {
    return one.key == "check.wall.stops" || one.key == "check.wall.passes";
  };
  if (diagnosis.mistake == findMistake("swapped-indices")) {
    sentences.push_back({"stage.argumentOrder"});
  } else if (diagnosis.mistake == nullptr && anyWhere(sentences, saysWhereItEnds)) {
    sentences.push_back({"stage.returnValue"});
  }
  diagnosis.notes.push_back({"stage.logLines"});
}

Diagnosis ofZeroDirection(std::size_t line) {
  return {.fault = Fault{Part::Camera, 0, {atLine(line, "check.camera.zero")}},
          .culprit = Diagnosis::Culprit{0, line, std::nullopt}};
}

}  // namespace

Diagnosis diagnoseStarter(const RayLog& log) {
  const StarterProgram& program = log.starter.value();
  const ProgramScene map{program.scene};
  const Convention convention{.cellSize = program.scene.inputs.cellSize()};
  Diagnosis diagnosis;
  int done = 0;
  // With each stage judged before the next is looked at, a fault is in the stage that was added.
  while (done < program.stagesWritten) {
    const RayLog written = upToStage(log, done + 1);
    if (done + 1 == stages::wall && !written.has(Extra::LineHeight)) break;
    const NormalisedLog normalised(written, map, convention);
    diagnosis = diagnoseUnder(replayOf(normalised), map);
    if (!diagnosis.matches()) break;
    ++done;
  }
  diagnosis.starter = {program, done};
  diagnosis.notes.clear();  // They are about what was inferred, and about views to add.
  if (diagnosis.fault) addStarterHints(diagnosis);
  if (!diagnosis.rayToShow && done > 0) {
    constexpr std::array<Part, stageCount> lastParts{Part::Step, Part::DeltaDist, Part::SideDist,
                                                     Part::Wall, Part::Height,    Part::Texture};
    // Its first and last moments are from before and after the loop.
    const int iterations = static_cast<int>(log.rays[0].moments.size()) - 2;
    diagnosis.rayToShow = {program.scene.inputs, lastParts.at(done - 1),
                           done == stages::loop ? iterations : 0};
  }
  return diagnosis;
}

Diagnosis diagnose(RayLog log, const ProgramScene& map) {
  if (log.starter) return diagnoseStarter(log);
  if (log.zeroDirectionLine != 0) return ofZeroDirection(log.zeroDirectionLine);
  leaveOutPixelSteps(log, map.scene.grid);
  trustScenesInputs(log, map.scene.inputs);
  const Convention convention = inferConvention(log, map);
  if (log.byAngle && log.rays.size() < tolerance::fewestRays) throw UserError({"log.angleOnly"});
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
