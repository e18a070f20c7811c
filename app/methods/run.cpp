#include "methods/run.h"

#include <algorithm>

#include "base/error.h"

namespace raystep::app {

const Outline::Step& Outline::step(int number) const {
  return steps.at(static_cast<std::size_t>(number - steps.front().number));
}

std::optional<Symbol> Outline::symbolNamed(std::string_view name) const {
  for (const Row& row : rows) {
    const auto found = std::find(row.symbols.begin(), row.symbols.end(), Symbol(name));
    if (found != row.symbols.end()) return *found;
  }
  return std::nullopt;
}

std::string Outline::meaningOf(Symbol symbol, const Catalogue& words) const {
  const std::string name(symbol.name);
  const std::string own = "meaning." + id + '.' + name;
  return words.say(words.entries().contains(own) ? own : "meaning." + name);
}

Outline::Row rowOf(Variable variable) {
  const Symbol x = symbolOf(variable);
  if (!x.axis) return {std::string(x.name), {x}, variable == Variable::Hit};
  return {variable == Variable::CellWidth ? "cellWidth, cellHeight"
                                          : std::string(x.name.substr(0, x.name.size() - 1)),
          {x, symbolOf(variable, Axis::Y)}};
}

std::vector<Outline::Row> inputRowsAnd(const std::vector<Outline::Row>& own) {
  std::vector<Outline::Row> rows{rowOf(Variable::CellWidth), rowOf(Variable::MaxRayLength),
                                 rowOf(Variable::RayPosX), rowOf(Variable::RayDirX)};
  rows.insert(rows.end(), own.begin(), own.end());
  return rows;
}

Message Run::position(std::size_t index) const {
  const StepPlace place = placeOf(index);
  return {place.iteration == 0 ? "position.setUp" : "position.loop",
          {{"step", std::to_string(place.step)}, {"iteration", std::to_string(place.iteration)}}};
}

std::size_t Run::require(StepPlace place) const {
  if (const std::optional<std::size_t> index = find(place)) return *index;
  const StepPlace end = placeOf(last());
  throw UserError(
      {"usage.noSuchStep",
       {{"iteration", std::to_string(end.iteration)}, {"step", std::to_string(end.step)}}});
}

}  // namespace raystep::app
