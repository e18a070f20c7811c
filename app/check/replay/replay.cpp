#include "check/replay/replay.h"

#include <algorithm>

#include "check/tolerances.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

using Found = RayVerdict::Kind;

/// Like `follow`, but `StopsShort` only for a last ray that the end of the log cut off.
RayVerdict judge(const ProgramModel& model, std::size_t index) {
  const RayLog& log = model.log();
  RayVerdict finding = follow(model, index);
  if (index + 1 < log.rays.size() || log.lastRayEmpty) {
    if (finding.kind == Found::StopsShort) finding.kind = Found::Differs;
    return finding;
  }
  if (index == 0 || !finding.differs()) return finding;
  ProgramModel asRows = model;
  asRows.lastIsResult = false;
  const bool hadRows = log.rays[index - 1].moments.size() > 1;
  if (finding.difference.line == log.unfinishedLine ||
      (hadRows && follow(asRows, index).kind == Found::StopsShort))
    finding.kind = Found::StopsShort;
  return finding;
}

/// Every way to have printed this log, the plainest first.
std::vector<ProgramModel> modelsFor(const NormalisedLog& normalised) {
  if (normalised.log.starter) return {{.normalised = &normalised, .firstIsSetUp = true}};
  const std::vector<LoggedRay>& rays = normalised.log.rays;
  const bool mayShowSetUp = allWhere(rays, [](const LoggedRay& ray) {
    if (ray.moments.empty() || ray.moments.front().isResult()) return true;
    const LogRecord& first = ray.moments.front();
    const bool alone =
        ray.moments.size() == 1 && (ray.distance() != nullptr || first.has(Variable::IntrsX));
    return !alone &&
           first.hasAny({Variable::MapX, Variable::MapY, Variable::SideDistX, Variable::SideDistY});
  });
  std::vector<ProgramModel> models{{&normalised}};
  const auto eitherWay = [&models](bool ProgramModel::*choice, bool possible) {
    for (std::size_t i = 0, count = models.size(); possible && i < count; ++i)
      models.emplace_back(ProgramModel(models[i])).*choice = true;
  };
  eitherWay(&ProgramModel::lode, true);
  eitherWay(&ProgramModel::lastIsResult, !anyWhere(rays, std::mem_fn(&LoggedRay::hasResult)));
  eitherWay(&ProgramModel::firstIsSetUp, mayShowSetUp);
  eitherWay(&ProgramModel::lastRowMissing, rays.size() > 1);
  eitherWay(&ProgramModel::sidesSwapped,
            normalised.log.has(Variable::Side) && !normalised.log.starter);
  return models;
}

/// With `untilOneDiffers`, it may hold only the first rays' findings.
Replay replayUnder(const ProgramModel& model, bool untilOneDiffers = false) {
  Replay replay{model};
  for (std::size_t index = 0; index < model.log().rays.size(); ++index) {
    if (replay.findings.emplace_back(judge(model, index)).differs() && untilOneDiffers) break;
  }
  return replay;
}

ProgramModel withMistake(ProgramModel model, const Mistake& mistake) {
  model.mistake = &mistake;
  model.raycaster = mistake.raycaster;
  return model;
}

/// Whether the mistake gives this log. `stopped` ends at a ray that the right steps do not give.
bool reproduces(const Mistake& mistake, const Replay& stopped) {
  const ProgramModel& right = stopped.model;
  const ProgramModel wrong = withMistake(right, mistake);
  const std::size_t rays = right.log().rays.size();
  std::size_t zeros = 0;
  std::size_t mended = 0;
  std::size_t coincidences = 0;
  for (std::size_t tried = 0; tried < rays; ++tried) {
    // That ray rules most mistakes out at once.
    const std::size_t index = (stopped.findings.size() - 1 + tried) % rays;
    const RayVerdict asWrong = judge(wrong, index);
    // How a mistake in step 2 fares on a zero depends on guards that are not part of it.
    const Vec2 dir = unit(right.normalised->inputsOf(index).rayDir);
    const bool isExcused =
        mistake.replaces(DdaStep::StepSizes) && std::abs(dir.x * dir.y) <= tolerance::nearlyZero;
    if (asWrong.differs() && (!isExcused || shareOf(++zeros, rays) > tolerance::grazingShare))
      return false;
    const RayVerdict asRight = judge(right, index);
    if (asRight.differs() && !asWrong.differs()) ++mended;
    // Outside the grid a program may stop anywhere, but hardly just at the right wall each time.
    if (asRight.kind == Found::Agrees && !asRight.leftGrid && asWrong.leftGrid) ++coincidences;
  }
  return mended > 0 && 2 * coincidences < rays;
}

/// The model that gets furthest, judged on a sample of the rays.
ProgramModel furthestOf(const std::vector<ProgramModel>& models) {
  constexpr std::size_t sample = 40;
  const std::vector<LoggedRay>& rays = models[0].log().rays;
  const auto scoreOf = [&rays](const ProgramModel& model) {
    std::pair<int, int> agreeingAndProgress;
    for (std::size_t index = 0; index < rays.size(); index += rays.size() / sample + 1) {
      const auto [kind, difference, passedDoor, leftGrid, iterations] = judge(model, index);
      agreeingAndProgress.first += kind == Found::Agrees ? 1 : 0;
      if (model.lastIsResult == (rays[index].moments.size() == 1) || rays[index].hasResult())
        agreeingAndProgress.second +=
            difference.iteration * int{LogField::count} + difference.field.index;
    }
    return agreeingAndProgress;
  };
  return *std::max_element(models.begin(), models.end(),
                           [&](auto& a, auto& b) { return scoreOf(a) < scoreOf(b); });
}

/// 1 for each growth of a `sideDist` that is in Lode's units, and −1 for each in the course's.
int votesForLode(const LoggedRay& ray, const Inputs& inputs) {
  int votes = 0;
  for (std::size_t row = 1; row < ray.moments.size(); ++row) {
    const Vec2 growth = ray.moments[row].pair(Variable::SideDistX).value_or(Vec2{NAN, NAN}) -
                        ray.moments[row - 1].pair(Variable::SideDistX).value_or(Vec2{NAN, NAN});
    for (const Axis axis : bothAxes) {
      const double factor = std::abs(growth[axis] * inputs.rayDir[axis] / inputs.cellSize()[axis]);
      votes += std::abs(factor - 1) < tolerance::sameValue ? 1 : 0;
      votes -= std::abs(factor / length(inputs.rayDir) - 1) < tolerance::sameValue ? 1 : 0;
    }
  }
  return votes;
}

/// A bug can make a wrong model get furthest, so what the rows show directly overrules it.
ProgramModel settledByVote(ProgramModel model) {
  const std::vector<LoggedRay>& rays = model.log().rays;
  const std::vector<Fan>& fans = model.normalised->fans;
  int lode = 0;
  int setUp = 0;
  std::size_t endInWall = 0;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const std::vector<LogRecord>& moments = rays[index].moments;
    const Inputs inputs = model.normalised->inputsOf(index);
    if (moments.size() > 1 && moments[0].cell())
      setUp += moments[0].cell() == cellAt(inputs.rayPos, inputs) ? 1 : -1;
    const auto isInWall = [&model](const LogRecord& moment) {
      return !moment.isResult() && moment.cell() && model.map().scene.grid.isWall(*moment.cell());
    };
    endInWall += anyWhere(moments, isInWall) ? 1 : 0;
    lode += votesForLode(rays[index], inputs);
  }
  const bool throughPlane =
      model.log().has(Variable::SideDistX) && !fans.empty() && fans[0].footOfPlane;
  if (lode != 0 || throughPlane) model.lode = lode >= 0;
  if (setUp != 0) model.firstIsSetUp = setUp > 0;
  if (shareOf(endInWall, rays.size()) > tolerance::grazingShare) model.lastRowMissing = false;
  return model;
}

bool couldShow(const Mistake& mistake, const Replay& replay) {
  // On a huge map, only so many iterations are spent on finding a ray that shows a mistake.
  constexpr int mostIterations = 60'000;
  constexpr int longRay = 300;
  const ProgramModel& right = replay.model;
  if (mistake.raycaster.rayOfColumn != right.raycaster.rayOfColumn)
    return anyWhere(right.normalised->fans, std::mem_fn(&Fan::showsSpacing));
  if (mistake.replaces(DdaStep::Range) && !right.map().range &&
      !right.log().has(Variable::MaxRayLength))
    return false;
  ProgramModel wrong = withMistake(right, mistake);
  wrong.exactTies = mistake.replaces(DdaStep::Advance);
  int spent = 0;
  for (std::size_t index = 0; index < replay.findings.size() && spent < mostIterations; ++index) {
    const Inputs inputs = right.normalised->inputsOf(index);
    if (mistake.isInSetUp() && wrong.afterSetUp(inputs) == right.afterSetUp(inputs)) continue;
    const RayVerdict& usual = replay.findings[index];
    wrong.forks = usual.iterations < longRay;
    spent += wrong.forks ? 0 : usual.iterations;
    const RayVerdict finding = judge(wrong, index);
    if (finding.kind != usual.kind || finding.difference.iteration != usual.difference.iteration ||
        finding.difference.field != usual.difference.field)
      return true;
  }
  return false;
}

}  // namespace

Replay replayOf(const NormalisedLog& normalised) {
  const std::vector<ProgramModel> models = modelsFor(normalised);
  std::vector<Replay> tried;
  for (const ProgramModel& model : models) {
    const Replay& replay = tried.emplace_back(replayUnder(model, true));
    if (replay.differing() == 0 &&
        (replay.findings.size() > 1 || replay.findings[0].kind == Found::Agrees))
      return replay;
  }
  for (const Replay& cutOff : tried) {
    if (cutOff.differing() == 0) return cutOff;
  }

  std::vector<const Mistake*> fitting;
  std::optional<ProgramModel> chosen;
  for (const Mistake& mistake : mistakesInLogs()) {
    const std::vector<const Mistake*> forms = formsOf(mistake);
    const auto found = std::find_if(tried.begin(), tried.end(), [&forms](const Replay& stopped) {
      return anyWhere(forms, [&](const Mistake* form) { return reproduces(*form, stopped); });
    });
    if (found != tried.end()) fitting.push_back(&mistake);
    if (found != tried.end() && !chosen) chosen = found->model;
  }
  if (normalised.log.starter) chosen = models[0];
  Replay replay = replayUnder(chosen ? *chosen : settledByVote(furthestOf(models)));
  replay.fitting = std::move(fitting);
  return replay;
}

std::vector<const Mistake*> untestedIn(const Replay& replay) {
  std::vector<const Mistake*> untested;
  for (const Mistake& mistake : mistakesInLogs()) {
    // With the map transposed, swapped indices are the one thing that the log cannot rule out.
    const bool inDoubt =
        mistake.replaces(DdaStep::Collision) && replay.model.normalised->convention.transposed;
    const bool shown = contains(replay.fitting, &mistake);
    if (!shown && (inDoubt || !couldShow(mistake, replay))) untested.push_back(&mistake);
  }
  return untested;
}

}  // namespace raystep::app
