// The loop: each iteration against the one before.

#include <cmath>

#include "base/language/numbers.h"
#include "check/parts/printed_walk.h"

namespace raystep::app {
namespace {

class LoopTester {
 public:
  explicit LoopTester(const PrintedWalk& walk) : walk_(walk) {}

  std::vector<ValueCheck> run() {
    const std::vector<LoggedRay>& rays = context_.log.rays;
    // Where the ray before printed its loop, one that prints none has not run it.
    const bool skipped = walk_.printed.rows.empty() && walk_.printed.result != nullptr &&
                         !context_.model.lastRowMissing &&
                         rays[0].moments.size() > (walk_.printed.setUp != nullptr ? 2U : 1U) &&
                         (walk_.ray == 0 || rays[walk_.ray - 1].hasResult());
    const std::size_t line = skipped ? walk_.printed.result->line : 0;
    if (skipped) add({}, {0, Variable::Hit, 0, 1, line}).said = atLine(line, "check.loop.skipped");
    for (std::size_t row = 1; row < walk_.rows.size() && !failsRow(row);) ++row;
    return checks_;
  }

 private:
  ValueCheck& add(std::optional<Axis> axis, const ValueMismatch& difference) {
    return checks_.emplace_back(walk_.checkOf(axis, difference));
  }

  /// For a log with cells and no distances: whether leaving `from` on `taken` is surely wrong.
  bool passesNearerLine(Cell from, Axis taken) const {
    const auto reach = [&](Axis axis, double Interval::*end) {
      const int crossed = std::abs(from[axis] - start_.state.map[axis]);
      return start_.sideDist[axis].*end +
             (crossed == 0 ? 0 : crossed * start_.deltaDist[axis].*end);
    };
    return walk_.starts.size() == 1 &&
           reach(taken, &Interval::low) > reach(otherAxis(taken), &Interval::high);
  }

  /// Whether an iteration has moved its index against the step's sign. If so, it adds a fault.
  bool failsIndex(std::size_t row, Axis axis, int iteration) {
    const std::optional<ProgramValue> moved = walk_.stepInto(row, axis);
    const int step = start_.state.step[axis];
    if (!moved || walk_.starts.size() > 1 || moved->value == step) return false;
    const double before = (*walk_.cellBefore(row))[axis];
    ValueCheck& check = add(axis, {iteration, onAxis(Variable::MapX, axis), before + step,
                                   before + moved->value, moved->line});
    check.formula = "$m + $s";
    check.terms = {{'m', walk_.name(Variable::MapX, axis), before},
                   {'s', walk_.name(Variable::StepX, axis), 1.0 * step}};
    check.guessFormula("$m + 1", before + 1);
    check.guessFormula("$m - 1", before - 1);
    return true;
  }

  /// The starter prints the distance in each row, which is the `sideDist` from the row before.
  bool failsDistance(std::size_t row, Axis axis, int iteration) {
    const LoggedNumber* printed = walk_.rows[row]->find(Variable::RayTravelDistance);
    const LoggedNumber& taken = *walk_.sideDistIn(row - 1, axis);
    if (!context_.log.starter || printed == nullptr ||
        std::abs(printed->value - taken.value) <= slackOf(taken))
      return false;
    const double before = walk_.rows[row - 1]->number(Variable::RayTravelDistance).value_or(0);
    ValueCheck& check =
        add(axis, {iteration, printed->field, taken.value, printed->value, printed->line});
    check.tolerance = slackOf(taken);
    check.derivation =
        Message{"check.mismatch.taken", {{"of", walk_.name(Variable::SideDistX, axis)}}};
    check.terms = {{'t', context_.nameOf(Variable::RayTravelDistance), before},
                   {'s', walk_.name(Variable::SideDistX, axis), taken.value}};
    check.guess("check.fits.readLate", walk_.sideDistIn(row, axis)->value, "distance-after-step");
    check.guessFormula("$t + $s", before + taken.value);
    check.guessOtherAxis(walk_.sideDistIn(row - 1, otherAxis(axis))->value);
    return true;
  }

  /// Tests an iteration, given the one before. Returns whether it has added a fault.
  bool failsRow(std::size_t index) {
    const std::size_t line = walk_.rows[index]->line;
    const std::optional<Cell> from = walk_.cellBefore(index);
    const std::optional<Cell> to = walk_.rows[index]->cell();
    const int iteration = static_cast<int>(index) + (walk_.printed.setUp != nullptr ? 0 : 1);
    const std::optional<Axis> axis = walk_.axisOfRow(index);
    Placeholders values;
    const auto said = [&](const char* key) {
      add({}, {iteration, Variable::Side, 0, 1, line}).said = atLine(line, key, values);
      return true;
    };
    if (from && to) {
      values.insert(values.end(), {{"from", showCell(*from)}, {"to", showCell(*to)}});
      if (std::abs(to->x - from->x) + std::abs(to->y - from->y) != 1)
        return said("check.loop.jumps");
      if (axis && (*to)[*axis] == (*from)[*axis]) return said("check.loop.crossed");
    }
    if (!axis) return false;
    if (failsIndex(index, *axis, iteration)) return true;
    const Axis other = otherAxis(*axis);
    if (!walk_.rows[index - 1]->pair(Variable::SideDistX)) {
      if (!from || !passesNearerLine(*from, *axis)) return false;
      Cell right = *from;
      right[other] += start_.state.step[other];
      values.emplace_back("right", showCell(right));
      return said("check.loop.otherCell");
    }
    const LoggedNumber& taken = *walk_.sideDistIn(index - 1, *axis);
    const LoggedNumber& passed = *walk_.sideDistIn(index - 1, other);
    values.insert(values.end(), {{"taken", walk_.name(Variable::SideDistX, *axis)},
                                 {"passed", walk_.name(Variable::SideDistX, other)},
                                 {"before", taken.line},
                                 {"large", showNumber(taken.value, 4)},
                                 {"small", showNumber(passed.value, 4)}});
    if (taken.value > passed.value + slackOf(taken) + slackOf(passed))
      return said("check.loop.larger");
    if (const std::optional<ProgramValue> idle = walk_.growthIn(index, other);
        idle && std::abs(idle->value) > idle->slack)
      return said("check.loop.both");
    const std::optional<ProgramValue> growth = walk_.growthIn(index, *axis);
    const std::optional<ProgramValue> delta = walk_.programDeltaDist(*axis);
    if (!growth || !delta ||
        !(std::abs(growth->value - delta->value) > growth->slack + delta->slack))
      return failsDistance(index, *axis, iteration);
    const double right = taken.value + delta->value;
    ValueCheck& sum = add(axis, {iteration, taken.field, right, taken.value + growth->value, line});
    sum.tolerance = growth->slack + delta->slack;
    sum.formula = "$s + $d";
    sum.terms = {{'s', walk_.name(Variable::SideDistX, *axis), taken.value},
                 {'d', walk_.name(Variable::DeltaDistX, *axis), delta->value},
                 {'o', walk_.name(Variable::DeltaDistX, other), 0}};
    sum.guessFormula("$s + $o", taken.value + start_.state.deltaDist[other]);
    sum.guessFormula("$d", delta->value);
    return true;
  }

  const PrintedWalk& walk_;
  const CheckContext& context_ = walk_.context;
  const RayStart& start_ = walk_.start();
  std::vector<ValueCheck> checks_;
};

}  // namespace

std::vector<ValueCheck> loopChecksOf(const PrintedWalk& walk) { return LoopTester(walk).run(); }

}  // namespace raystep::app
