#include "check/parts/printed_walk.h"

#include <cmath>

namespace raystep::app {
namespace {

PrintedWalk::Row rowIn(const Record& record) {
  return {&record,
          cellIn(record),
          {record.find(Variable::SideDistX), record.find(Variable::SideDistY)}};
}

std::optional<Axis> onlyAxis(bool x, bool y) {
  return x == y ? std::nullopt : std::optional(x ? Axis::X : Axis::Y);
}

}  // namespace

std::optional<Cell> cellIn(const Record& record) {
  const std::optional<Vec2> cell = record.pair(Variable::MapX);
  if (!cell || !(length(*cell) < 1e8)) return std::nullopt;
  return Cell{static_cast<int>(cell->x), static_cast<int>(cell->y)};
}

PrintedWalk::PrintedWalk(const CheckContext& context, std::size_t index)
    : ray(index), printed(context.log().rays[index], context.model()) {
  const Raycaster right =
      context.model().lode ? inLodesUnits(Raycaster::right()) : Raycaster::right();
  starts = startsOf(context.log().rays[index].inputs, context.map().scene, right.steps);
  if (printed.setUp != nullptr) setUp = rowIn(*printed.setUp);
  for (const Record& record : printed.rows) {
    const Row row = rowIn(record);
    meetsDoor = row.cell && context.map().isDoor(*row.cell);
    if (meetsDoor) break;
    rows.push_back(row);
  }
}

std::optional<Axis> PrintedWalk::axisOfRow(std::size_t row) const {
  const Row& now = rows[row];
  const Row* before = row > 0 ? &rows[row - 1] : setUp ? &*setUp : nullptr;
  const auto grew = [&](Axis axis) {
    return before != nullptr && now.sideDist[axis] != nullptr &&
           before->sideDist[axis] != nullptr &&
           std::abs(now.sideDist[axis]->value - before->sideDist[axis]->value) > 0;
  };
  if (const std::optional<Axis> axis = onlyAxis(grew(Axis::X), grew(Axis::Y))) return axis;
  const std::optional<Cell> from = before != nullptr    ? before->cell
                                   : starts.size() == 1 ? std::optional(starts[0].state.map)
                                                        : std::nullopt;
  return from && now.cell ? onlyAxis(now.cell->x != from->x, now.cell->y != from->y) : std::nullopt;
}

}  // namespace raystep::app
