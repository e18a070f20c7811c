#include "check/relations/tally.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "base/language/numbers.h"

namespace raystep::app {
namespace {

using Attempts = std::vector<const Attempt*>;

struct Condition {
  std::string code;
  std::function<bool(const Attempt&)> holdsFor;
};

std::vector<Condition> conditionsFor(const Inquiry& inquiry) {
  const auto signIs = [&inquiry](Axis axis, int sign) {
    return Condition{inquiry.nameOf(onAxis(Variable::RayDirX, axis)) + (sign > 0 ? " > 0" : " < 0"),
                     [&inquiry, axis, sign](const Attempt& attempt) {
                       return inquiry.sights()[attempt.ray].inputs.rayDir[axis] * sign > 0;
                     }};
  };
  std::vector<Condition> conditions{signIs(Axis::X, 1), signIs(Axis::X, -1), signIs(Axis::Y, 1),
                                    signIs(Axis::Y, -1)};
  for (const int x : {1, -1}) {
    for (const int y : {1, -1})
      conditions.push_back(
          {signIs(Axis::X, x).code + " && " + signIs(Axis::Y, y).code,
           [a = signIs(Axis::X, x), b = signIs(Axis::Y, y)](const Attempt& attempt) {
             return a.holdsFor(attempt) && b.holdsFor(attempt);
           }});
  }
  return conditions;
}

/// What sets the rays that fail apart from those that pass.
std::optional<Message> whenOf(const Attempts& failing, const Attempts& passing,
                              const Inquiry& inquiry) {
  if (passing.size() < 2 || failing.size() < 2) return std::nullopt;
  for (const Condition& condition : conditionsFor(inquiry)) {
    const auto meets = [&condition](const Attempt* attempt) {
      return condition.holdsFor(*attempt);
    };
    const auto spared =
        static_cast<std::size_t>(std::count_if(passing.begin(), passing.end(), meets));
    if (std::all_of(failing.begin(), failing.end(), meets) &&
        4 * spared <= std::min(failing.size(), passing.size()))
      return Message{"check.onlyWhen", {{"condition", condition.code}}};
  }
  return std::nullopt;
}

/// The attempt's own guesses, and those that any number invites.
std::vector<Guess> guessesFor(const Attempt& attempt, const std::vector<Attempt>& all,
                              const Attempt& first) {
  const Difference& own = attempt.difference;
  double before = std::nan("");
  for (const Attempt* other = &attempt; other != all.data() && std::isnan(before);) {
    if (--other; other->ray + 1 < attempt.ray) break;
    if (other->difference.field == own.field) before = other->difference.expected;
  }
  const double factor = first.difference.got / first.difference.expected;
  std::vector<Guess> guesses = attempt.guesses;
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

void explain(Fault& fault, const Attempts& failing, const Attempts& passing,
             const std::vector<Attempt>& all) {
  // The last three are made from the first ray, so that one alone always fits them.
  constexpr std::size_t fittedToFirst = 3;
  const Attempt& first = *failing.front();
  const std::vector<Guess> guesses = guessesFor(first, all, first);
  const auto fitsAll = [&](const Attempts& attempts, std::size_t guess) {
    const auto misses = [&](const Attempt* attempt) {
      const std::vector<Guess> own = guessesFor(*attempt, all, first);
      return own.size() == guesses.size() && !attempt->excused &&
             !attempt->isNear(own[guess].value);
    };
    return 20 * static_cast<std::size_t>(std::count_if(attempts.begin(), attempts.end(), misses)) <=
           attempts.size();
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

Message mismatchOf(const Attempt& attempt, const Inquiry& inquiry) {
  const Difference& difference = attempt.difference;
  const int decimals =
      std::max(4, decimalsToSeparate(difference.expected, difference.got).value_or(allDecimals));
  return {"check.mismatch",
          {{"line", std::to_string(difference.line)},
           {"name", inquiry.nameOf(difference.field)},
           {"got", showNumber(difference.got, decimals)},
           {"formula", (attempt.formula.empty() ? "" : attempt.formula + " = ") +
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

std::optional<Fault> faultIn(const std::vector<Attempt>& attempts, Part part,
                             const Inquiry& inquiry) {
  const auto first = std::find_if(attempts.begin(), attempts.end(),
                                  [](const Attempt& attempt) { return !attempt.holds(); });
  if (first == attempts.end()) return std::nullopt;
  Attempts failing;
  Attempts passing;
  std::set<std::size_t> rays;
  bool otherAxisFails = false;
  bool otherAxisPasses = false;
  for (const Attempt& attempt : attempts) {
    if (!attempt.holds()) rays.insert(attempt.ray);
    if (attempt.axis == first->axis) (attempt.holds() ? passing : failing).push_back(&attempt);
    if (attempt.axis != first->axis) (attempt.holds() ? otherAxisPasses : otherAxisFails) = true;
  }
  Fault fault{part,
              first->ray,
              {first->said.value_or(mismatchOf(*first, inquiry))},
              true,
              rays.size(),
              {},
              first->difference};
  if (first->axis && !otherAxisFails && (otherAxisPasses || part <= Part::SideDist))
    fault.axis = inquiry.ownAxis(*first->axis);
  if (!first->said || !first->guesses.empty()) explain(fault, failing, passing, attempts);
  if (const std::optional<Message> when = whenOf(failing, passing, inquiry);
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
