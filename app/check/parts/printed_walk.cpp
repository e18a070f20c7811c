#include "check/parts/printed_walk.h"

#include <cmath>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

Message changeOf(const std::string& name, double before, double after) {
  return {"check.mismatch.change",
          {{"of", name}, {"before", showNumber(before, 4)}, {"after", showNumber(after, 4)}}};
}

}  // namespace

PrintedWalk::PrintedWalk(const CheckContext& ofLog, std::size_t index)
    : context(ofLog),
      ray(index),
      printed(context.log.rays[ray], context.model),
      starts(startsOf(context.model, ray)) {
  if (printed.setUp != nullptr) rows.push_back(printed.setUp);
  for (const LogRecord& row : printed.rows) {
    // Programs treat doors in ways of their own, so the walk is tested only up to one.
    if (row.cell() && context.map.isDoor(*row.cell())) break;
    rows.push_back(&row);
  }
}

ValueCheck PrintedWalk::checkOf(std::optional<Axis> axis, const ValueMismatch& difference) const {
  ValueCheck check{ray, axis, difference};
  check.excused = !context.differs(ray);
  return check;
}

const LoggedNumber* PrintedWalk::sideDistIn(std::size_t row, Axis axis) const {
  return rows[row]->find(onAxis(Variable::SideDistX, axis));
}

std::optional<Cell> PrintedWalk::cellBefore(std::size_t row) const {
  if (row > 0) return rows[row - 1]->cell();
  return starts.size() == 1 ? std::optional(start().state.map) : std::nullopt;
}

std::optional<Axis> PrintedWalk::axisOfRow(std::size_t row) const {
  const auto grew = [&](Axis axis) {
    return std::abs(growthIn(row, axis).value_or(ProgramValue{}).value) > 0;
  };
  if (grew(Axis::X) != grew(Axis::Y)) return grew(Axis::X) ? Axis::X : Axis::Y;
  if (rows[row] == printed.setUp) return std::nullopt;
  const std::optional<Cell> from = cellBefore(row);
  const std::optional<Cell> to = rows[row]->cell();
  if (!from || !to || (to->x != from->x) == (to->y != from->y)) return std::nullopt;
  return to->x != from->x ? Axis::X : Axis::Y;
}

std::optional<ProgramValue> PrintedWalk::stepInto(std::size_t row, Axis axis) const {
  const std::optional<Cell> now = rows[row]->cell();
  const std::optional<Cell> before = cellBefore(row);
  if (!now || !before || axisOfRow(row) != axis ||
      (*now)[otherAxis(axis)] != (*before)[otherAxis(axis)])
    return std::nullopt;
  return ProgramValue{1.0 * ((*now)[axis] - (*before)[axis]), 0, rows[row]->line,
                      changeOf(name(Variable::MapX, axis), (*before)[axis], (*now)[axis])};
}

std::optional<ProgramValue> PrintedWalk::growthIn(std::size_t row, Axis axis) const {
  const LoggedNumber* now = sideDistIn(row, axis);
  const LoggedNumber* before = row == 0 ? nullptr : sideDistIn(row - 1, axis);
  if (now == nullptr || before == nullptr || !std::isfinite(before->value)) return std::nullopt;
  return ProgramValue{now->value - before->value, slackOf(*now) + slackOf(*before), now->line,
                      changeOf(name(Variable::SideDistX, axis), before->value, now->value)};
}

std::optional<ProgramValue> PrintedWalk::programDeltaDist(Axis axis) const {
  if (const LoggedNumber* given =
          context.log.rays[ray].constants.find(onAxis(Variable::DeltaDistX, axis)))
    return ProgramValue::of(*given);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (axisOfRow(row) == axis && growthIn(row, axis)) return growthIn(row, axis);
  }
  return std::nullopt;
}

}  // namespace raystep::app
