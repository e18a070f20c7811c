// The steps before the loop: the unit vector, the step signs, deltaDist and the first sideDist.

#include <algorithm>
#include <cmath>
#include <map>

#include "base/language/numbers.h"
#include "check/parts/printed_walk.h"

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

/// Tries the formulas of one ray's set-up, each on the numbers that the program printed before it.
class StepTester {
 public:
  StepTester(const PrintedWalk& walk, StepChecks& checks) : walk_(walk), checks_(checks) {}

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
    return hasStandIn(Axis::X) || hasStandIn(Axis::Y);
  }

 private:
  ValueCheck& add(Formula formula, std::optional<Axis> axis,
                  const ValueMismatch& difference) const {
    return checks_[formula].emplace_back(walk_.checkOf(axis, difference));
  }

  bool hasStandIn(Axis axis) const {
    const LoggedNumber* printed = walk_.rows.empty()
                                      ? constants_.find(onAxis(Variable::DeltaDistX, axis))
                                      : walk_.sideDistIn(0, axis);
    const double cells = printed == nullptr ? 0 : printed->value / start_.inputs.cellSize()[axis];
    const double component = std::abs(start_.unitDir[axis].low);
    return component < tolerance::smallComponent && cells > tolerance::hugeDeltaDist &&
           cells > 4 / std::max(component, tolerance::nearlyZero);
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
        {'c', context_.log.starter ? walk_.name(Variable::CellWidth, axis) : "", size},
        {'l', context_.nameOf(Variable::RayDirLen), state.rayDirLen},
        {'u', walk_.name(asPrinted ? Variable::RayDirX : Variable::URayDirX, axis),
         state.uRayDir[axis]},
        {'r', walk_.name(Variable::RayDirX, axis), start_.inputs.rayDir[axis]},
        {'m', walk_.name(Variable::MapX, axis), 1.0 * state.map[axis]},
        {'p', walk_.name(Variable::RayPosX, axis) + perCell, start_.inputs.rayPos[axis] / size},
        {'q', walk_.name(Variable::RayPosX, axis), start_.inputs.rayPos[axis]},
        {'d', walk_.name(Variable::DeltaDistX, axis), state.deltaDist[axis]},
        {'o', walk_.name(Variable::DeltaDistX, otherAxis(axis)), state.deltaDist[otherAxis(axis)]}};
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
    check.terms = {{'x', walk_.name(Variable::RayDirX, Axis::X), dir.x},
                   {'y', walk_.name(Variable::RayDirX, Axis::Y), dir.y}};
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

  void tryStep(Axis axis) const {
    std::optional<ProgramValue> got;
    if (const LoggedNumber* printed = constants_.find(onAxis(Variable::StepX, axis)))
      got = ProgramValue{printed->value, 0, printed->line};
    for (std::size_t row = 1; row < walk_.rows.size() && !got; ++row)
      got = walk_.stepInto(row, axis);
    const Formula formula = got ? Formula::Step : Formula::FirstStep;
    if (!got && !walk_.rows.empty()) got = walk_.stepInto(0, axis);
    if (!got || walk_.starts.size() > 1) return;
    ValueCheck& check = addSetUp(formula, Variable::StepX, axis, start_.state.step[axis], *got);
    check.formula = "($r < 0 ? -1 : 1)";
    check.guess("check.fits.reversed", -start_.state.step[axis]);
    check.guessOtherAxis(start_.state.step[otherAxis(axis)]);
  }

  /// Sets how closely the right value is known, and excuses one that any other start would give.
  void allowRounding(ValueCheck& check, const ProgramValue& got,
                     PerAxis<Interval> RayStart::*spans) const {
    const Interval first = (start_.*spans)[*check.axis];
    const double width =
        std::min(first.high - first.low, tolerance::someRays * (std::abs(first.high) + 1));
    check.tolerance = got.slack + (std::isfinite(width) ? width : 0);
    const Interval printed = Interval::around(got.value, std::isfinite(got.value) ? got.slack : 0);
    for (const RayStart& start : walk_.starts)
      check.excused =
          check.excused || (!check.holds() && (start.*spans)[*check.axis].overlaps(printed));
  }

  void tryDeltaDist(Axis axis) const {
    const std::optional<ProgramValue> got = walk_.programDeltaDist(axis);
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
    const LoggedNumber* first = walk_.rows.empty() ? nullptr : walk_.sideDistIn(0, axis);
    if (first == nullptr) return std::nullopt;
    const ProgramValue got = ProgramValue::of(*first);
    if (walk_.printed.setUp != nullptr) return got;
    const std::optional<Axis> stepped = walk_.axisOfRow(0);
    if (!stepped) return std::nullopt;
    if (stepped != axis) return got;
    // The first row is printed once it has grown.
    const Interval delta = start_.deltaDist[axis];
    const ProgramValue grown = walk_.programDeltaDist(axis).value_or(
        ProgramValue{start_.state.deltaDist[axis], delta.high - delta.low, 0});
    const Placeholders values{{"after", showNumber(got.value, 4)},
                              {"growth", showNumber(grown.value, 4)}};
    return ProgramValue{got.value - grown.value, got.slack + grown.slack, got.line,
                        Message{"check.mismatch.first", values}};
  }

  /// The starter divides the gap by the unit vector, where most programs multiply by `deltaDist`.
  void useStartersForm(ValueCheck& check, Axis axis) const {
    const State& right = start_.state;
    const char* toNext = "(($m + 1) * $c - $q) / $u";
    const char* toOwn = "($m * $c - $q) / $u";
    const auto distanceTo = [&](int line) {
      const double gap = line * start_.inputs.cellSize()[axis] - start_.inputs.rayPos[axis];
      return gap / right.uRayDir[axis];
    };
    check.formula = right.step[axis] > 0 ? toNext : toOwn;
    check.guessFormula(toNext, distanceTo(right.map[axis] + 1));
    check.guessFormula(toOwn, distanceTo(right.map[axis]));
    check.guess("check.fits.reversed", -right.sideDist[axis]);
    check.guessFormula(right.step[axis] > 0 ? "(($m + 1) * $c - $q) / $r" : "($m * $c - $q) / $r",
                       right.sideDist[axis] / right.rayDirLen);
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
    if (context_.log.starter) useStartersForm(check, axis);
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
    const std::optional<Cell> cell = walk_.rows.empty() ? std::nullopt : walk_.rows[0]->cell();
    const bool isWalked =
        walk_.printed.setUp != nullptr || context_.log.rays[walk_.ray].moments.size() > 1;
    if (!cell || walk_.starts.size() > 1 || !isWalked) return;
    const Cell start = start_.state.map;
    const int away = std::abs(cell->x - start.x) + std::abs(cell->y - start.y);
    const bool diagonal = away == 2 && cell->x != start.x && cell->y != start.y &&
                          sameOnPaper(start_.state.sideDist.x, start_.state.sideDist.y);
    if (away == (walk_.printed.setUp != nullptr ? 0 : 1) || diagonal) return;
    const Axis axis = cell->x != start.x ? Axis::X : Axis::Y;
    const int right = start[axis] + (away == 0 ? start_.state.step[axis] : 0);
    const std::size_t line = walk_.rows[0]->line;
    const char* key = walk_.printed.setUp != nullptr ? "check.startCell" : "check.firstCell";
    add(Formula::StartCell, {},
        {0, onAxis(Variable::MapX, axis), 1.0 * right, 1.0 * (*cell)[axis], line})
        .said = atLine(line, key, {{"start", showCell(start)}, {"cell", showCell(*cell)}});
  }

  const PrintedWalk& walk_;
  const CheckContext& context_ = walk_.context;
  const RayStart& start_ = walk_.start();
  const LogRecord& constants_ = context_.log.rays[walk_.ray].constants;
  StepChecks& checks_;
};

}  // namespace

std::vector<bool> testSteps(const CheckContext& context, FaultsAndNotes& verdicts) {
  std::vector<bool> ledAstray(context.rays.size());
  if (context.replay.differing() == 0) return ledAstray;
  StepChecks checks;
  for (std::size_t ray = 0; ray < ledAstray.size(); ++ray) {
    const PrintedWalk walk(context, ray);
    ledAstray[ray] = StepTester(walk, checks).run();
    for (ValueCheck& check : loopChecksOf(walk)) checks[Formula::Loop].push_back(std::move(check));
  }
  for (const auto& [formula, tried] : checks) {
    const std::optional<Fault> fault = faultIn(tried, partOf(formula), context);
    verdicts.add(fault);
    if (fault) break;
  }
  return ledAstray;
}

}  // namespace raystep::app
