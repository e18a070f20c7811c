#include "check/replay/replay.h"

#include <algorithm>

#include "check/replay/model_fit.h"
#include "check/replay/normalised_log.h"
#include "check/replay/ray_starts.h"

namespace raystep::app {
namespace {

/// On a huge map, this many iterations are spent on finding a ray that shows a mistake.
constexpr int iterationsPerMistake = 60'000;
constexpr int longRay = 300;

/// Whether the mistake changes nothing for this ray, which is quick to tell before the loop.
bool leavesAlone(const Mistake& mistake, const ProgramModel& right, std::size_t index) {
  const NormalisedLog& normalised = *right.normalised;
  if (mistake.stepNumber == 5)
    return !normalised.map.range && !normalised.log.has(Variable::MaxRayLength);
  if (mistake.stepNumber != 2 && mistake.stepNumber != 3) return false;
  const Inputs inputs = inputsOf(normalised.log.rays[index].inputs, normalised.map.scene.inputs);
  const auto setUp = [&](const Raycaster& raycaster) {
    const StepTable table = (right.lode ? inLodesUnits(raycaster) : raycaster).steps;
    State state;
    for (std::size_t step = 0; step < 3; ++step)
      table[step](normalised.map.scene.grid, inputs, state);
    return state;
  };
  return setUp(mistake.raycaster) == setUp(right.raycaster);
}

bool couldShow(const Mistake& mistake, const Replay& replay) {
  const ProgramModel& right = replay.model;
  const CameraClues& camera = right.normalised->camera;
  if (mistake.raycaster.rayOfColumn != right.raycaster.rayOfColumn)
    return camera.evenOnPlane || camera.equalAngles;
  ProgramModel wrong = withMistake(right, &mistake);
  wrong.exactTies = mistake.stepNumber == 4;
  int spent = 0;
  for (std::size_t index = 0; index < replay.findings.size() && spent < iterationsPerMistake;
       ++index) {
    if (leavesAlone(mistake, right, index)) continue;
    const Finding& usual = replay.findings[index];
    wrong.forks = usual.iterations < longRay;
    spent += wrong.forks ? 0 : usual.iterations;
    const Finding finding = judge(wrong, index);
    if (finding.kind != usual.kind || finding.difference.iteration != usual.difference.iteration ||
        finding.difference.field != usual.difference.field)
      return true;
  }
  return false;
}

std::vector<ProgramModel> modelsForBoth(const NormalisedLog& straight,
                                        const NormalisedLog* exchanged) {
  std::vector<ProgramModel> models = modelsFor(straight);
  if (exchanged != nullptr && !surelySwappedIndices(straight, *exchanged)) {
    const std::vector<ProgramModel> more = modelsFor(*exchanged);
    models.insert(models.end(), more.begin(), more.end());
  }
  return models;
}

}  // namespace

std::vector<Finding> findingsUnder(const ProgramModel& model) {
  std::vector<Finding> findings;
  for (std::size_t index = 0; index < rayCount(model); ++index)
    findings.push_back(judge(model, index));
  return findings;
}

std::optional<Replay> replayRight(const NormalisedLog& straight, const NormalisedLog* exchanged) {
  std::optional<Replay> cutOff;
  for (const ProgramModel& model : modelsForBoth(straight, exchanged)) {
    Replay replay{model};
    while (replay.findings.size() < rayCount(model)) {
      const Finding finding = judge(model, replay.findings.size());
      if (finding.kind == Finding::Kind::Differs) break;
      replay.findings.push_back(finding);
    }
    if (replay.findings.size() < rayCount(model)) continue;
    if (rayCount(model) > 1 || replay.findings[0].kind == Finding::Kind::Agrees) return replay;
    if (!cutOff) cutOff = std::move(replay);
  }
  return cutOff;
}

Replay replayMistakes(const NormalisedLog& straight, const NormalisedLog* exchanged) {
  // Where the player stands tells map[x][y] even when a fault hides it in the rays.
  const bool onlyExchanged = exchanged != nullptr && surelySwappedIndices(*exchanged, straight);
  const std::vector<ProgramModel> models =
      onlyExchanged ? modelsFor(*exchanged) : modelsForBoth(straight, exchanged);
  std::vector<const Mistake*> fitting;
  std::optional<ProgramModel> chosen;
  for (const Mistake& mistake : mistakesInLogs()) {
    const std::optional<ProgramModel> model = reproduce(mistake, models);
    if (model) fitting.push_back(&mistake);
    if (!chosen) chosen = model;
  }
  const ProgramModel right = chosen ? withMistake(*chosen, nullptr) : closestOf(models);
  return {right, findingsUnder(right), std::move(fitting)};
}

std::vector<const Mistake*> untestedIn(const Replay& replay) {
  const NormalisedLog& normalised = *replay.model.normalised;
  std::vector<const Mistake*> untested;
  for (const Mistake& mistake : mistakesInLogs()) {
    // With the axes exchanged, swapped indices are the one thing that the log cannot rule out.
    const bool inDoubt =
        mistake.stepNumber == 6 && normalised.exchanged && normalised.log.has(Variable::RayPosX);
    const bool shown = std::count(replay.fitting.begin(), replay.fitting.end(), &mistake) > 0;
    if (!shown && (inDoubt || !couldShow(mistake, replay))) untested.push_back(&mistake);
  }
  return untested;
}

}  // namespace raystep::app
