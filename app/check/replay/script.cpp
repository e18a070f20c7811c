#include "check/replay/script.h"

namespace raystep::app {

Script::Script(const LoggedRay& ray, const Theory& theory) : rows(ray.moments) {
  if (theory.firstIsSetUp && !rows.empty() && !rows.front().isResult()) {
    setUp = &rows.front();
    rows = rows.subspan(1);
  }
  if (!rows.empty() && (rows.back().isResult() || theory.lastIsResult)) {
    result = &rows.back();
    rows = rows.first(rows.size() - 1);
  }
}

bool Script::resultTellsWhere() const {
  const auto tellsWhere = [](const Printed& printed) {
    return printed.field == Variable::MapX || printed.field == Variable::MapY ||
           printed.field.followsFromDistance();
  };
  return result != nullptr && std::any_of(result->values.begin(), result->values.end(), tellsWhere);
}

}  // namespace raystep::app
