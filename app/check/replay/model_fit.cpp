#include "check/replay/model_fit.h"

#include <algorithm>

#include "check/replay/ray_starts.h"

namespace raystep::app {
namespace {

using Found = Finding::Kind;

bool runsAlongAxis(const ProgramModel& model, std::size_t index) {
  const NormalisedLog& normalised = *model.normalised;
  const Vec2 dir = inputsOf(normalised.log.rays[index].inputs, normalised.map.scene.inputs).rayDir;
  return std::min(std::abs(dir.x), std::abs(dir.y)) <=
         1e-6 * std::max(std::abs(dir.x), std::abs(dir.y));
}

/// Outside the grid a program may stop anywhere, but hardly just at the right wall, ray after ray.
bool explainsBetter(const ProgramModel& wrong, const ProgramModel& right) {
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

Finding judge(const ProgramModel& model, std::size_t index) {
  const RayLog& log = model.normalised->log;
  Finding finding = follow(model, index);
  if (index + 1 < log.rays.size() || log.lastRayEmpty) {
    if (finding.kind == Found::StopsShort) finding.kind = Found::Differs;
    return finding;
  }
  if (index == 0 || finding.kind != Found::Differs) return finding;
  ProgramModel asRows = model;
  asRows.lastIsResult = false;
  const bool hadRows = log.rays[index - 1].moments.size() > 1;
  if (finding.difference.line == log.unfinishedLine ||
      (hadRows && follow(asRows, index).kind == Found::StopsShort)) {
    finding.kind = Found::StopsShort;
  }
  return finding;
}

std::vector<ProgramModel> modelsFor(const NormalisedLog& normalised) {
  const std::vector<LoggedRay>& rays = normalised.log.rays;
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
  std::vector<ProgramModel> models{{&normalised}};
  const auto eitherWay = [&models](bool ProgramModel::*choice, bool possible) {
    for (std::size_t i = 0, count = models.size(); possible && i < count; ++i) {
      models.emplace_back(ProgramModel(models[i])).*choice = true;
    }
  };
  eitherWay(&ProgramModel::lode, true);
  eitherWay(&ProgramModel::lastIsResult, !marksResults);
  eitherWay(&ProgramModel::firstIsSetUp, mayShowSetUp);
  eitherWay(&ProgramModel::lastRowMissing, rays.size() > 1);
  eitherWay(&ProgramModel::sidesSwapped, normalised.log.has(Variable::Side));
  return models;
}

bool explainsLog(const ProgramModel& model) {
  // How a mistaken program fares on a zero depends on guards that are not part of the mistake.
  const bool excusesZeros = model.mistake != nullptr && model.mistake->stepNumber == 2;
  std::size_t excused = 0;
  for (std::size_t index = 0; index < rayCount(model); ++index) {
    if (judge(model, index).kind != Found::Differs) continue;
    if (!excusesZeros || !runsAlongAxis(model, index) || ++excused * 10 > rayCount(model))
      return false;
  }
  return true;
}

ProgramModel withMistake(ProgramModel model, const Mistake* mistake) {
  model.mistake = mistake;
  model.raycaster = mistake != nullptr ? mistake->raycaster : Raycaster::right();
  return model;
}

std::optional<ProgramModel> reproduce(const Mistake& mistake,
                                      const std::vector<ProgramModel>& models) {
  for (const ProgramModel& model : models) {
    if (mistake.stepNumber == 6 && model.normalised->exchanged &&
        model.normalised->log.has(Variable::RayPosX))
      continue;
    for (const Mistake* form : formsOf(mistake)) {
      const ProgramModel wrong = withMistake(model, form);
      if (explainsLog(wrong) && explainsBetter(wrong, model)) return wrong;
    }
  }
  return std::nullopt;
}

ProgramModel closestOf(const std::vector<ProgramModel>& models) {
  const auto progress = [](const ProgramModel& model) {
    constexpr std::size_t sample = 40;
    std::pair<int, int> score;
    for (std::size_t index = 0; index < rayCount(model); index += rayCount(model) / sample + 1) {
      const Finding finding = judge(model, index);
      const bool inRows =
          model.lastIsResult == (model.normalised->log.rays[index].moments.size() == 1) ||
          model.normalised->log.rays[index].hasResult();
      score.first += finding.kind == Found::Agrees ? 1 : 0;
      score.second +=
          inRows ? finding.difference.iteration * int{Field::count} + finding.difference.field.index
                 : 0;
    }
    return score;
  };
  std::vector<std::pair<int, int>> scores;
  std::transform(models.begin(), models.end(), std::back_inserter(scores), progress);
  return models[static_cast<std::size_t>(std::max_element(scores.begin(), scores.end()) -
                                         scores.begin())];
}

}  // namespace raystep::app
