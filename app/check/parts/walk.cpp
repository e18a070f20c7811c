#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "check/parts/printed_walk.h"
#include "check/parts/value_check.h"

namespace raystep::app {
namespace {

/// The checks of all rays, by part.
struct WalkChecks {
  std::vector<ValueCheck> step;
  std::vector<ValueCheck> deltaDist;
  std::vector<ValueCheck> sideDist;
  std::vector<ValueCheck> loop;
};

/// Tries the relations of one ray's walk, each on the numbers that the program printed before it.
class WalkTester {
 public:
  WalkTester(const CheckContext& context, std::size_t ray, WalkChecks& checks)
      : context_(context),
        walk_(context, ray),
        start_(walk_.starts.front()),
        constants_(context.log().rays[ray].constants),
        checks_(checks) {}

  /// Returns whether the program has stood a huge number in for a nearly endless one.
  bool run() {
    for (const Axis axis : bothAxes) {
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
  };

  std::string name(Variable x, Axis axis) const { return context_.nameOf(onAxis(x, axis)); }

  void add(std::vector<ValueCheck>& to, ValueCheck check) const {
    check.excused = check.excused || !context_.differs(walk_.ray);
    to.push_back(std::move(check));
  }

  bool hasStandIn(Axis axis) const {
    const Printed* printed = walk_.rows.empty()
                                 ? constants_.find(onAxis(Variable::DeltaDistX, axis))
                                 : walk_.rows[0].sideDist[axis];
    return printed != nullptr && std::abs(start_.unitDir[axis].low) < 0.02 &&
           printed->value > 1e4 * start_.inputs.cellSize()[axis] &&
           printed->value >
               4 * std::min(start_.state.deltaDist[axis], 1e6 * start_.inputs.cellSize()[axis]);
  }

  const PrintedWalk::Row* rowBefore(std::size_t row) const {
    return row > 0 ? &walk_.rows[row - 1] : walk_.setUp ? &*walk_.setUp : nullptr;
  }

  Terms termsOn(Axis axis) const {
    const double size = start_.inputs.cellSize()[axis];
    const Vec2 dir = start_.inputs.rayDir;
    const bool asPrinted = context_.model().lode || std::abs(length(dir) - 1) < 1e-3;
    Terms terms;
    terms.add('c', {}, size)
        .add('u', asPrinted ? name(Variable::RayDirX, axis) : name(Variable::URayDirX, axis),
             start_.state.uRayDir[axis])
        .add('r', name(Variable::RayDirX, axis), dir[axis])
        .add('m', name(Variable::MapX, axis), start_.state.map[axis])
        .add('p', name(Variable::RayPosX, axis) + (size == 1 ? "" : " / " + showNumber(size, 4)),
             start_.inputs.rayPos[axis] / size)
        .add('d', name(Variable::DeltaDistX, axis), start_.state.deltaDist[axis])
        .add('o', name(Variable::DeltaDistX, otherAxis(axis)),
             start_.state.deltaDist[otherAxis(axis)]);
    return terms;
  }

  std::optional<ProgramValue> programStep(Axis axis) const {
    if (const Printed* printed = constants_.find(onAxis(Variable::StepX, axis)))
      return ProgramValue{printed->value, 0, constants_.line};
    for (std::size_t row = 0; row < walk_.rows.size(); ++row) {
      const std::optional<Cell> now = walk_.rows[row].cell;
      const std::optional<Cell> before =
          rowBefore(row) != nullptr ? rowBefore(row)->cell : start_.state.map;
      if (!now || !before || walk_.axisOfRow(row) != axis ||
          (*now)[otherAxis(axis)] != (*before)[otherAxis(axis)])
        continue;
      const int moved = (*now)[axis] - (*before)[axis];
      if (rowBefore(row) != nullptr || std::abs(moved) == 1)
        return ProgramValue{1.0 * moved, 0, walk_.rows[row].record->line};
    }
    return std::nullopt;
  }

  void tryStep(Axis axis) const {
    const std::optional<ProgramValue> own = programStep(axis);
    if (!own || walk_.starts.size() > 1) return;
    add(checks_.step,
        {walk_.ray,
         axis,
         {0, onAxis(Variable::StepX, axis), 1.0 * start_.state.step[axis], own->value, own->line},
         0,
         termsOn(axis).worked("($r < 0 ? -1 : 1)"),
         {{{"check.fits.reversed"}, -1.0 * start_.state.step[axis]},
          Guess::otherAxis(start_.state.step[otherAxis(axis)])}});
  }

  std::optional<ProgramValue> growthIn(std::size_t row, Axis axis) const {
    const Printed* now = walk_.rows[row].sideDist[axis];
    const Printed* before = rowBefore(row) == nullptr ? nullptr : rowBefore(row)->sideDist[axis];
    if (now == nullptr || before == nullptr || !std::isfinite(before->value)) return std::nullopt;
    return ProgramValue{now->value - before->value,
                        PrintedWalk::slackOf(*now) + PrintedWalk::slackOf(*before),
                        walk_.rows[row].record->line};
  }

  std::optional<ProgramValue> programDeltaDist(Axis axis) const {
    if (const Printed* printed = constants_.find(onAxis(Variable::DeltaDistX, axis)))
      return ProgramValue{printed->value, PrintedWalk::slackOf(*printed), constants_.line};
    for (std::size_t row = 0; row < walk_.rows.size(); ++row) {
      if (walk_.axisOfRow(row) == axis && growthIn(row, axis)) return growthIn(row, axis);
    }
    return std::nullopt;
  }

  /// Whether any start that rounding allows gives the value. Sets how closely the first is known.
  void settle(ValueCheck& check, const ProgramValue& own, PerAxis<Span> RayStart::*spans) const {
    const Span first = (start_.*spans)[*check.axis];
    check.tolerance =
        own.slack + (std::isfinite(first.high - first.low)
                         ? std::min(first.high - first.low, 0.2 * std::abs(first.high) + 0.1)
                         : 0);
    check.excused = std::any_of(walk_.starts.begin(), walk_.starts.end(),
                                [&](const RayStart& start) {
                                  return (start.*spans)[*check.axis].overlaps(Span::around(
                                      own.value, std::isfinite(own.value) ? own.slack : 0));
                                }) &&
                    !check.isNear(check.difference.expected);
  }

  void tryDeltaDist(Axis axis) const {
    const std::optional<ProgramValue> own = programDeltaDist(axis);
    if (!own) return;
    const Terms terms = termsOn(axis);
    const double size = start_.inputs.cellSize()[axis];
    const double heading = start_.state.uRayDir[axis];
    ValueCheck check{
        walk_.ray,
        axis,
        {0, onAxis(Variable::DeltaDistX, axis), start_.state.deltaDist[axis], own->value,
         own->line},
        0,
        terms.worked("fabs($c / $u)"),
        {Guess::formula(terms.named("$c / $u"), size / heading),
         Guess::formula(terms.named("fabs(1 / $u)"), std::abs(1 / heading)),
         Guess::formula(terms.named("fabs($c * $u)"), std::abs(size * heading)),
         Guess::formula(terms.named("fabs($c / $r)"), std::abs(size / start_.inputs.rayDir[axis])),
         Guess::otherAxis(start_.state.deltaDist[otherAxis(axis)])}};
    settle(check, *own, &RayStart::deltaDist);
    add(checks_.deltaDist, std::move(check));
  }

  std::optional<ProgramValue> programFirstSideDist(Axis axis) const {
    const PrintedWalk::Row* row = walk_.setUp          ? &*walk_.setUp
                                  : walk_.rows.empty() ? nullptr
                                                       : walk_.rows.data();
    if (row == nullptr || row->sideDist[axis] == nullptr) return std::nullopt;
    ProgramValue own{row->sideDist[axis]->value, PrintedWalk::slackOf(*row->sideDist[axis]),
                     row->record->line};
    if (walk_.setUp) return own;
    const std::optional<Axis> stepped = walk_.axisOfRow(0);
    if (!stepped) return std::nullopt;
    if (stepped != axis) return own;
    // The first row is printed once it has grown.
    const Span delta = start_.deltaDist[axis];
    const ProgramValue grown = programDeltaDist(axis).value_or(
        ProgramValue{start_.state.deltaDist[axis], delta.high - delta.low, 0});
    return ProgramValue{own.value - grown.value, own.slack + grown.slack, own.line};
  }

  void trySideDist(Axis axis) const {
    const std::optional<ProgramValue> own = programFirstSideDist(axis);
    if (!own) return;
    const Terms terms = termsOn(axis);
    const State& right = start_.state;
    const Axis other = otherAxis(axis);
    const double behind =
        start_.inputs.rayPos[axis] / start_.inputs.cellSize()[axis] - right.map[axis];
    const double delta = right.deltaDist[axis];
    const std::string gap = right.step[axis] > 0 ? "($m + 1 - $p)" : "($p - $m)";
    const double share = right.step[axis] > 0 ? 1 - behind : behind;
    const auto guess = [&terms](const std::string& pattern, double value) {
      return Guess::formula(terms.named(pattern), value);
    };
    ValueCheck check{
        walk_.ray,
        axis,
        {0, onAxis(Variable::SideDistX, axis), right.sideDist[axis], own->value, own->line},
        0,
        terms.worked(gap + " * $d"),
        {guess("($m + 1 - $p) * $d", (1 - behind) * delta),
         guess("($p - $m) * $d", behind * delta),
         guess("($m - $p) * $d", -behind * delta),
         guess("($p - $m - 1) * $d", (behind - 1) * delta),
         guess("($p + 1 - $m) * $d", (behind + 1) * delta),
         {{"check.fits.otherLine"}, (1 - share) * delta},
         guess(gap + " * $o", share * right.deltaDist[other]),
         guess(gap + " / $d", share / delta),
         guess(gap, share),
         guess("$d", delta),
         {{"check.fits.otherGap"}, right.sideDist[other] / right.deltaDist[other] * delta},
         Guess::otherAxis(right.sideDist[other])}};
    settle(check, *own, &RayStart::sideDist);
    add(checks_.sideDist, std::move(check));
  }

  void tryStartCell() const {
    const PrintedWalk::Row* row = walk_.setUp          ? &*walk_.setUp
                                  : walk_.rows.empty() ? nullptr
                                                       : walk_.rows.data();
    if (row == nullptr || !row->cell || walk_.starts.size() > 1 ||
        context_.log().rays[walk_.ray].moments.size() < 2)
      return;
    const Cell start = start_.state.map;
    const int away = std::abs(row->cell->x - start.x) + std::abs(row->cell->y - start.y);
    const bool diagonal = away == 2 && row->cell->x != start.x && row->cell->y != start.y &&
                          sameOnPaper(start_.state.sideDist.x, start_.state.sideDist.y);
    if (away == (walk_.setUp ? 0 : 1) || diagonal) return;
    const Axis axis = row->cell->x != start.x ? Axis::X : Axis::Y;
    add(checks_.sideDist, {.ray = walk_.ray,
                           .axis = std::nullopt,
                           .difference = {0, onAxis(Variable::MapX, axis), 1.0 * start[axis],
                                          1.0 * (*row->cell)[axis], row->record->line},
                           .said = Message{"check.startCell",
                                           {{"line", std::to_string(row->record->line)},
                                            {"start", context_.cellText(start)},
                                            {"cell", context_.cellText(*row->cell)}}}});
  }

  /// For a log with cells and no distances: whether leaving `from` on `taken` is surely wrong.
  bool passesNearerLine(Cell from, Axis taken) const {
    const auto reach = [&](Axis axis, double Span::*end) {
      const int crossed = std::abs(from[axis] - start_.state.map[axis]);
      return start_.sideDist[axis].*end +
             (crossed == 0 ? 0 : crossed * start_.deltaDist[axis].*end);
    };
    return walk_.starts.size() == 1 &&
           reach(taken, &Span::low) > reach(otherAxis(taken), &Span::high);
  }

  /// The first thing that is wrong with an iteration, given the one before.
  std::optional<ValueCheck> faultInRow(std::size_t index) const {
    const PrintedWalk::Row& row = walk_.rows[index];
    const PrintedWalk::Row& before = *rowBefore(index);
    const int iteration = static_cast<int>(index) + 1;
    const std::optional<Axis> axis = walk_.axisOfRow(index);
    Placeholders values{{"line", std::to_string(row.record->line)}};
    const auto said = [&](const char* key) {
      return ValueCheck{.ray = walk_.ray,
                        .axis = std::nullopt,
                        .difference = {iteration, Variable::Side, 0, 1, row.record->line},
                        .said = Message{key, values}};
    };
    if (row.cell && before.cell) {
      values.insert(values.end(), {{"from", context_.cellText(*before.cell)},
                                   {"to", context_.cellText(*row.cell)}});
      if (std::abs(row.cell->x - before.cell->x) + std::abs(row.cell->y - before.cell->y) != 1)
        return said("check.loop.jumps");
      if (axis && (*row.cell)[*axis] == (*before.cell)[*axis]) return said("check.loop.crossed");
    }
    if (!axis) return std::nullopt;
    if (before.sideDist.x == nullptr || before.sideDist.y == nullptr) {
      if (!before.cell || !passesNearerLine(*before.cell, *axis)) return std::nullopt;
      Cell right = *before.cell;
      right[otherAxis(*axis)] += start_.state.step[otherAxis(*axis)];
      values.emplace_back("right", context_.cellText(right));
      return said("check.loop.otherCell");
    }
    const Axis other = otherAxis(*axis);
    const Printed& taken = *before.sideDist[*axis];
    const Printed& passed = *before.sideDist[other];
    values.insert(values.end(), {{"taken", name(Variable::SideDistX, *axis)},
                                 {"passed", name(Variable::SideDistX, other)},
                                 {"large", showNumber(taken.value, 4)},
                                 {"small", showNumber(passed.value, 4)}});
    if (taken.value > passed.value + PrintedWalk::slackOf(taken) + PrintedWalk::slackOf(passed))
      return said("check.loop.larger");
    if (const std::optional<ProgramValue> idle = growthIn(index, other);
        idle && std::abs(idle->value) > idle->slack)
      return said("check.loop.both");
    const std::optional<ProgramValue> growth = growthIn(index, *axis);
    const std::optional<ProgramValue> delta = programDeltaDist(*axis);
    if (!growth || !delta) return std::nullopt;
    const Terms terms = Terms()
                            .add('s', name(Variable::SideDistX, *axis), taken.value)
                            .add('d', name(Variable::DeltaDistX, *axis), delta->value)
                            .add('o', name(Variable::DeltaDistX, other), 0);
    ValueCheck sum{
        walk_.ray,
        axis,
        {iteration, onAxis(Variable::SideDistX, *axis), taken.value + delta->value,
         taken.value + growth->value, row.record->line},
        growth->slack + delta->slack,
        terms.worked("$s + $d"),
        {Guess::formula(terms.named("$s + $o"), taken.value + start_.state.deltaDist[other]),
         Guess::formula(terms.named("$d"), delta->value)}};
    return sum.holds() ? std::nullopt : std::optional(sum);
  }

  void tryLoop() const {
    const std::vector<LoggedRay>& rays = context_.log().rays;
    // Where the ray before printed its loop, one that prints none has not run it.
    const bool skipped = walk_.printed.rows.empty() && walk_.printed.result != nullptr &&
                         !context_.model().lastRowMissing &&
                         rays[0].moments.size() > (walk_.setUp ? 2U : 1U) &&
                         (walk_.ray == 0 || rays[walk_.ray - 1].hasResult());
    if (skipped)
      return add(checks_.loop,
                 {.ray = walk_.ray,
                  .axis = std::nullopt,
                  .difference = {0, Variable::Hit, 0, 1, walk_.printed.result->line},
                  .said = Message{"check.loop.skipped",
                                  {{"line", std::to_string(walk_.printed.result->line)}}}});
    for (std::size_t row = walk_.setUp ? 0 : 1; row < walk_.rows.size(); ++row) {
      if (std::optional<ValueCheck> check = faultInRow(row))
        return add(checks_.loop, std::move(*check));
    }
  }

  const CheckContext& context_;
  PrintedWalk walk_;
  const RayStart& start_;
  const Record& constants_;
  WalkChecks& checks_;
};

}  // namespace

std::vector<bool> testWalk(const CheckContext& context, Verdicts& verdicts) {
  std::vector<bool> ledAstray(context.rays().size());
  if (!context.anyDiffers()) return ledAstray;
  WalkChecks checks;
  for (std::size_t ray = 0; ray < ledAstray.size(); ++ray)
    ledAstray[ray] = WalkTester(context, ray, checks).run();
  verdicts.add(faultIn(checks.step, Part::Step, context));
  verdicts.add(faultIn(checks.deltaDist, Part::DeltaDist, context));
  verdicts.add(faultIn(checks.sideDist, Part::SideDist, context));
  verdicts.add(faultIn(checks.loop, Part::Loop, context));
  return ledAstray;
}

}  // namespace raystep::app
