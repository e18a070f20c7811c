#include "check/parts/value_check.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

/// A formula with the program's names, or with its numbers.
std::string filled(std::string_view formula, const ValueCheck& check, bool withNumbers) {
  std::string text;
  bool isTerm = false;
  for (const char letter : formula) {
    if (!std::exchange(isTerm, letter == '$')) {
      if (!isTerm) text += letter;
      continue;
    }
    const auto isMeant = [letter](const auto& term) { return term.letter == letter; };
    const ValueCheck::Term& term = *std::find_if(check.terms.begin(), check.terms.end(), isMeant);
    std::string number = showNumber(term.value, 4);
    if (term.value < 0 && !text.empty() && text.back() != '(') number.insert(0, "(") += ')';
    text += withNumbers || term.name.empty() ? number : term.name;
  }
  return text;
}

/// The checks of one axis, or of none.
struct Outcomes {
  std::vector<ValueCheck> failing;
  std::vector<ValueCheck> passing;

  /// The signs of the direction that set the rays which fail apart from those which pass.
  std::optional<Message> condition(const CheckContext& context) const {
    if (passing.size() < 2 || failing.size() < 2) return std::nullopt;
    const Vec2 first = context.rays[failing[0].ray].inputs.rayDir;
    for (const std::vector<Axis>& axes : {std::vector{Axis::X}, {Axis::Y}, {Axis::X, Axis::Y}}) {
      const auto meets = [&](const ValueCheck& check) {
        const Vec2 dir = context.rays[check.ray].inputs.rayDir;
        return shareWhere(axes, [&](Axis axis) { return dir[axis] * first[axis] > 0; }) == 1;
      };
      const double spared =
          shareOf(countWhere(passing, meets), std::min(failing.size(), passing.size()));
      if (shareWhere(failing, meets) < 1 || spared > tolerance::someRays) continue;
      std::string code;
      for (const Axis axis : axes) {
        code += (code.empty() ? "" : " && ") + context.nameOf(Variable::RayDirX, axis);
        code += first[axis] > 0 ? " > 0" : " < 0";
      }
      return Message{"check.onlyWhen", {{"condition", code}}};
    }
    return std::nullopt;
  }

  /// Words the first failure, and the first guess that fits them all.
  void describe(Fault& fault, const CheckContext& context) {
    fault.sentences.push_back(failing[0].said.value_or(mismatchOf(failing[0], context)));
    const ValueMismatch first = failing[0].difference;
    const double factor = first.got / first.expected;
    const double offset = first.got - first.expected;
    // These are made from the first ray, so they mean something only beside several more.
    const bool areMany = failing.size() >= tolerance::fewestRays;
    for (std::size_t i = 0; areMany && i < failing.size(); ++i) {
      failing[i].guess("check.fits.constant", first.got);
      failing[i].guess("check.fits.factor", failing[i].difference.expected * factor);
      failing[i].guess("check.fits.offset", failing[i].difference.expected + offset);
    }
    // Too many formulas give infinity for it to point to one.
    const bool mayGuess = !failing[0].said && !std::isinf(first.got);
    const double unit = context.convention.unitOf(first.field, context.log.byAngle);
    for (std::size_t index = 0; index < failing[0].guesses.size() && mayGuess; ++index) {
      const ValueCheck::Guess& guess = failing[0].guesses[index];
      const auto misses = [index](const ValueCheck& check) {
        return !check.excused && index < check.guesses.size() &&
               !check.isNear(check.guesses[index].value);
      };
      if (shareWhere(failing, misses) > tolerance::unexplainedShare) continue;
      if (guess.isPlainSlip && areMany &&
          shareWhere(passing, misses) <= tolerance::unexplainedShare)
        fault.hasPlainerCause = true;
      if (std::exchange(fault.isExplained, true)) continue;
      fault.mistake = guess.mistake;
      const Placeholders values{{"formula", filled(guess.formula, failing[0], false)},
                                {"value", showNumber(first.got * unit, 4)},
                                {"factor", showNumber(factor, 4)},
                                {"offset", showNumber(offset * unit, 4)}};
      fault.sentences.push_back({guess.key, values});
    }
  }
};

}  // namespace

Message mismatchOf(const ValueCheck& check, const CheckContext& context) {
  const LogField field = check.difference.field;
  const double unit = context.convention.unitOf(field, context.log.byAngle);
  const double expected = check.difference.expected * unit;
  const double got = check.difference.got * unit;
  const int decimals = std::max(4, decimalsToSeparate(expected, got));
  const auto show = [decimals, field](double value) -> std::string {
    if (field != Variable::Side) return showNumber(value, decimals);
    return value == 0 ? "x" : value == 1 ? "y" : "?";
  };
  const std::string formula =
      unit == 1 ? check.formula : '(' + check.formula + ") * " + showNumber(unit, 4);
  std::string working =
      filled(formula, check, false) + " = " + filled(formula, check, true) + " = ";
  if (check.formula.empty()) working.clear();
  const Message sentence = check.derivation.value_or(Message{"check.mismatch"});
  Placeholders values = sentence.values;
  values.insert(values.end(), {{"name", context.nameOf(field)},
                               {"got", show(got)},
                               {"expected", working + show(expected)}});
  return atLine(check.difference.line, sentence.key.c_str(), values);
}

std::optional<Fault> faultIn(const std::vector<ValueCheck>& checks, Part part,
                             const CheckContext& context) {
  const auto first =
      std::find_if_not(checks.begin(), checks.end(), std::mem_fn(&ValueCheck::holds));
  if (first == checks.end()) return std::nullopt;
  Outcomes same;
  Outcomes other;
  std::set<std::size_t> rays;
  std::vector<double> lastRight(LogField::count, checks[0].difference.got);
  for (ValueCheck check : checks) {
    const double right = check.difference.expected;
    const double previous = std::exchange(lastRight[check.difference.field.index], right);
    check.guesses.push_back({"check.fits.truncated", std::trunc(right), {}, {}, true});
    check.guesses.push_back({"check.fits.previous", previous, {}, {}, true});
    if (!check.holds()) rays.insert(check.ray);
    Outcomes& outcomes = check.axis == first->axis ? same : other;
    (check.holds() ? outcomes.passing : outcomes.failing).push_back(std::move(check));
  }
  Fault fault{
      .part = part, .ray = first->ray, .count = rays.size(), .difference = first->difference};
  // The set-up is written once for each axis, so each may have a slip of its own.
  const bool isSetUp = part <= Part::SideDist;
  if (other.failing.empty() && (!other.passing.empty() || isSetUp)) fault.axis = first->axis;
  same.describe(fault, context);
  const std::optional<Message> condition = same.condition(context);
  if (condition && (other.failing.empty() || isSetUp)) fault.sentences.push_back(*condition);
  if (fault.axis && !other.passing.empty())
    fault.sentences.push_back({"check.onlyAxis", {{"axis", fault.axis == Axis::X ? "x" : "y"}}});
  return fault;
}

}  // namespace raystep::app
