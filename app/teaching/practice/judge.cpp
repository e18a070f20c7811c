#include "teaching/practice/judge.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/language/numbers.h"
#include "methods/dda/dda.h"
#include "methods/mistakes/mistakes.h"
#include "teaching/practice/slips.h"
#include "teaching/worksheets/paper_rules.h"

namespace raystep::app {
namespace {

/// In units of the last decimal. A little over a half, so that a half may be rounded either way.
constexpr double leeway = 0.6;

struct Tolerance {
  double width;

  bool between(double number, double one, double other) const {
    if (std::isnan(one) || std::isnan(other)) return false;
    if (std::isinf(one) || std::isinf(other)) return number == one || number == other;
    return number >= std::min(one, other) - width && number <= std::max(one, other) + width;
  }
  bool at(double number, double wanted) const { return between(number, wanted, wanted); }
};

/// The latest number for each variable. A row is worked out from the row before it.
Values writtenBefore(const Field& field, std::span<const Entry> earlier, bool withOwnRow) {
  Values written;
  for (const Entry& entry : earlier) {
    if (!withOwnRow && field.iteration > 0 && entry.field.iteration == field.iteration) continue;
    written.insert(written.begin(), {entry.field.value.symbol, entry.number});
  }
  return written;
}

/// As someone would read them off the board.
Values shownBefore(const Run& run, const Field& field) {
  Values shown = run.values(field.step - (field.iteration > 0 ? 1 : 0));
  for (Value& value : shown) value.number = shownValue(value.number);
  return shown;
}

/// The one classic mistake that gives the number when it is made in the field's step.
const Mistake* mistakeGiving(const Run& run, const Field& field, double number,
                             Tolerance tolerance) {
  // They are made in the course's own steps.
  if (&run.outline() != &dda::outline()) return nullptr;
  const GridRun& ray = *run.onGrid();
  const Trace right(ray.grid(), ray.inputs(), run.arithmetic());
  if (field.step >= right.size()) return nullptr;
  const int step = right[field.step].stepNumber;
  const auto variable = std::find_if(
      allVariables().begin(), allVariables().end(),
      [&field](const VariableInfo& info) { return info.name == field.value.symbol.name; });
  const Mistake* found = nullptr;
  for (const Mistake& mistake : allMistakes()) {
    if (mistake.stepNumber != step) continue;
    State state = field.step == 0 ? State{} : right[field.step - 1];
    mistake.steps(run.arithmetic())[static_cast<std::size_t>(step - 1)](ray.grid(), ray.inputs(),
                                                                        state);
    if (!tolerance.at(number, variable->read(ray.inputs(), state))) continue;
    if (found != nullptr) return nullptr;
    found = &mistake;
  }
  return found;
}

std::optional<Message> causeOf(const Run& run, const Field& field, double number,
                               const Operands& theirs, Tolerance tolerance) {
  std::set<std::string> causes;
  for (const Operands& operands : {Operands(run, field), theirs}) {
    for (const Slip& slip : slipsIn(run, field, operands)) {
      if (tolerance.at(number, slip.number)) causes.insert(slip.cause);
    }
  }
  const int decimals = decimalsAskedFor(run);
  const Placeholders values{
      {"given", showNumber(number, 6)}, {"name", field.value.symbol.name}, {"decimals", decimals}};
  if (causes.size() > 1) return std::nullopt;
  if (causes.size() == 1) return Message{"slip." + *causes.begin(), values};
  if (const Mistake* mistake = mistakeGiving(run, field, number, tolerance)) return mistake->why();
  const double right = field.value.number;
  const double scale = std::pow(10, decimals);
  if (number == roundedTo(right, decimals - 1) ||
      sameOnPaper(number, std::trunc(right * scale) / scale))
    return Message{"slip.rounding", values};
  return std::nullopt;
}

}  // namespace

std::vector<Message> feedbackOn(const Entry& wrong) {
  std::vector<Message> said{{"practice.wrong", {{"given", showNumber(wrong.number, 6)}}}};
  if (wrong.verdict.cause) said.push_back(*wrong.verdict.cause);
  return said;
}

int decimalsAskedFor(const Run& run) {
  const Values inputs = run.inputValues();
  return answerDecimals(Vec2{valueIn(inputs, symbolOf(Variable::CellWidth))->number,
                             valueIn(inputs, symbolOf(Variable::CellHeight))->number});
}

Verdict judge(const Run& run, const Field& field, double number, std::span<const Entry> earlier) {
  const Tolerance tolerance{leeway * std::pow(10, -decimalsAskedFor(run))};
  const double exact = field.value.number;
  if (tolerance.at(number, exact)) return {Verdict::Kind::Right};

  const bool soFarRight = allWhere(
      earlier, [](const Entry& entry) { return entry.verdict.kind == Verdict::Kind::Right; });
  const bool ofSevenSteps = Operands(run, field).side().has_value();
  const Values written =
      earlier.empty() ? shownBefore(run, field) : writtenBefore(field, earlier, !ofSevenSteps);
  const Operands theirs(run, field, written, !soFarRight);
  if (soFarRight && tolerance.between(number, exact, theirs.result()))
    return {Verdict::Kind::Right};
  if (tolerance.at(number, theirs.result())) {
    // What only rounding has moved is still right, whatever went wrong elsewhere.
    std::vector<Entry> mended(earlier.begin(), earlier.end());
    for (Entry& entry : mended) {
      if (entry.verdict.kind != Verdict::Kind::Right) entry.number = entry.field.value.number;
    }
    const Operands right(run, field, writtenBefore(field, mended, !ofSevenSteps));
    return {tolerance.between(number, exact, right.result()) ? Verdict::Kind::Right
                                                             : Verdict::Kind::Follows};
  }
  return {Verdict::Kind::Wrong, causeOf(run, field, number, theirs, tolerance)};
}

}  // namespace raystep::app
