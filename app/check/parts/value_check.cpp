#include "check/parts/value_check.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

using ValueChecks = std::vector<const ValueCheck*>;

struct Condition {
  std::string code;
  std::function<bool(const ValueCheck&)> holdsFor;
};

std::vector<Condition> conditionsFor(const CheckContext& context) {
  const auto signIs = [&context](Axis axis, int sign) {
    return Condition{context.nameOf(onAxis(Variable::RayDirX, axis)) + (sign > 0 ? " > 0" : " < 0"),
                     [&context, axis, sign](const ValueCheck& check) {
                       return context.rays()[check.ray].inputs.rayDir[axis] * sign > 0;
                     }};
  };
  std::vector<Condition> conditions{signIs(Axis::X, 1), signIs(Axis::X, -1), signIs(Axis::Y, 1),
                                    signIs(Axis::Y, -1)};
  for (const int x : {1, -1}) {
    for (const int y : {1, -1})
      conditions.push_back(
          {signIs(Axis::X, x).code + " && " + signIs(Axis::Y, y).code,
           [a = signIs(Axis::X, x), b = signIs(Axis::Y, y)](const ValueCheck& check) {
             return a.holdsFor(check) && b.holdsFor(check);
           }});
  }
  return conditions;
}

/// What sets the rays that fail apart from those that pass.
std::optional<Message> whenOf(const ValueChecks& failing, const ValueChecks& passing,
                              const CheckContext& context) {
  if (passing.size() < 2 || failing.size() < 2) return std::nullopt;
  for (const Condition& condition : conditionsFor(context)) {
    const auto meets = [&condition](const ValueCheck* check) { return condition.holdsFor(*check); };
    const auto spared =
        static_cast<std::size_t>(std::count_if(passing.begin(), passing.end(), meets));
    if (std::all_of(failing.begin(), failing.end(), meets) &&
        4 * spared <= std::min(failing.size(), passing.size()))
      return Message{"check.onlyWhen", {{"condition", condition.code}}};
  }
  return std::nullopt;
}

/// The check's own guesses, and those that any number invites.
std::vector<Guess> guessesFor(const ValueCheck& check, const std::vector<ValueCheck>& all,
                              const ValueCheck& first) {
  const Difference& own = check.difference;
  double before = std::nan("");
  for (const ValueCheck* other = &check; other != all.data() && std::isnan(before);) {
    if (--other; other->ray + 1 < check.ray) break;
    if (other->difference.field == own.field) before = other->difference.expected;
  }
  const double factor = first.difference.got / first.difference.expected;
  std::vector<Guess> guesses = check.guesses;
  guesses.insert(
      guesses.end(),
      {{{"check.fits.truncated"}, std::trunc(own.expected), {}, true},
       {{"check.fits.previous"}, before, {}, true},
       {{"check.fits.constant", {{"value", showNumber(first.difference.got, 4)}}},
        first.difference.got},
       {{"check.fits.factor", {{"factor", showNumber(factor, 4)}}}, own.expected * factor},
       {{"check.fits.offset",
         {{"offset", showNumber(first.difference.got - first.difference.expected, 4)}}},
        own.expected + first.difference.got - first.difference.expected}});
  return guesses;
}

void explain(Fault& fault, const ValueChecks& failing, const ValueChecks& passing,
             const std::vector<ValueCheck>& all) {
  // The last three are made from the first ray, so that one alone always fits them.
  constexpr std::size_t fittedToFirst = 3;
  const ValueCheck& first = *failing.front();
  const std::vector<Guess> guesses = guessesFor(first, all, first);
  const auto fitsAll = [&](const ValueChecks& checks, std::size_t guess) {
    const auto misses = [&](const ValueCheck* check) {
      const std::vector<Guess> own = guessesFor(*check, all, first);
      return own.size() == guesses.size() && !check->excused && !check->isNear(own[guess].value);
    };
    return 20 * static_cast<std::size_t>(std::count_if(checks.begin(), checks.end(), misses)) <=
           checks.size();
  };
  bool told = false;
  for (std::size_t guess = 0; guess < guesses.size() - (failing.size() < 4 ? fittedToFirst : 0);
       ++guess) {
    if (!fitsAll(failing, guess)) continue;
    if (!std::exchange(told, true)) {
      fault.sentences.push_back(guesses[guess].words);
      fault.mistake = guesses[guess].mistake;
    }
    if (guesses[guess].isPlainSlip && failing.size() >= 4 && fitsAll(passing, guess))
      fault.hasPlainerCause = true;
  }
}

Message mismatchOf(const ValueCheck& check, const CheckContext& context) {
  const Difference& difference = check.difference;
  const int decimals =
      std::max(4, decimalsToSeparate(difference.expected, difference.got).value_or(allDecimals));
  return {"check.mismatch",
          {{"line", std::to_string(difference.line)},
           {"name", context.nameOf(difference.field)},
           {"got", showNumber(difference.got, decimals)},
           {"formula", (check.formula.empty() ? "" : check.formula + " = ") +
                           showNumber(difference.expected, decimals)}}};
}

}  // namespace

Terms& Terms::add(char letter, std::string name, double value) {
  entries_.push_back({letter, std::move(name), value});
  return *this;
}

std::string Terms::filled(std::string_view pattern, bool withNumbers) const {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '$') {
      text += pattern[at];
      continue;
    }
    const char letter = pattern[++at];
    const Entry& entry = *std::find_if(entries_.begin(), entries_.end(),
                                       [letter](const Entry& one) { return one.letter == letter; });
    const bool bracketed = entry.value < 0 && !text.empty() && text.back() != '(';
    const std::string number = showNumber(entry.value, 4);
    text += !withNumbers && !entry.name.empty() ? entry.name
            : bracketed                         ? '(' + number + ')'
                                                : number;
  }
  return text;
}

std::string Terms::named(std::string_view pattern) const { return filled(pattern, false); }

std::string Terms::worked(std::string_view pattern) const {
  return named(pattern) + " = " + filled(pattern, true);
}

std::optional<Fault> faultIn(const std::vector<ValueCheck>& checks, Part part,
                             const CheckContext& context) {
  const auto first = std::find_if(checks.begin(), checks.end(),
                                  [](const ValueCheck& check) { return !check.holds(); });
  if (first == checks.end()) return std::nullopt;
  ValueChecks failing;
  ValueChecks passing;
  std::set<std::size_t> rays;
  bool otherAxisFails = false;
  bool otherAxisPasses = false;
  for (const ValueCheck& check : checks) {
    if (!check.holds()) rays.insert(check.ray);
    if (check.axis == first->axis) (check.holds() ? passing : failing).push_back(&check);
    if (check.axis != first->axis) (check.holds() ? otherAxisPasses : otherAxisFails) = true;
  }
  Fault fault{part,
              first->ray,
              {first->said.value_or(mismatchOf(*first, context))},
              true,
              rays.size(),
              {},
              first->difference};
  if (first->axis && !otherAxisFails && (otherAxisPasses || part <= Part::SideDist))
    fault.axis = context.programAxis(*first->axis);
  if (!first->said || !first->guesses.empty()) explain(fault, failing, passing, checks);
  if (const std::optional<Message> when = whenOf(failing, passing, context);
      when && (!otherAxisFails || part <= Part::SideDist))
    fault.sentences.push_back(*when);
  if (fault.axis && otherAxisPasses)
    fault.sentences.push_back({"check.onlyAxis", {{"axis", fault.axis == Axis::X ? "x" : "y"}}});
  return fault;
}

double medianOf(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.empty()) return 0;
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

}  // namespace raystep::app
