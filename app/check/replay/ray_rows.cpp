#include "check/replay/ray_rows.h"

namespace raystep::app {

RayRows::RayRows(const LoggedRay& ray, const ProgramModel& model) : rows(ray.moments) {
  if (model.firstIsSetUp && !rows.empty() && !rows.front().isResult()) {
    setUp = &rows.front();
    rows = rows.subspan(1);
  }
  if (!rows.empty() && (rows.back().isResult() || model.lastIsResult)) {
    result = &rows.back();
    rows = rows.first(rows.size() - 1);
  }
}

bool RayRows::resultTellsWhere() const {
  const auto tellsWhere = [](const Printed& printed) {
    return printed.field == Variable::MapX || printed.field == Variable::MapY ||
           printed.field.followsFromDistance();
  };
  return result != nullptr && std::any_of(result->values.begin(), result->values.end(), tellsWhere);
}

}  // namespace raystep::app
