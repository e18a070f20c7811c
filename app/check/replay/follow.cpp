#include <limits>

#include "check/replay/expectation.h"
#include "check/tolerances.h"
#include "raystep/steps.h"

namespace raystep::app {
namespace {

using Kind = RayVerdict::Kind;

/// One way that the ray may have gone.
struct RayPath {
  State state;
  bool passedDoor = false;
};

/// Follows a ray from one start, an iteration at a time, keeping every path that fits so far.
class Follower {
 public:
  Follower(const ProgramModel& model, std::size_t rayIndex, const RayRows& printed,
           const RayStart& start)
      : model_(model),
        map_(model.map()),
        ray_(model.log().rays[rayIndex]),
        printed_(printed),
        start_(start),
        expect_(model, rayIndex, start),
        rowCount_(static_cast<int>(printed.rows.size())) {}

  RayVerdict run() {
    auto difference = expect_.compare(ray_.constants, start_.state);
    if (!difference && printed_.setUp != nullptr)
      difference = expect_.compare(*printed_.setUp, start_.state);
    if (difference) return {Kind::Differs, *difference};
    if (rowCount_ == 0 && printed_.result == nullptr) return {};

    if (endsAsPlainRay()) return *agreed_;
    std::vector<RayPath> paths{{start_.state}};
    while (!paths.empty() && !agreed_) {
      for (const RayPath& path : paths) advance(path);
      paths.swap(next_);
      next_.clear();
      if (paths.size() > tolerance::mostPaths) return {Kind::TooCoarse};
    }
    return agreed_ ? *agreed_ : failure_.value();
  }

 private:
  /// A shortcut: most rays that show only their result end with no close call to weigh.
  bool endsAsPlainRay() {
    if (rowCount_ > 0 || model_.mistake != nullptr || map_.range ||
        ray_.inputs.has(Variable::MaxRayLength))
      return false;
    Inputs endless = start_.inputs;
    endless.maxRayLength = std::numeric_limits<double>::max();
    State end = start_.state;
    steps::runLoop(map_.scene.grid, endless, end, [](const State& /*advanced*/) {});
    finish({end}, end.outcome);
    failure_.reset();
    return agreed_.has_value();
  }

  void take(int stepNumber, State& state) const { model_.take(stepNumber, start_.inputs, state); }

  /// Keeps the failure of the path that fitted the most rows.
  void fail(RayVerdict::Kind kind, const ValueMismatch& difference) {
    const bool further =
        failure_ && rowCount_ > 0 &&
        (difference.iteration > failure_->difference.iteration || kind == Kind::StopsShort);
    if (!failure_ || further) failure_ = RayVerdict{kind, difference};
  }

  void advance(const RayPath& path) {
    State before = path.state;
    ++before.iteration;
    State plain = before;
    take(4, plain);
    afterAdvance({plain, path.passedDoor});

    const Vec2 side = before.sideDist;
    if (!model_.forks || !std::isfinite(side.x + side.y) ||
        (side.x == side.y && model_.exactTies) ||
        !expect_.sideDist(before, Axis::X).overlaps(expect_.sideDist(before, Axis::Y)))
      return;
    // Too close to call: let the step see Y just below X, equal to it, and just above.
    for (const double towards : {-steps::never, side.x, steps::never}) {
      State nudged = before;
      nudged.sideDist.y = std::nextafter(side.x, towards);
      take(4, nudged);
      if (nudged.map == plain.map) continue;
      const bool readAfterStep = nudged.rayTravelDistance == nudged.sideDist.y;
      nudged.sideDist.y = nudged.map.y == before.map.y ? side.y : side.y + before.deltaDist.y;
      if (nudged.side == Axis::Y)
        nudged.rayTravelDistance = readAfterStep ? nudged.sideDist.y : side.y;
      afterAdvance({nudged, path.passedDoor});
    }
  }

  /// The distances in the last row may be a result's placeholders, so `finish` looks at those.
  std::optional<ValueMismatch> compareRow(const State& state) const {
    if (state.iteration > rowCount_) return std::nullopt;
    auto difference =
        expect_.compare(printed_.rows[static_cast<std::size_t>(state.iteration - 1)], state);
    const bool mayBeResult =
        state.iteration == rowCount_ && printed_.result == nullptr && difference &&
        (difference->field.followsFromDistance() || difference->field == Variable::Hit) &&
        !(difference->got > 0 && difference->got < tolerance::endless);
    return mayBeResult ? std::nullopt : difference;
  }

  void afterAdvance(RayPath path) {
    State& state = path.state;
    if (const auto difference = compareRow(state)) return fail(Kind::Differs, *difference);
    if (!survivesRange(path)) return;
    take(6, state);
    if (state.hit) {
      finish(path, Outcome::Hit);
      if (rowCount_ == 0) finishAcrossCorner(path);
      if (!map_.isDoor(state.map)) return;
      state.hit = false;
      path.passedDoor = true;
    }
    // A program that swaps the indices may check the bounds swapped too.
    State mirrored = state;
    if (model_.mistake != nullptr && model_.mistake->replaces(DdaStep::Collision)) {
      mirrored.map = {state.map.y, state.map.x};
      mirrored.uRayDir = {state.uRayDir.y, state.uRayDir.x};
    }
    take(7, state);
    take(7, mirrored);
    if (state.ended() || mirrored.ended()) finish(path, Outcome::LeftGrid);
    // The course's own form goes on outside the grid, until its range.
    if (state.ended() && mirrored.ended() && state.iteration >= rowCount_) return;
    state.outcome = Outcome::Running;
    goOn(path);
  }

  /// A program that casts with tan may name any wall that touches the corner it hit.
  void finishAcrossCorner(RayPath path) {
    State& state = path.state;
    if (!expect_.travelled(state).overlaps(expect_.sideDist(state, otherAxis(state.side)))) return;
    take(4, state);
    take(6, state);
    if (state.hit) finish(path, Outcome::Hit);
  }

  bool survivesRange(const RayPath& path) {
    const LoggedNumber* logged = ray_.inputs.find(Variable::MaxRayLength);
    const bool known = logged != nullptr || map_.range;
    if (!known && rowCount_ != path.state.iteration) return true;
    const Interval range = logged != nullptr
                               ? Interval::around(logged->value, logged->error)
                               : Interval::of(map_.range.value_or(map_.scene.inputs.maxRayLength));
    const Interval travelled = expect_.travelled(path.state);
    // In Lode's convention the range may be meant in either unit.
    const Interval units =
        expect_.mayCountInLodesUnits() ? start_.length.including(1) : start_.length;
    const Interval either = model_.lode ? travelled * units : travelled;
    const auto endsAt = [&](double distance, double limit) {
      State tried = path.state;
      Inputs inputs = start_.inputs;
      tried.rayTravelDistance = distance;
      inputs.maxRayLength = limit;
      model_.take(5, inputs, tried);
      return tried.ended();
    };
    // The scene's range is never demanded, but a log that stops just there is not cut off.
    const bool justReached = known || (printed_.result == nullptr && model_.log().rays.size() == 1);
    if (justReached && endsAt(either.high, range.low)) finish(path, Outcome::OutOfRange);
    return !known || !endsAt(either.low, range.high);
  }

  ValueMismatch stopsInEmptyCell() const {
    return {rowCount_, Variable::Hit, 0, 1, printed_.rows.back().line};
  }

  bool resultTellsWhere() const {
    const auto tellsWhere = [](const LoggedNumber& one) {
      return one.field == Variable::MapX || one.field == Variable::MapY ||
             one.field.followsFromDistance();
    };
    return printed_.result != nullptr && anyWhere(printed_.result->values, tellsWhere);
  }

  void stopShort() {
    fail(printed_.result == nullptr ? Kind::StopsShort : Kind::Differs, stopsInEmptyCell());
  }

  void goOn(const RayPath& path) {
    if (rowCount_ > 0 && path.state.iteration > rowCount_ && !resultTellsWhere())
      return stopShort();
    const auto sameCell = [&path](const RayPath& one) { return one.state.map == path.state.map; };
    if (!anyWhere(next_, sameCell)) next_.push_back(path);
  }

  void finish(RayPath path, Outcome outcome) {
    State& state = path.state;
    state.outcome = outcome;
    const bool hit = outcome == Outcome::Hit;
    if (state.iteration < rowCount_) {
      const std::size_t line = printed_.rows[static_cast<std::size_t>(state.iteration)].line;
      if (outcome == Outcome::LeftGrid) return;
      if (hit) return fail(Kind::Differs, {state.iteration, Variable::Hit, 1, 0, line});
      const double range =
          ray_.inputs.number(Variable::MaxRayLength).value_or(map_.range.value_or(0));
      return fail(Kind::Differs,
                  {state.iteration, Variable::MaxRayLength, range, state.rayTravelDistance, line});
    }
    const bool rowsMissing = rowCount_ > 0 && state.iteration > rowCount_;
    if (rowsMissing && hit && !model_.lastRowMissing && !resultTellsWhere()) return stopShort();

    std::optional<ValueMismatch> difference;
    const LogRecord* result = printed_.result;
    if (result == nullptr && !rowsMissing) result = &printed_.rows.back();
    if (result != nullptr)
      difference = hit ? compareHit(*result, state) : expect_.compareMiss(*result, state);
    if (difference)
      return fail(Kind::Differs,
                  rowsMissing && !model_.lastRowMissing ? stopsInEmptyCell() : *difference);
    if (!agreed_)
      agreed_ = RayVerdict{.passedDoor = path.passedDoor,
                           .leftGrid = outcome == Outcome::LeftGrid,
                           .iterations = state.iteration};
  }

  std::optional<ValueMismatch> compareHit(const LogRecord& record, State state) const {
    if (record.mark == LogRecord::Mark::Miss)
      return ValueMismatch{state.iteration, Variable::Hit, 1, 0, record.line};
    // A row is printed before the wall is tested, so its `hit` is still 0.
    if (&record != printed_.result) state.outcome = Outcome::Running;
    return expect_.compare(record, state);
  }

  const ProgramModel& model_;
  const ProgramScene& map_;
  const LoggedRay& ray_;
  const RayRows& printed_;
  const RayStart& start_;
  ExpectedValues expect_;
  int rowCount_;
  std::vector<RayPath> next_;
  std::optional<RayVerdict> agreed_;
  std::optional<RayVerdict> failure_;
};

}  // namespace

RayRows::RayRows(const LoggedRay& ray, const ProgramModel& model) : rows(ray.moments) {
  if (model.firstIsSetUp && !rows.empty() && !rows.front().isResult()) {
    setUp = &rows.front();
    rows = rows.subspan(1);
  }
  if (!rows.empty() && (rows.back().isResult() || model.lastIsResult)) {
    result = &rows.back();
    rows = rows.first(rows.size() - 1);
  }
}

RayVerdict follow(const ProgramModel& model, std::size_t rayIndex) {
  const RayRows printed(model.log().rays[rayIndex], model);
  std::optional<RayVerdict> best;
  for (const RayStart& start : startsOf(model, rayIndex)) {
    const RayVerdict finding = Follower(model, rayIndex, printed, start).run();
    if (finding.kind == Kind::Agrees) return finding;
    if (!best || (best->differs() && !finding.differs())) best = finding;
  }
  return best.value();
}

}  // namespace raystep::app
