#include "teaching/practice/slips.h"

#include <cmath>
#include <limits>

namespace raystep::app {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

std::string nameOn(std::string_view stem, std::optional<AnyAxis> axis) {
  if (!axis) return std::string(stem);
  if (stem == "cell")
    return PerAxis3<const char*>{"cellWidth", "cellHeight", "cellDepth"}[axis->axis];
  return std::string(stem) + PerAxis3<char>{'X', 'Y', 'Z'}[axis->axis];
}

std::string_view stemOf(Symbol symbol) {
  return symbol.axis ? symbol.name.substr(0, symbol.name.size() - 1) : symbol.name;
}

/// Lode's form divides by the direction as it is.
double directionOn(const Operands& of, AnyAxis axis) {
  const double component = of("uRayDir", axis);
  return std::isnan(component) ? of("rayDir", axis) : component;
}

std::vector<Slip> slipsInSetUp(const Field& field, const Operands& of) {
  const std::string_view stem = stemOf(field.value.symbol);
  const double right = of.result();
  if (stem == "rayDirLen") return {{"noRoot", right * right}};
  if (!field.value.symbol.axis) return {};
  const AnyAxis axis = *field.value.symbol.axis;
  const double cell = of("cell", axis);
  const double direction = std::abs(directionOn(of, axis));
  if (stem == "uRayDir") return {{"notNormalised", of("rayDir", axis)}, {"upsideDown", 1 / right}};
  if (stem == "deltaDist")
    return {{"multiplied", cell * direction},
            {"multiplied", direction / cell},
            {"rawDirection", cell / std::abs(of("rayDir", axis))},
            {"noCellSize", 1 / direction}};
  if (stem == "map") {
    const double origin = of("rayPos", axis);
    return {{"roundedCell", std::round(origin / cell)}, {"cellNotDivided", std::floor(origin)}};
  }
  if (stem == "sideDist") {
    const double gap = right * direction;
    return {{"gapNotDivided", gap},
            {"gapNotDivided", gap * direction},
            {"wrongLine", (cell - gap) / direction},
            {"wrongLine", (gap - cell) / direction},
            {"wholeCell", of("deltaDist", axis)}};
  }
  if (stem != "intrs") return {};
  const double origin = of("rayPos", axis);
  return {{"noOrigin", right - origin},
          {"rawDirection", origin + of("rayDir", axis) * of("rayTravelDistance")}};
}

std::vector<Slip> slipsInRow(const Field& field, const Operands& of, Axis3 side) {
  const Symbol symbol = field.value.symbol;
  std::vector<Slip> slips;
  if (!symbol.axis) {
    slips.push_back({"readTooLate", of("sideDist", side) + of("deltaDist", side)});
    for (const Axis3 axis : allAxes) {
      if (axis != side) slips.push_back({"fartherLine", of("sideDist", axis)});
    }
    return slips;
  }
  const Axis3 axis = symbol.axis->axis;
  const double before = of(stemOf(symbol), axis);
  const bool isCell = stemOf(symbol) == "map";
  const double change = of(isCell ? "step" : "deltaDist", axis);
  if (axis != side) return {{"otherAxisSteps", before + change}};
  slips.push_back({"notAdvanced", before});
  if (isCell) slips.push_back({"lostSign", before - change});
  for (const Axis3 other : allAxes) {
    if (!isCell && other != axis) slips.push_back({"otherDelta", before + of("deltaDist", other)});
  }
  return slips;
}

}  // namespace

Operands::Operands(const Run& run, const Field& field, Values written, bool followsTheirChoice)
    : run_(&run), field_(field), written_(std::move(written)), known_(run.inputValues()) {
  const bool inLoop = field.iteration > 0;
  const Values values = run.values(field.step - (inLoop ? 1 : 0));
  known_.insert(known_.begin(), values.begin(), values.end());
  const Values after = run.values(field.step);
  const Value* side = valueIn(after, symbolOf(Variable::Side));
  if (!inLoop || side == nullptr || std::isnan((*this)("sideDist", Axis::X))) return;
  side_ = allAxes.at(static_cast<std::size_t>(side->number));
  for (const Axis3 axis : allAxes) {
    if (followsTheirChoice && (*this)("sideDist", axis) < (*this)("sideDist", *side_)) side_ = axis;
  }
}

double Operands::operator()(std::string_view stem, std::optional<AnyAxis> axis) const {
  const std::string name = nameOn(stem, axis);
  for (const Values* values : {&written_, &known_}) {
    if (const Value* value = valueIn(*values, Symbol(name))) return value->number;
  }
  return noValue;
}

double Operands::result() const {
  const Symbol symbol = field_.value.symbol;
  const Operands& of = *this;
  if (side_ && !symbol.axis) return of("sideDist", *side_);
  if (side_) {
    const Axis3 axis = symbol.axis->axis;
    const double change = of(stemOf(symbol) == "map" ? "step" : "deltaDist", axis);
    return of(stemOf(symbol), axis) + (axis == side_ ? change : 0);
  }
  const std::optional<Equation> equation =
      equationOf(*run_, field_, Catalogue::of(Language::English));
  if (written_.empty() || !equation || !equation->calculation) return field_.value.number;
  const Calculation& line = *equation->calculation;
  // A value that is kept within bounds, or rounded as on paper, is not its formula's own.
  if (!sameOnPaper(line.term.evaluate(), field_.value.number)) return field_.value.number;
  return line.term.with(written_).evaluate();
}

std::vector<Slip> slipsIn(const Run& run, const Field& field, const Operands& operands) {
  if (operands.side()) return slipsInRow(field, operands, *operands.side());
  std::vector<Slip> slips = slipsInSetUp(field, operands);
  slips.push_back({"lostSign", -operands.result()});
  const Symbol symbol = field.value.symbol;
  for (const Value& value : run.values(field.step)) {
    if (value.symbol != symbol && value.symbol.axis && stemOf(value.symbol) == stemOf(symbol))
      slips.push_back({"otherAxis", value.number});
  }
  return slips;
}

}  // namespace raystep::app
