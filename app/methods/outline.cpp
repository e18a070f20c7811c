#include "methods/outline.h"

#include <algorithm>

#include "methods/explain/value.h"
#include "raystep/stepper.h"

namespace raystep::app {

std::optional<std::size_t> Outline::indexOf(int number) const {
  const auto found = std::find_if(steps.begin(), steps.end(),
                                  [number](const Step& listed) { return listed.number == number; });
  return found == steps.end() ? std::nullopt : std::optional<std::size_t>(found - steps.begin());
}

std::optional<Symbol> Outline::symbolNamed(std::string_view name) const {
  for (const Row& row : rows) {
    const auto found = std::find(row.symbols.begin(), row.symbols.end(), Symbol(name));
    if (found != row.symbols.end()) return *found;
  }
  return std::nullopt;
}

std::string Outline::keyFor(const std::string& key) const {
  const auto& entries = Catalogue::of(Language::English).entries();
  std::string specific = id + '.' + key;
  if (entries.contains(specific)) return specific;
  const std::string forAnyAxis = specific.substr(0, specific.rfind('.'));
  return entries.contains(forAnyAxis) ? forAnyAxis : key;
}

Outline::Row rowOf(Variable variable) {
  const Symbol x = symbolOf(variable);
  if (!x.axis) return {std::string(x.name), {x}, variable == Variable::Hit};
  return {variable == Variable::CellWidth ? "cellWidth, Height"
                                          : std::string(x.name.substr(0, x.name.size() - 1)),
          {x, symbolOf(variable, Axis::Y)}};
}

std::vector<Outline::Row> inputRowsAnd(const std::vector<Outline::Row>& specific) {
  std::vector<Outline::Row> rows{rowOf(Variable::CellWidth), rowOf(Variable::MaxRayLength),
                                 rowOf(Variable::RayPosX), rowOf(Variable::RayDirX)};
  rows.insert(rows.end(), specific.begin(), specific.end());
  return rows;
}

}  // namespace raystep::app
