#include "stage/table_contents.h"

#include <memory>

#include "base/language/numbers.h"
#include "methods/explain/annotation.h"

namespace raystep::app {
namespace {

using Cell = ValueTable::Cell;
using Mark = Cell::Mark;

/// The values that a moment shows, by their cells.
class ShownValues {
 public:
  explicit ShownValues(const ShownStep& shown)
      : moment_(shown.moment), known_(knownAt(moment_)), digits_(moment_.digits()) {
    if (const Run* pinned = shown.runs.pinned.get();
        pinned != nullptr && shown.view.tab == Tab::Variables) {
      const std::size_t same = pinned->findOrLast(moment_.run.placeOf(moment_.index));
      pinned_ = knownAt({*pinned, same, moment_.part, moment_.concealed}).values;
    }
  }

  bool has(Symbol symbol) const { return valueIn(known_.values, symbol) != nullptr; }
  bool isAssigned(Symbol symbol) const {
    return has(symbol) && valueIn(known_.values, symbol)->assigned;
  }
  bool hides(Symbol symbol) const { return known_.hides(symbol); }

  std::optional<Cell> operator()(Symbol symbol, std::optional<int> iteration) const {
    if (iteration) return inRow(symbol, *iteration);
    const Value* value = valueIn(known_.values, symbol);
    if (value == nullptr) return std::nullopt;
    if (hides(symbol)) return Cell{{}, Mark::Asked};
    Cell cell{digits_.show(*value), value->assigned ? Mark::Changed : Mark::None,
              showValue(*value, usualDecimals)};
    if (const Value* ghost = valueIn(pinned_, symbol))
      cell.text = '(' + showValue(*ghost, usualDecimals) + ") " + cell.text;
    return cell;
  }

 private:
  std::optional<Cell> inRow(Symbol symbol, int iteration) const {
    const std::size_t step = moment_.run.rowIndex(iteration);
    if (std::exchange(rowStep_, step) != step) row_ = moment_.run.values(step);
    const Values& values = row_;
    const Value* value = valueIn(values, symbol);
    if (value == nullptr) return std::nullopt;
    // Which values a step changes would tell how its test goes.
    if (step == moment_.index && (moment_.asksWhereTo() || hides(symbol)))
      return Cell{{}, Mark::Asked};
    // The next iteration compares this row's lengths, so close ones must be told apart.
    Digits digits = digits_;
    for (const Value& other : values) {
      const bool compared =
          symbol.name.starts_with("sideDist") && other.symbol.name.starts_with("sideDist");
      if (compared && !sameOnPaper(value->number, other.number) &&
          digits.show(*value) == digits.show(other))
        digits.separate(value->number, other.number);
    }
    return Cell{digits.show(*value), Mark::None, showValue(*value, usualDecimals)};
  }

  Moment moment_;
  KnownValues known_;
  Digits digits_;
  Values pinned_;
  mutable std::optional<std::size_t>
      rowStep_;  ///< A row's cells are asked for one after the other.
  mutable Values row_;
};

template <typename Test>
std::vector<Outline::Row> linesWhere(const Run& run, Test test) {
  std::vector<Outline::Row> lines;
  for (const Outline::Row& row : run.outline().rows) {
    if (anyWhere(row.symbols, test)) lines.push_back(row);
  }
  return lines;
}

void addColumns(ValueTable::Content& content, const Run& run) {
  content.columns = columnsOf(run);
  const Values beforeLoop = run.values(run.rowIndex(0));
  const auto isSet = [&beforeLoop](Symbol symbol) {
    return valueIn(beforeLoop, symbol) != nullptr;
  };
  content.firstIteration = anyWhere(content.columns, isSet) ? 0 : 1;
}

void addRows(ValueTable::Content& content, const Moment& moment) {
  const Run& run = moment.run;
  addColumns(content, run);
  if (moment.scope == Moment::Scope::Problem || moment.index < run.rowIndex(0)) return;
  int iteration = run.placeOf(moment.index).iteration;
  // The first part of an iteration only compares the values of the row before.
  if (iteration > 0 && moment.part == 0 && moment.index == run.rowIndex(iteration)) --iteration;
  content.rows = iteration + 1 - content.firstIteration;
  if (iteration > 0) content.current = iteration;
}

}  // namespace

ValueTable::Content knownSoFar(const ShownStep& shown) {
  const Moment& moment = shown.moment;
  const Run& run = moment.run;
  const ShownValues values(shown);
  ValueTable::Content content{.cellOf = values};
  if (shown.isProblem()) return content;
  const StepPlace place = run.placeOf(moment.index);
  const std::vector<Outline::Loop>& loops = run.outline().loops;
  if (place.iteration > 0 && place.step <= loops.back().last) {
    content.lines =
        linesWhere(run, [](Symbol symbol) { return symbol.name.starts_with("deltaDist"); });
    addRows(content, moment);
    return content;
  }
  // Before the loop, what has been found for each axis. After it, what the last steps have found.
  const Values inputs = run.inputValues();
  const Values afterLoop =
      run.values(std::min(moment.index, run.rowIndex(run.summary().iterations)));
  content.lines = linesWhere(run, [&](Symbol symbol) {
    if (!values.has(symbol) || valueIn(inputs, symbol) != nullptr) return false;
    if (place.iteration == 0)
      return symbol.axis && !(moment.part && values.hides(symbol) && symbol.axis == Axis::X);
    // Its name would answer what is asked.
    if (values.hides(symbol)) return false;
    const bool isResult =
        valueIn(afterLoop, symbol) == nullptr && !symbol.axis && symbol != symbolOf(Variable::Hit);
    return symbol == symbolOf(Variable::RayTravelDistance) || symbol.name == "perpWallDist" ||
           (isResult &&
            (symbol.name == "lineHeight" || symbol.name == "wallX" || symbol.name == "texX"));
  });
  return content;
}

ValueTable::Content allValues(const ShownStep& shown) {
  const ShownValues values(shown);
  return {.lines =
              linesWhere(shown.moment.run, [&values](Symbol symbol) { return values.has(symbol); }),
          .cellOf = values};
}

ValueTable::Content iterationRows(const ShownStep& shown) {
  ValueTable::Content content{.cellOf = ShownValues(shown)};
  addRows(content, shown.moment);
  return content;
}

ValueTable::Content exerciseTable(const Exercise& exercise) {
  const std::vector<Field>& fields = exercise.fields();
  const bool marking = exercise.purpose() == Exercise::Purpose::Marking;
  // A later row would tell that the ray goes on.
  const std::size_t lastStep =
      marking || exercise.done() ? exercise.run().last() : exercise.current()->step;
  const std::size_t reach = std::max(lastStep, exercise.run().rowIndex(0));
  ValueTable::Content content{.joinsCell = false};
  addColumns(content, exercise.run());
  content.lines = linesWhere(exercise.run(), [&](Symbol symbol) {
    return anyWhere(fields, [&](const Field& field) {
      return !field.iteration && field.value.symbol == symbol && field.step <= reach;
    });
  });
  for (const Field& field : fields) {
    if (field.iteration && field.step <= reach)
      content.rows = *field.iteration + 1 - content.firstIteration;
  }
  content.cellOf = [&exercise, reach](Symbol symbol,
                                      std::optional<int> iteration) -> std::optional<Cell> {
    for (std::size_t index = 0; index < exercise.fields().size(); ++index) {
      const Field& field = exercise.fields()[index];
      if (field.step > reach) break;
      if (field.iteration != iteration || field.value.symbol != symbol) continue;
      const bool refused = index == exercise.position() && exercise.refused();
      const std::optional<Entry>& entry = refused ? exercise.refused() : exercise.entries()[index];
      if (!entry) return Cell{{}, Mark::Empty};
      const Mark mark = entry->verdict.kind == Verdict::Kind::Wrong     ? Mark::Wrong
                        : entry->verdict.kind == Verdict::Kind::Follows ? Mark::Follows
                                                                        : Mark::None;
      return Cell{entry->text, mark, showNumber(entry->number)};
    }
    return std::nullopt;
  };
  return content;
}

}  // namespace raystep::app
