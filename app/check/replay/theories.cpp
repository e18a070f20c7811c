#include "check/replay/theories.h"

#include <algorithm>

#include "check/replay/ray_starts.h"

namespace raystep::app {
namespace {

using Found = Finding::Kind;

bool runsAlongAxis(const Theory& theory, std::size_t index) {
  const Evidence& evidence = *theory.evidence;
  const Vec2 dir = inputsOf(evidence.log.rays[index].inputs, evidence.map.scene.inputs).rayDir;
  return std::min(std::abs(dir.x), std::abs(dir.y)) <=
         1e-6 * std::max(std::abs(dir.x), std::abs(dir.y));
}

/// Outside the grid a program may stop anywhere, but hardly just at the right wall, ray after ray.
bool explainsBetter(const Theory& wrong, const Theory& right) {
  std::size_t mended = 0;
  std::size_t coincidences = 0;
  for (std::size_t index = 0; index < rayCount(right); ++index) {
    const Finding asRight = judge(right, index);
    const Finding asWrong = judge(wrong, index);
    if (asRight.kind == Found::Differs && asWrong.kind != Found::Differs) ++mended;
    if (asRight.kind == Found::Agrees && !asRight.leftGrid && asWrong.leftGrid) ++coincidences;
  }
  return mended > 0 && 2 * coincidences < rayCount(right);
}

}  // namespace

Finding judge(const Theory& theory, std::size_t index) {
  const RayLog& log = theory.evidence->log;
  Finding finding = follow(theory, index);
  if (index + 1 < log.rays.size() || log.lastRayEmpty) {
    if (finding.kind == Found::StopsShort) finding.kind = Found::Differs;
    return finding;
  }
  if (index == 0 || finding.kind != Found::Differs) return finding;
  Theory asRows = theory;
  asRows.lastIsResult = false;
  const bool hadRows = log.rays[index - 1].moments.size() > 1;
  if (finding.difference.line == log.unfinishedLine ||
      (hadRows && follow(asRows, index).kind == Found::StopsShort)) {
    finding.kind = Found::StopsShort;
  }
  return finding;
}

std::vector<Theory> theoriesFor(const Evidence& evidence) {
  const std::vector<LoggedRay>& rays = evidence.log.rays;
  const bool mayShowSetUp = std::all_of(rays.begin(), rays.end(), [](const LoggedRay& ray) {
    if (ray.moments.empty() || ray.moments.front().isResult()) return true;
    const Record& first = ray.moments.front();
    const bool alone =
        ray.moments.size() == 1 && first.hasAny({Variable::RayTravelDistance, Variable::IntrsX,
                                                 Extra::Distance, Extra::PerpWallDist});
    return !alone &&
           first.hasAny({Variable::MapX, Variable::MapY, Variable::SideDistX, Variable::SideDistY});
  });
  const bool marksResults =
      std::any_of(rays.begin(), rays.end(), [](const LoggedRay& ray) { return ray.hasResult(); });
  std::vector<Theory> theories{{&evidence}};
  const auto eitherWay = [&theories](bool Theory::*choice, bool possible) {
    for (std::size_t i = 0, count = theories.size(); possible && i < count; ++i) {
      theories.emplace_back(Theory(theories[i])).*choice = true;
    }
  };
  eitherWay(&Theory::lode, true);
  eitherWay(&Theory::lastIsResult, !marksResults);
  eitherWay(&Theory::firstIsSetUp, mayShowSetUp);
  eitherWay(&Theory::lastRowMissing, rays.size() > 1);
  eitherWay(&Theory::sidesSwapped, evidence.log.has(Variable::Side));
  return theories;
}

bool explainsLog(const Theory& theory) {
  // How a mistaken program fares on a zero depends on guards that are not part of the mistake.
  const bool excusesZeros = theory.mistake != nullptr && theory.mistake->stepNumber == 2;
  std::size_t excused = 0;
  for (std::size_t index = 0; index < rayCount(theory); ++index) {
    if (judge(theory, index).kind != Found::Differs) continue;
    if (!excusesZeros || !runsAlongAxis(theory, index) || ++excused * 10 > rayCount(theory))
      return false;
  }
  return true;
}

Theory withMistake(Theory theory, const Mistake* mistake) {
  theory.mistake = mistake;
  theory.raycaster = mistake != nullptr ? mistake->raycaster : Raycaster::right();
  return theory;
}

std::optional<Theory> reproduce(const Mistake& mistake, const std::vector<Theory>& theories) {
  for (const Theory& theory : theories) {
    if (mistake.stepNumber == 6 && theory.evidence->exchanged &&
        theory.evidence->log.has(Variable::RayPosX))
      continue;
    for (const Mistake* form : formsOf(mistake)) {
      const Theory wrong = withMistake(theory, form);
      if (explainsLog(wrong) && explainsBetter(wrong, theory)) return wrong;
    }
  }
  return std::nullopt;
}

Theory closestOf(const std::vector<Theory>& theories) {
  const auto progress = [](const Theory& theory) {
    constexpr std::size_t sample = 40;
    std::pair<int, int> score;
    for (std::size_t index = 0; index < rayCount(theory); index += rayCount(theory) / sample + 1) {
      const Finding finding = judge(theory, index);
      const bool inRows =
          theory.lastIsResult == (theory.evidence->log.rays[index].moments.size() == 1) ||
          theory.evidence->log.rays[index].hasResult();
      score.first += finding.kind == Found::Agrees ? 1 : 0;
      score.second +=
          inRows ? finding.difference.iteration * int{Field::count} + finding.difference.field.index
                 : 0;
    }
    return score;
  };
  std::vector<std::pair<int, int>> scores;
  std::transform(theories.begin(), theories.end(), std::back_inserter(scores), progress);
  return theories[static_cast<std::size_t>(std::max_element(scores.begin(), scores.end()) -
                                           scores.begin())];
}

}  // namespace raystep::app
