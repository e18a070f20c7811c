// The unit vector, the step signs, deltaDist, the first sideDist and the loop.

#include <algorithm>
#include <cmath>
#include <map>

#include "base/language/numbers.h"
#include "check/parts/value_check.h"

namespace raystep::app {
namespace {

/// Each is tried only on what those before it have left standing. A step that only the first cell
/// shows is in doubt until the start cell is known to be right.
enum class Formula : std::uint8_t {
  Length,
  UnitDir,
  Step,
  DeltaDist,
  StartCell,
  FirstStep,
  SideDist,
  Loop
};

Part partOf(Formula formula) {
  constexpr std::array parts{Part::Step,     Part::Step, Part::Step,     Part::DeltaDist,
                             Part::SideDist, Part::Step, Part::SideDist, Part::Loop};
  return parts.at(static_cast<std::size_t>(formula));
}

using StepChecks = std::map<Formula, std::vector<ValueCheck>>;

/// Tries the formulas of one ray's walk, each on the numbers that the program printed before it.
class StepTester {
 public:
  StepTester(const CheckContext& context, std::size_t ray, StepChecks& checks)
      : context_(context),
        ray_(ray),
        printed_(context.log.rays[ray], context.model),
        starts_(startsOf(context.model, ray)),
        start_(starts_.front()),
        constants_(context.log.rays[ray].constants),
        checks_(checks) {
    if (printed_.setUp != nullptr) rows_.push_back(printed_.setUp);
    for (const LogRecord& row : printed_.rows) {
      // Programs treat doors in ways of their own, so the walk is tested only up to one.
      if (row.cell() && context.map.isDoor(*row.cell())) break;
      rows_.push_back(&row);
    }
  }

  /// Returns whether the program has stood a huge number in for a nearly endless one.
  bool run() {
    tryLength();
    for (const Axis axis : bothAxes) {
      tryUnitDir(axis);
      if (hasStandIn(axis)) continue;
      tryStep(axis);
      tryDeltaDist(axis);
      trySideDist(axis);
    }
    tryStartCell();
    tryLoop();
    return hasStandIn(Axis::X) || hasStandIn(Axis::Y);
  }

 private:
  /// A value that was printed, or that follows from two that were.
  struct ProgramValue {
    double value;
    double slack;
    std::size_t line;
    std::optional<Message> derivation{};

    static ProgramValue of(const LoggedNumber& printed) {
      return {printed.value, slackOf(printed), printed.line};
    }
  };

  static Message changeOf(const std::string& name, double before, double after) {
    return {"check.mismatch.change",
            {{"of", name}, {"before", showNumber(before, 4)}, {"after", showNumber(after, 4)}}};
  }

  std::string name(Variable x, Axis axis) const { return context_.nameOf(x, axis); }

  ValueCheck& add(Formula formula, std::optional<Axis> axis,
                  const ValueMismatch& difference) const {
    ValueCheck& check = checks_[formula].emplace_back(ValueCheck{ray_, axis, difference});
    check.excused = !context_.differs(ray_);
    return check;
  }

  const LoggedNumber* sideDistIn(std::size_t row, Axis axis) const {
    return rows_[row]->find(onAxis(Variable::SideDistX, axis));
  }

  bool hasStandIn(Axis axis) const {
    const LoggedNumber* printed =
        rows_.empty() ? constants_.find(onAxis(Variable::DeltaDistX, axis)) : sideDistIn(0, axis);
    const double cells = printed == nullptr ? 0 : printed->value / start_.inputs.cellSize()[axis];
    const double component = std::abs(start_.unitDir[axis].low);
    return component < tolerance::smallComponent && cells > tolerance::hugeDeltaDist &&
           cells > 4 / std::max(component, tolerance::nearlyZero);
  }

  std::optional<Cell> cellBefore(std::size_t row) const {
    if (row > 0) return rows_[row - 1]->cell();
    return starts_.size() == 1 ? std::optional(start_.state.map) : std::nullopt;
  }

  /// The axis on which a row has moved on from the one before, or the first from the start.
  std::optional<Axis> axisOfRow(std::size_t row) const {
    const auto grew = [&](Axis axis) {
      return std::abs(growthIn(row, axis).value_or(ProgramValue{}).value) > 0;
    };
    if (grew(Axis::X) != grew(Axis::Y)) return grew(Axis::X) ? Axis::X : Axis::Y;
    if (rows_[row] == printed_.setUp) return std::nullopt;
    const std::optional<Cell> from = cellBefore(row);
    const std::optional<Cell> to = rows_[row]->cell();
    if (!from || !to || (to->x != from->x) == (to->y != from->y)) return std::nullopt;
    return to->x != from->x ? Axis::X : Axis::Y;
  }

  /// A check of a value from before the loop, with the terms that its formulas are made of.
  ValueCheck& addSetUp(Formula formula, Variable x, Axis axis, double right,
                       const ProgramValue& got) const {
    const State& state = start_.state;
    const double size = start_.inputs.cellSize()[axis];
    const bool asPrinted = context_.model.lode || std::abs(state.rayDirLen - 1) < tolerance::nudge;
    const std::string perCell = size == 1 ? "" : " / " + showNumber(size, 4);
    ValueCheck& check = add(formula, axis, {0, onAxis(x, axis), right, got.value, got.line});
    check.derivation = got.derivation;
    check.terms = {
        {'c', context_.log.starter ? name(Variable::CellWidth, axis) : "", size},
        {'l', context_.nameOf(Variable::RayDirLen), state.rayDirLen},
        {'u', name(asPrinted ? Variable::RayDirX : Variable::URayDirX, axis), state.uRayDir[axis]},
        {'r', name(Variable::RayDirX, axis), start_.inputs.rayDir[axis]},
        {'m', name(Variable::MapX, axis), 1.0 * state.map[axis]},
        {'p', name(Variable::RayPosX, axis) + perCell, start_.inputs.rayPos[axis] / size},
        {'d', name(Variable::DeltaDistX, axis), state.deltaDist[axis]},
        {'o', name(Variable::DeltaDistX, otherAxis(axis)), state.deltaDist[otherAxis(axis)]}};
    return check;
  }

  void tryLength() const {
    const LoggedNumber* printed = constants_.find(Variable::RayDirLen);
    if (printed == nullptr) return;
    const Vec2 dir = start_.inputs.rayDir;
    ValueCheck& check =
        add(Formula::Length, {}, {0, printed->field, length(dir), printed->value, printed->line});
    check.tolerance = slackOf(*printed) + start_.length.high - start_.length.low;
    check.formula = "sqrt($x * $x + $y * $y)";
    check.terms = {{'x', name(Variable::RayDirX, Axis::X), dir.x},
                   {'y', name(Variable::RayDirX, Axis::Y), dir.y}};
    check.guess("check.fits.squared", dot(dir, dir));
  }

  void tryUnitDir(Axis axis) const {
    const LoggedNumber* printed = constants_.find(onAxis(Variable::URayDirX, axis));
    if (printed == nullptr) return;
    const Vec2 right = unit(start_.inputs.rayDir);
    const ProgramValue got = ProgramValue::of(*printed);
    ValueCheck& check = addSetUp(Formula::UnitDir, Variable::URayDirX, axis, right[axis], got);
    allowRounding(check, got, &RayStart::unitDir);
    check.formula = "$r / $l";
    check.guessFormula("$r", start_.inputs.rayDir[axis]);
    check.guessFormula("$r * $l", start_.inputs.rayDir[axis] * start_.state.rayDirLen);
    check.guessOtherAxis(right[otherAxis(axis)]);
  }

  std::optional<ProgramValue> stepInto(std::size_t row, Axis axis) const {
    const std::optional<Cell> now = rows_[row]->cell();
    const std::optional<Cell> before = cellBefore(row);
    if (!now || !before || axisOfRow(row) != axis ||
        (*now)[otherAxis(axis)] != (*before)[otherAxis(axis)])
      return std::nullopt;
    return ProgramValue{1.0 * ((*now)[axis] - (*before)[axis]), 0, rows_[row]->line,
                        changeOf(name(Variable::MapX, axis), (*before)[axis], (*now)[axis])};
  }

  void tryStep(Axis axis) const {
    std::optional<ProgramValue> got;
    if (const LoggedNumber* printed = constants_.find(onAxis(Variable::StepX, axis)))
      got = ProgramValue{printed->value, 0, printed->line};
    for (std::size_t row = 1; row < rows_.size() && !got; ++row) got = stepInto(row, axis);
    const Formula formula = got ? Formula::Step : Formula::FirstStep;
    if (!got && !rows_.empty()) got = stepInto(0, axis);
    if (!got || starts_.size() > 1) return;
    ValueCheck& check = addSetUp(formula, Variable::StepX, axis, start_.state.step[axis], *got);
    check.formula = "($r < 0 ? -1 : 1)";
    check.guess("check.fits.reversed", -start_.state.step[axis]);
    check.guessOtherAxis(start_.state.step[otherAxis(axis)]);
  }

  std::optional<ProgramValue> growthIn(std::size_t row, Axis axis) const {
    const LoggedNumber* now = sideDistIn(row, axis);
    const LoggedNumber* before = row == 0 ? nullptr : sideDistIn(row - 1, axis);
    if (now == nullptr || before == nullptr || !std::isfinite(before->value)) return std::nullopt;
    return ProgramValue{now->value - before->value, slackOf(*now) + slackOf(*before), now->line,
                        changeOf(name(Variable::SideDistX, axis), before->value, now->value)};
  }

  std::optional<ProgramValue> programDeltaDist(Axis axis) const {
    if (const LoggedNumber* printed = constants_.find(onAxis(Variable::DeltaDistX, axis)))
      return ProgramValue::of(*printed);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (axisOfRow(row) == axis && growthIn(row, axis)) return growthIn(row, axis);
    }
    return std::nullopt;
  }

  /// Sets how closely the right value is known, and excuses one that any other start would give.
  void allowRounding(ValueCheck& check, const ProgramValue& got,
                     PerAxis<Interval> RayStart::*spans) const {
    const Interval first = (start_.*spans)[*check.axis];
    const double width =
        std::min(first.high - first.low, tolerance::someRays * (std::abs(first.high) + 1));
    check.tolerance = got.slack + (std::isfinite(width) ? width : 0);
    const Interval printed = Interval::around(got.value, std::isfinite(got.value) ? got.slack : 0);
    for (const RayStart& start : starts_)
      check.excused =
          check.excused || (!check.holds() && (start.*spans)[*check.axis].overlaps(printed));
  }

  void tryDeltaDist(Axis axis) const {
    const std::optional<ProgramValue> got = programDeltaDist(axis);
    if (!got) return;
    const State& right = start_.state;
    const double size = start_.inputs.cellSize()[axis];
    ValueCheck& check =
        addSetUp(Formula::DeltaDist, Variable::DeltaDistX, axis, right.deltaDist[axis], *got);
    allowRounding(check, *got, &RayStart::deltaDist);
    check.formula = "fabs($c / $u)";
    check.guessFormula("$c / $u", size / right.uRayDir[axis]);
    check.guessFormula("fabs(1 / $u)", std::abs(1 / right.uRayDir[axis]));
    check.guessFormula("fabs($c * $u)", std::abs(size * right.uRayDir[axis]));
    check.guessFormula("fabs($c / $r)", std::abs(size / start_.inputs.rayDir[axis]));
    check.guessOtherAxis(right.deltaDist[otherAxis(axis)]);
  }

  std::optional<ProgramValue> programFirstSideDist(Axis axis) const {
    const LoggedNumber* first = rows_.empty() ? nullptr : sideDistIn(0, axis);
    if (first == nullptr) return std::nullopt;
    const ProgramValue got = ProgramValue::of(*first);
    if (printed_.setUp != nullptr) return got;
    const std::optional<Axis> stepped = axisOfRow(0);
    if (!stepped) return std::nullopt;
    if (stepped != axis) return got;
    // The first row is printed once it has grown.
    const Interval delta = start_.deltaDist[axis];
    const ProgramValue grown = programDeltaDist(axis).value_or(
        ProgramValue{start_.state.deltaDist[axis], delta.high - delta.low, 0});
    const Placeholders values{{"after", showNumber(got.value, 4)},
                              {"growth", showNumber(grown.value, 4)}};
    return ProgramValue{got.value - grown.value, got.slack + grown.slack, got.line,
                        Message{"check.mismatch.first", values}};
  }

  void trySideDist(Axis axis) const {
    const std::optional<ProgramValue> got = programFirstSideDist(axis);
    if (!got) return;

    const State& right = start_.state;
    const Axis other = otherAxis(axis);
    const double behind =
        start_.inputs.rayPos[axis] / start_.inputs.cellSize()[axis] - right.map[axis];
    const double delta = right.deltaDist[axis];
    const std::string gap = right.step[axis] > 0 ? "($m + 1 - $p)" : "($p - $m)";
    const double share = right.step[axis] > 0 ? 1 - behind : behind;
    ValueCheck& check =
        addSetUp(Formula::SideDist, Variable::SideDistX, axis, right.sideDist[axis], *got);
    allowRounding(check, *got, &RayStart::sideDist);
    check.formula = gap + " * $d";
    check.guessFormula("($m + 1 - $p) * $d", (1 - behind) * delta);
    check.guessFormula("($p - $m) * $d", behind * delta);
    check.guessFormula("($m - $p) * $d", -behind * delta);
    check.guessFormula("($p - $m - 1) * $d", (behind - 1) * delta);
    check.guessFormula("($p + 1 - $m) * $d", (behind + 1) * delta);
    check.guess("check.fits.otherLine", (1 - share) * delta);
    check.guessFormula(gap + " * $o", share * right.deltaDist[other]);
    check.guessFormula(gap + " / $d", share / delta);
    check.guessFormula(gap, share);
    check.guessFormula("$d", delta);
    check.guess("check.fits.otherGap", right.sideDist[other] / right.deltaDist[other] * delta);
    check.guessOtherAxis(right.sideDist[other]);
  }

  void tryStartCell() const {
    const std::optional<Cell> cell = rows_.empty() ? std::nullopt : rows_[0]->cell();
    const bool isWalked = printed_.setUp != nullptr || context_.log.rays[ray_].moments.size() > 1;
    if (!cell || starts_.size() > 1 || !isWalked) return;
    const Cell start = start_.state.map;
    const int away = std::abs(cell->x - start.x) + std::abs(cell->y - start.y);
    const bool diagonal = away == 2 && cell->x != start.x && cell->y != start.y &&
                          sameOnPaper(start_.state.sideDist.x, start_.state.sideDist.y);
    if (away == (printed_.setUp != nullptr ? 0 : 1) || diagonal) return;
    const Axis axis = cell->x != start.x ? Axis::X : Axis::Y;
    const int right = start[axis] + (away == 0 ? start_.state.step[axis] : 0);
    const std::size_t line = rows_[0]->line;
    const char* key = printed_.setUp != nullptr ? "check.startCell" : "check.firstCell";
    add(Formula::StartCell, {},
        {0, onAxis(Variable::MapX, axis), 1.0 * right, 1.0 * (*cell)[axis], line})
        .said = atLine(line, key, {{"start", showCell(start)}, {"cell", showCell(*cell)}});
  }

  /// For a log with cells and no distances: whether leaving `from` on `taken` is surely wrong.
  bool passesNearerLine(Cell from, Axis taken) const {
    const auto reach = [&](Axis axis, double Interval::*end) {
      const int crossed = std::abs(from[axis] - start_.state.map[axis]);
      return start_.sideDist[axis].*end +
             (crossed == 0 ? 0 : crossed * start_.deltaDist[axis].*end);
    };
    return starts_.size() == 1 &&
           reach(taken, &Interval::low) > reach(otherAxis(taken), &Interval::high);
  }

  /// Tests an iteration, given the one before. Returns whether it has added a fault.
  bool failsRow(std::size_t index) const {
    const std::size_t line = rows_[index]->line;
    const std::optional<Cell> from = cellBefore(index);
    const std::optional<Cell> to = rows_[index]->cell();
    const int iteration = static_cast<int>(index) + (printed_.setUp != nullptr ? 0 : 1);
    const std::optional<Axis> axis = axisOfRow(index);
    Placeholders values;
    const auto said = [&](const char* key) {
      add(Formula::Loop, {}, {iteration, Variable::Side, 0, 1, line}).said =
          atLine(line, key, values);
      return true;
    };
    if (from && to) {
      values.insert(values.end(), {{"from", showCell(*from)}, {"to", showCell(*to)}});
      if (std::abs(to->x - from->x) + std::abs(to->y - from->y) != 1)
        return said("check.loop.jumps");
      if (axis && (*to)[*axis] == (*from)[*axis]) return said("check.loop.crossed");
    }
    if (!axis) return false;
    const Axis other = otherAxis(*axis);
    if (!rows_[index - 1]->pair(Variable::SideDistX)) {
      if (!from || !passesNearerLine(*from, *axis)) return false;
      Cell right = *from;
      right[other] += start_.state.step[other];
      values.emplace_back("right", showCell(right));
      return said("check.loop.otherCell");
    }
    const LoggedNumber& taken = *sideDistIn(index - 1, *axis);
    const LoggedNumber& passed = *sideDistIn(index - 1, other);
    values.insert(values.end(), {{"taken", name(Variable::SideDistX, *axis)},
                                 {"passed", name(Variable::SideDistX, other)},
                                 {"before", taken.line},
                                 {"large", showNumber(taken.value, 4)},
                                 {"small", showNumber(passed.value, 4)}});
    if (taken.value > passed.value + slackOf(taken) + slackOf(passed))
      return said("check.loop.larger");
    if (const std::optional<ProgramValue> idle = growthIn(index, other);
        idle && std::abs(idle->value) > idle->slack)
      return said("check.loop.both");
    const std::optional<ProgramValue> growth = growthIn(index, *axis);
    const std::optional<ProgramValue> delta = programDeltaDist(*axis);
    if (!growth || !delta ||
        !(std::abs(growth->value - delta->value) > growth->slack + delta->slack))
      return false;
    const double right = taken.value + delta->value;
    ValueCheck& sum = add(Formula::Loop, axis,
                          {iteration, taken.field, right, taken.value + growth->value, line});
    sum.tolerance = growth->slack + delta->slack;
    sum.formula = "$s + $d";
    sum.terms = {{'s', name(Variable::SideDistX, *axis), taken.value},
                 {'d', name(Variable::DeltaDistX, *axis), delta->value},
                 {'o', name(Variable::DeltaDistX, other), 0}};
    sum.guessFormula("$s + $o", taken.value + start_.state.deltaDist[other]);
    sum.guessFormula("$d", delta->value);
    return true;
  }

  void tryLoop() const {
    const std::vector<LoggedRay>& rays = context_.log.rays;
    // Where the ray before printed its loop, one that prints none has not run it.
    const bool skipped = printed_.rows.empty() && printed_.result != nullptr &&
                         !context_.model.lastRowMissing &&
                         rays[0].moments.size() > (printed_.setUp != nullptr ? 2U : 1U) &&
                         (ray_ == 0 || rays[ray_ - 1].hasResult());
    const std::size_t line = skipped ? printed_.result->line : 0;
    if (skipped)
      add(Formula::Loop, {}, {0, Variable::Hit, 0, 1, line}).said =
          atLine(line, "check.loop.skipped");
    for (std::size_t row = 1; row < rows_.size() && !failsRow(row);) ++row;
  }

  const CheckContext& context_;
  std::size_t ray_;
  RayRows printed_;
  std::vector<const LogRecord*> rows_;  ///< With any from before the loop.
  std::vector<RayStart> starts_;        ///< More than one where rounding hides its cell or a sign.
  const RayStart& start_;
  const LogRecord& constants_;
  StepChecks& checks_;
};

}  // namespace

std::vector<bool> testSteps(const CheckContext& context, FaultsAndNotes& verdicts) {
  std::vector<bool> ledAstray(context.rays.size());
  if (context.replay.differing() == 0) return ledAstray;
  StepChecks checks;
  for (std::size_t ray = 0; ray < ledAstray.size(); ++ray)
    ledAstray[ray] = StepTester(context, ray, checks).run();
  for (const auto& [formula, tried] : checks) {
    const std::optional<Fault> fault = faultIn(tried, partOf(formula), context);
    verdicts.add(fault);
    if (fault) break;
  }
  return ledAstray;
}

}  // namespace raystep::app
