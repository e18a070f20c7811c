#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "check/relations/own_walk.h"
#include "check/relations/tally.h"

namespace raystep::app {
namespace {

/// The attempts of all rays, by part.
struct WalkAttempts {
  std::vector<Attempt> step;
  std::vector<Attempt> deltaDist;
  std::vector<Attempt> sideDist;
  std::vector<Attempt> loop;
};

/// Tries the relations of one ray's walk, each on the numbers that the program printed before it.
class WalkTester {
 public:
  WalkTester(const Inquiry& inquiry, std::size_t ray, WalkAttempts& attempts)
      : inquiry_(inquiry),
        walk_(inquiry, ray),
        start_(walk_.starts.front()),
        constants_(inquiry.log().rays[ray].constants),
        attempts_(attempts) {}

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
  struct Own {
    double value;
    double slack;
    std::size_t line;
  };

  std::string name(Variable x, Axis axis) const { return inquiry_.nameOf(onAxis(x, axis)); }

  void add(std::vector<Attempt>& to, Attempt attempt) const {
    attempt.excused = attempt.excused || !inquiry_.differs(walk_.ray);
    to.push_back(std::move(attempt));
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

  const OwnWalk::Row* rowBefore(std::size_t row) const {
    return row > 0 ? &walk_.rows[row - 1] : walk_.setUp ? &*walk_.setUp : nullptr;
  }

  Terms termsOn(Axis axis) const {
    const double size = start_.inputs.cellSize()[axis];
    const Vec2 dir = start_.inputs.rayDir;
    const bool asPrinted = inquiry_.theory().lode || std::abs(length(dir) - 1) < 1e-3;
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

  std::optional<Own> ownStep(Axis axis) const {
    if (const Printed* printed = constants_.find(onAxis(Variable::StepX, axis)))
      return Own{printed->value, 0, constants_.line};
    for (std::size_t row = 0; row < walk_.rows.size(); ++row) {
      const std::optional<Cell> now = walk_.rows[row].cell;
      const std::optional<Cell> before =
          rowBefore(row) != nullptr ? rowBefore(row)->cell : start_.state.map;
      if (!now || !before || walk_.axisOfRow(row) != axis ||
          (*now)[otherAxis(axis)] != (*before)[otherAxis(axis)])
        continue;
      const int moved = (*now)[axis] - (*before)[axis];
      if (rowBefore(row) != nullptr || std::abs(moved) == 1)
        return Own{1.0 * moved, 0, walk_.rows[row].record->line};
    }
    return std::nullopt;
  }

  void tryStep(Axis axis) const {
    const std::optional<Own> own = ownStep(axis);
    if (!own || walk_.starts.size() > 1) return;
    add(attempts_.step,
        {walk_.ray,
         axis,
         {0, onAxis(Variable::StepX, axis), 1.0 * start_.state.step[axis], own->value, own->line},
         0,
         termsOn(axis).worked("($r < 0 ? -1 : 1)"),
         {{{"check.fits.reversed"}, -1.0 * start_.state.step[axis]},
          Guess::otherAxis(start_.state.step[otherAxis(axis)])}});
  }

  std::optional<Own> growthIn(std::size_t row, Axis axis) const {
    const Printed* now = walk_.rows[row].sideDist[axis];
    const Printed* before = rowBefore(row) == nullptr ? nullptr : rowBefore(row)->sideDist[axis];
    if (now == nullptr || before == nullptr || !std::isfinite(before->value)) return std::nullopt;
    return Own{now->value - before->value, OwnWalk::slackOf(*now) + OwnWalk::slackOf(*before),
               walk_.rows[row].record->line};
  }

  std::optional<Own> ownDeltaDist(Axis axis) const {
    if (const Printed* printed = constants_.find(onAxis(Variable::DeltaDistX, axis)))
      return Own{printed->value, OwnWalk::slackOf(*printed), constants_.line};
    for (std::size_t row = 0; row < walk_.rows.size(); ++row) {
      if (walk_.axisOfRow(row) == axis && growthIn(row, axis)) return growthIn(row, axis);
    }
    return std::nullopt;
  }

  /// Whether any start that rounding allows gives the value. Sets how closely the first is known.
  void settle(Attempt& attempt, const Own& own, PerAxis<Span> RayStart::*spans) const {
    const Span first = (start_.*spans)[*attempt.axis];
    attempt.tolerance =
        own.slack + (std::isfinite(first.high - first.low)
                         ? std::min(first.high - first.low, 0.2 * std::abs(first.high) + 0.1)
                         : 0);
    attempt.excused = std::any_of(walk_.starts.begin(), walk_.starts.end(),
                                  [&](const RayStart& start) {
                                    return (start.*spans)[*attempt.axis].overlaps(Span::around(
                                        own.value, std::isfinite(own.value) ? own.slack : 0));
                                  }) &&
                      !attempt.isNear(attempt.difference.expected);
  }

  void tryDeltaDist(Axis axis) const {
    const std::optional<Own> own = ownDeltaDist(axis);
    if (!own) return;
    const Terms terms = termsOn(axis);
    const double size = start_.inputs.cellSize()[axis];
    const double heading = start_.state.uRayDir[axis];
    Attempt attempt{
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
    settle(attempt, *own, &RayStart::deltaDist);
    add(attempts_.deltaDist, std::move(attempt));
  }

  std::optional<Own> ownFirstSideDist(Axis axis) const {
    const OwnWalk::Row* row = walk_.setUp          ? &*walk_.setUp
                              : walk_.rows.empty() ? nullptr
                                                   : walk_.rows.data();
    if (row == nullptr || row->sideDist[axis] == nullptr) return std::nullopt;
    Own own{row->sideDist[axis]->value, OwnWalk::slackOf(*row->sideDist[axis]), row->record->line};
    if (walk_.setUp) return own;
    const std::optional<Axis> stepped = walk_.axisOfRow(0);
    if (!stepped) return std::nullopt;
    if (stepped != axis) return own;
    // The first row is printed once it has grown.
    const Span delta = start_.deltaDist[axis];
    const Own grown =
        ownDeltaDist(axis).value_or(Own{start_.state.deltaDist[axis], delta.high - delta.low, 0});
    return Own{own.value - grown.value, own.slack + grown.slack, own.line};
  }

  void trySideDist(Axis axis) const {
    const std::optional<Own> own = ownFirstSideDist(axis);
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
    Attempt attempt{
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
    settle(attempt, *own, &RayStart::sideDist);
    add(attempts_.sideDist, std::move(attempt));
  }

  void tryStartCell() const {
    const OwnWalk::Row* row = walk_.setUp          ? &*walk_.setUp
                              : walk_.rows.empty() ? nullptr
                                                   : walk_.rows.data();
    if (row == nullptr || !row->cell || walk_.starts.size() > 1 ||
        inquiry_.log().rays[walk_.ray].moments.size() < 2)
      return;
    const Cell start = start_.state.map;
    const int away = std::abs(row->cell->x - start.x) + std::abs(row->cell->y - start.y);
    const bool diagonal = away == 2 && row->cell->x != start.x && row->cell->y != start.y &&
                          sameOnPaper(start_.state.sideDist.x, start_.state.sideDist.y);
    if (away == (walk_.setUp ? 0 : 1) || diagonal) return;
    const Axis axis = row->cell->x != start.x ? Axis::X : Axis::Y;
    add(attempts_.sideDist, {.ray = walk_.ray,
                             .axis = std::nullopt,
                             .difference = {0, onAxis(Variable::MapX, axis), 1.0 * start[axis],
                                            1.0 * (*row->cell)[axis], row->record->line},
                             .said = Message{"check.startCell",
                                             {{"line", std::to_string(row->record->line)},
                                              {"start", inquiry_.ownCell(start)},
                                              {"cell", inquiry_.ownCell(*row->cell)}}}});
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
  std::optional<Attempt> faultInRow(std::size_t index) const {
    const OwnWalk::Row& row = walk_.rows[index];
    const OwnWalk::Row& before = *rowBefore(index);
    const int iteration = static_cast<int>(index) + 1;
    const std::optional<Axis> axis = walk_.axisOfRow(index);
    Placeholders values{{"line", std::to_string(row.record->line)}};
    const auto said = [&](const char* key) {
      return Attempt{.ray = walk_.ray,
                     .axis = std::nullopt,
                     .difference = {iteration, Variable::Side, 0, 1, row.record->line},
                     .said = Message{key, values}};
    };
    if (row.cell && before.cell) {
      values.insert(values.end(), {{"from", inquiry_.ownCell(*before.cell)},
                                   {"to", inquiry_.ownCell(*row.cell)}});
      if (std::abs(row.cell->x - before.cell->x) + std::abs(row.cell->y - before.cell->y) != 1)
        return said("check.loop.jumps");
      if (axis && (*row.cell)[*axis] == (*before.cell)[*axis]) return said("check.loop.crossed");
    }
    if (!axis) return std::nullopt;
    if (before.sideDist.x == nullptr || before.sideDist.y == nullptr) {
      if (!before.cell || !passesNearerLine(*before.cell, *axis)) return std::nullopt;
      Cell right = *before.cell;
      right[otherAxis(*axis)] += start_.state.step[otherAxis(*axis)];
      values.emplace_back("right", inquiry_.ownCell(right));
      return said("check.loop.otherCell");
    }
    const Axis other = otherAxis(*axis);
    const Printed& taken = *before.sideDist[*axis];
    const Printed& passed = *before.sideDist[other];
    values.insert(values.end(), {{"taken", name(Variable::SideDistX, *axis)},
                                 {"passed", name(Variable::SideDistX, other)},
                                 {"large", showNumber(taken.value, 4)},
                                 {"small", showNumber(passed.value, 4)}});
    if (taken.value > passed.value + OwnWalk::slackOf(taken) + OwnWalk::slackOf(passed))
      return said("check.loop.larger");
    if (const std::optional<Own> idle = growthIn(index, other);
        idle && std::abs(idle->value) > idle->slack)
      return said("check.loop.both");
    const std::optional<Own> growth = growthIn(index, *axis);
    const std::optional<Own> delta = ownDeltaDist(*axis);
    if (!growth || !delta) return std::nullopt;
    const Terms terms = Terms()
                            .add('s', name(Variable::SideDistX, *axis), taken.value)
                            .add('d', name(Variable::DeltaDistX, *axis), delta->value)
                            .add('o', name(Variable::DeltaDistX, other), 0);
    Attempt sum{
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
    const std::vector<LoggedRay>& rays = inquiry_.log().rays;
    // Where the ray before printed its loop, one that prints none has not run it.
    const bool skipped = walk_.script.rows.empty() && walk_.script.result != nullptr &&
                         !inquiry_.theory().lastRowMissing &&
                         rays[0].moments.size() > (walk_.setUp ? 2U : 1U) &&
                         (walk_.ray == 0 || rays[walk_.ray - 1].hasResult());
    if (skipped)
      return add(attempts_.loop,
                 {.ray = walk_.ray,
                  .axis = std::nullopt,
                  .difference = {0, Variable::Hit, 0, 1, walk_.script.result->line},
                  .said = Message{"check.loop.skipped",
                                  {{"line", std::to_string(walk_.script.result->line)}}}});
    for (std::size_t row = walk_.setUp ? 0 : 1; row < walk_.rows.size(); ++row) {
      if (std::optional<Attempt> attempt = faultInRow(row))
        return add(attempts_.loop, std::move(*attempt));
    }
  }

  const Inquiry& inquiry_;
  OwnWalk walk_;
  const RayStart& start_;
  const Record& constants_;
  WalkAttempts& attempts_;
};

}  // namespace

std::vector<bool> testWalk(const Inquiry& inquiry, Verdicts& verdicts) {
  std::vector<bool> ledAstray(inquiry.sights().size());
  if (!inquiry.anyDiffers()) return ledAstray;
  WalkAttempts attempts;
  for (std::size_t ray = 0; ray < ledAstray.size(); ++ray)
    ledAstray[ray] = WalkTester(inquiry, ray, attempts).run();
  verdicts.add(faultIn(attempts.step, Part::Step, inquiry));
  verdicts.add(faultIn(attempts.deltaDist, Part::DeltaDist, inquiry));
  verdicts.add(faultIn(attempts.sideDist, Part::SideDist, inquiry));
  verdicts.add(faultIn(attempts.loop, Part::Loop, inquiry));
  return ledAstray;
}

}  // namespace raystep::app
