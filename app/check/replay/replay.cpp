#include "check/replay/replay.h"

#include <algorithm>

#include "check/replay/evidence.h"
#include "check/replay/ray_starts.h"
#include "check/replay/theories.h"

namespace raystep::app {
namespace {

/// On a huge map, this many iterations are spent on finding a ray that shows a mistake.
constexpr int iterationsPerMistake = 60'000;
constexpr int longRay = 300;

/// Whether the mistake changes nothing for this ray, which is quick to tell before the loop.
bool leavesAlone(const Mistake& mistake, const Theory& right, std::size_t index) {
  const Evidence& evidence = *right.evidence;
  if (mistake.stepNumber == 5)
    return !evidence.map.range && !evidence.log.has(Variable::MaxRayLength);
  if (mistake.stepNumber != 2 && mistake.stepNumber != 3) return false;
  const Inputs inputs = inputsOf(evidence.log.rays[index].inputs, evidence.map.scene.inputs);
  const auto setUp = [&](const Raycaster& raycaster) {
    const StepTable table = (right.lode ? inLodesUnits(raycaster) : raycaster).steps;
    State state;
    for (std::size_t step = 0; step < 3; ++step)
      table[step](evidence.map.scene.grid, inputs, state);
    return state;
  };
  return setUp(mistake.raycaster) == setUp(right.raycaster);
}

bool couldShow(const Mistake& mistake, const Replay& replay) {
  const Theory& right = replay.theory;
  const CameraClues& camera = right.evidence->camera;
  if (mistake.raycaster.rayOfColumn != right.raycaster.rayOfColumn)
    return camera.evenOnPlane || camera.equalAngles;
  Theory wrong = withMistake(right, &mistake);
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

std::vector<Theory> theoriesForBoth(const Evidence& straight, const Evidence* exchanged) {
  std::vector<Theory> theories = theoriesFor(straight);
  if (exchanged != nullptr && !surelySwappedIndices(straight, *exchanged)) {
    const std::vector<Theory> more = theoriesFor(*exchanged);
    theories.insert(theories.end(), more.begin(), more.end());
  }
  return theories;
}

}  // namespace

std::vector<Finding> findingsUnder(const Theory& theory) {
  std::vector<Finding> findings;
  for (std::size_t index = 0; index < rayCount(theory); ++index)
    findings.push_back(judge(theory, index));
  return findings;
}

std::optional<Replay> replayRight(const Evidence& straight, const Evidence* exchanged) {
  std::optional<Replay> cutOff;
  for (const Theory& theory : theoriesForBoth(straight, exchanged)) {
    Replay replay{theory};
    while (replay.findings.size() < rayCount(theory)) {
      const Finding finding = judge(theory, replay.findings.size());
      if (finding.kind == Finding::Kind::Differs) break;
      replay.findings.push_back(finding);
    }
    if (replay.findings.size() < rayCount(theory)) continue;
    if (rayCount(theory) > 1 || replay.findings[0].kind == Finding::Kind::Agrees) return replay;
    if (!cutOff) cutOff = std::move(replay);
  }
  return cutOff;
}

Replay replayMistakes(const Evidence& straight, const Evidence* exchanged) {
  // Where the player stands tells map[x][y] even when a fault hides it in the rays.
  const bool onlyExchanged = exchanged != nullptr && surelySwappedIndices(*exchanged, straight);
  const std::vector<Theory> theories =
      onlyExchanged ? theoriesFor(*exchanged) : theoriesForBoth(straight, exchanged);
  std::vector<const Mistake*> fitting;
  std::optional<Theory> chosen;
  for (const Mistake& mistake : mistakesInLogs()) {
    const std::optional<Theory> theory = reproduce(mistake, theories);
    if (theory) fitting.push_back(&mistake);
    if (!chosen) chosen = theory;
  }
  const Theory right = chosen ? withMistake(*chosen, nullptr) : closestOf(theories);
  return {right, findingsUnder(right), std::move(fitting)};
}

std::vector<const Mistake*> untestedIn(const Replay& replay) {
  const Evidence& evidence = *replay.theory.evidence;
  std::vector<const Mistake*> untested;
  for (const Mistake& mistake : mistakesInLogs()) {
    // With the axes exchanged, swapped indices are the one thing that the log cannot rule out.
    const bool inDoubt =
        mistake.stepNumber == 6 && evidence.exchanged && evidence.log.has(Variable::RayPosX);
    const bool shown = std::count(replay.fitting.begin(), replay.fitting.end(), &mistake) > 0;
    if (!shown && (inDoubt || !couldShow(mistake, replay))) untested.push_back(&mistake);
  }
  return untested;
}

}  // namespace raystep::app
