#include "check/coverage.h"

#include <algorithm>

namespace raystep::app {
namespace {

bool couldTest(Part part, const CheckContext& context) {
  const RayLog& log = context.log();
  const auto hasAny = [&log](std::initializer_list<Field> fields) {
    return std::any_of(fields.begin(), fields.end(),
                       [&log](Field field) { return log.has(field); });
  };
  const bool hasDistance =
      hasAny({Extra::PerpWallDist, Extra::Distance, Variable::RayTravelDistance, Variable::IntrsX});
  switch (part) {
    case Part::Spawn: return log.has(Variable::RayPosX) && context.map().start;
    case Part::Camera:
      return std::any_of(context.fans().begin(), context.fans().end(),
                         [](const Fan& fan) { return fan.size() >= 8; });
    case Part::Step: return hasAny({Variable::StepX, Variable::MapX});
    case Part::DeltaDist: return hasAny({Variable::DeltaDistX, Variable::SideDistX});
    case Part::SideDist:
    case Part::Loop: return log.has(Variable::SideDistX);
    case Part::Wall: return hasDistance || log.has(Variable::MapX);
    case Part::Distance: return hasDistance;
    case Part::Height: return log.has(Extra::LineHeight);
    case Part::Face: return log.has(Extra::Face);
    case Part::Texture: break;
  }
  return hasAny({Extra::WallX, Extra::TexX});
}

}  // namespace

void noteUntested(Diagnosis& diagnosis, const CheckContext& context) {
  diagnosis.untested = untestedIn(context.replay());
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    const auto part = static_cast<Part>(index);
    const bool lacksIt = context.hasNoLoop() && part >= Part::Step && part <= Part::Loop;
    if (!lacksIt && !couldTest(part, context)) diagnosis.untestedParts.push_back(part);
  }
  for (const auto& quarter :
       {std::pair{"NE", Vec2{1, -1}}, {"SE", {1, 1}}, {"SW", {-1, 1}}, {"NW", {-1, -1}}}) {
    const auto pointsThere = [&](const ComparedRay& compared) {
      return compared.end.uRayDir.x * quarter.second.x > 0.01 &&
             compared.end.uRayDir.y * quarter.second.y * context.handedness() > 0.01;
    };
    if (std::none_of(context.rays().begin(), context.rays().end(), pointsThere))
      diagnosis.untestedDirections.emplace_back(quarter.first);
  }
}

}  // namespace raystep::app
