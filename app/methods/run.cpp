#include "methods/run.h"

#include <algorithm>

#include "base/error.h"
#include "raystep/steps.h"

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

std::string Outline::meaningOf(Symbol symbol, const Catalogue& words) const {
  const std::string name(symbol.name);
  const std::string specific = "meaning." + id + '.' + name;
  return words.say(words.entries().contains(specific) ? specific : "meaning." + name);
}

Outline::Row rowOf(Variable variable) {
  const Symbol x = symbolOf(variable);
  if (!x.axis) return {std::string(x.name), {x}, variable == Variable::Hit};
  return {variable == Variable::CellWidth ? "cellWidth, cellHeight"
                                          : std::string(x.name.substr(0, x.name.size() - 1)),
          {x, symbolOf(variable, Axis::Y)}};
}

std::vector<Outline::Row> inputRowsAnd(const std::vector<Outline::Row>& specific) {
  std::vector<Outline::Row> rows{rowOf(Variable::CellWidth), rowOf(Variable::MaxRayLength),
                                 rowOf(Variable::RayPosX), rowOf(Variable::RayDirX)};
  rows.insert(rows.end(), specific.begin(), specific.end());
  return rows;
}

State stateOf(const Result& result, const Grid& grid, const Inputs& inputs) {
  State state;
  steps::measureRay(grid, inputs, state);
  state.map = result.cell;
  state.rayTravelDistance = result.distance;
  state.outcome = result.outcome;
  state.hit = result.hit();
  state.intrs = result.point;
  // A method that lands inside a cell has come in over the later of its two near sides.
  const auto entry = [&](Axis axis) {
    const int line = result.cell[axis] + (state.step[axis] > 0 ? 0 : 1);
    return state.uRayDir[axis] == 0
               ? -steps::never
               : (line * inputs.cellSize()[axis] - inputs.rayPos[axis]) / state.uRayDir[axis];
  };
  state.side = result.side.value_or(entry(Axis::X) >= entry(Axis::Y) ? Axis::X : Axis::Y);
  return state;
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
