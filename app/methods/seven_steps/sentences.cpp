#include <cmath>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/seven_steps/step_facts.h"

// A key may end in an axis or a heading. A method that has one sentence for all of those leaves
// that ending out of its own key.

namespace raystep::app {
namespace {

using Sentences = std::vector<Message>;

std::string suffixOf(const AxisFacts& a) { return PerAxis3<const char*>{"X", "Y", "Z"}[a.axis]; }

std::string headingOf(const AxisFacts& a) {
  return a.goesForwards() ? PerAxis3<const char*>{"right", "down", "above"}[a.axis]
                          : PerAxis3<const char*>{"left", "up", "below"}[a.axis];
}

/// The first axis that the ray never crosses a line on, if there is one.
const AxisFacts* stillAxis(const StepFacts& s) {
  for (const AxisFacts& a : s.axes) {
    if (!a.moves()) return &a;
  }
  return nullptr;
}

/// All that a sentence may name, with the numbers of one axis for those that are about it alone.
Placeholders numbersOf(const StepFacts& s, const AxisFacts& a) {
  const Digits& digits = s.digits();
  const auto tuple = [&](Value AxisFacts::*member) {
    const auto shown = [&](const AxisFacts& one) { return digits.show(one.*member); };
    return '(' + joined(mapped(s.axes, shown), ", ") + ')';
  };
  const Value AxisFacts::*length = s.step == 2 ? &AxisFacts::deltaDist : &AxisFacts::sideDist;
  const double gap = a.moves() ? std::abs(a.sideDist.number * a.uRayDir.number) : 0;
  return {{"length", digits.show(s.rayDirLen)},
          {"x", digits.show(s.axes[0].*length)},
          {"y", digits.show(s.axes[1].*length)},
          {"width", digits.show(s.axes[0].cellSize)},
          {"height", digits.show(s.axes[1].cellSize)},
          {"cell", tuple(&AxisFacts::map)},
          {"point", tuple(&AxisFacts::intrs)},
          {"axis", showValue(Variable::Side, static_cast<int>(a.axis), 0)},
          {"name", (a.*length).symbol.name},
          {"change", digits.show(std::abs(a.uRayDir.number))},
          {"size", digits.show(a.deltaDist)},
          {"gap", digits.show(gap)},
          {"share", digits.show(gap / a.cellSize.number)},
          {"distance", digits.show(s.step == 3 ? a.sideDist.number : s.travelled)},
          {"range", digits.show(s.moment.run.range())},
          {"next", s.iteration + 1}};
}

Message say(const StepFacts& s, std::string key) {
  return {std::move(key), numbersOf(s, s.on(s.side))};
}

Message sayOn(const StepFacts& s, const std::string& key, const AxisFacts& a) {
  return {key + '.' + suffixOf(a), numbersOf(s, a)};
}

Message sayGoing(const StepFacts& s, const std::string& key, const AxisFacts& a) {
  return {key + '.' + headingOf(a), numbersOf(s, a)};
}

Sentences aboutRayProperties(const StepFacts& s) {
  if (s.moment.part == 0) return {say(s, "step1.pythagoras")};
  const Message unitVector =
      say(s, sameOnPaper(s.rayDirLen.number, 1) ? "step1.alreadyUnit" : "step1.length");
  const bool signsAlone = s.moment.part == s.signsPart();
  if (s.moment.part && !signsAlone) return {unitVector};
  Sentences said{signsAlone ? Message{"step1.signs"} : unitVector};
  if (const AxisFacts* still = stillAxis(s)) {
    const bool minusZero = std::signbit(still->rayDir.number);
    said.push_back(sayOn(s, minusZero ? "step1.minusZero" : "step1.zero", *still));
  } else if (signsAlone && s.axes.size() == 2) {
    said.push_back({"step1.heading." + headingOf(s.axes[0]) + '-' + headingOf(s.axes[1])});
  }
  return said;
}

Sentences aboutStepSizes(const StepFacts& s) {
  if (s.moment.part) {
    const AxisFacts& a = s.axes.at(static_cast<std::size_t>(*s.moment.part));
    return {a.moves() ? sayGoing(s, "step2.similar", a) : sayOn(s, "step2.never", a)};
  }
  if (const AxisFacts* still = stillAxis(s)) return {sayOn(s, "step2.still", *still)};
  Sentences said{say(s, "step2.sizes")};
  const auto isAsWide = [&s](const AxisFacts& a) {
    return a.cellSize.number == s.axes[0].cellSize.number;
  };
  if (!allWhere(s.axes, isAsWide)) said.push_back(say(s, "step2.notSquare"));
  return said;
}

/// What there is to say about an origin that lies on a grid line.
std::optional<Message> aboutOriginOnLine(const StepFacts& s) {
  std::optional<Message> said;
  for (const AxisFacts& a : s.axes) {
    const double cells = a.rayPos.number / a.cellSize.number;
    if (!sameOnPaper(cells, std::round(cells))) continue;
    if (!a.goesForwards()) {
      said = {"step3.onLineGoingBack"};
    } else if (!said) {
      said = {"step3.onLine"};
    }
  }
  return said;
}

Message aboutFirstLine(const StepFacts& s, const AxisFacts& a) {
  if (!a.moves()) return sayOn(s, "step3.never", a);
  const bool straight = countWhere(s.axes, [](const AxisFacts& one) { return one.moves(); }) == 1;
  return straight && s.normalises ? Message{"step3.straight", numbersOf(s, a)}
                                  : sayOn(s, "step3.first", a);
}

Sentences aboutStartingOffset(const StepFacts& s) {
  if (s.moment.part > 0)
    return {aboutFirstLine(s, s.axes.at(static_cast<std::size_t>(*s.moment.part - 1)))};
  const AxisFacts* still = stillAxis(s);
  Sentences said{s.moment.part      ? say(s, "step3.cell")
                 : still != nullptr ? sayOn(s, "step3.still", *still)
                                    : say(s, "step3.offsets")};
  if (const auto onLine = aboutOriginOnLine(s)) said.push_back(*onLine);
  if (s.inWall) said.push_back({"step3.insideWall"});
  const bool negative = anyWhere(s.axes, [](const AxisFacts& a) { return a.map.number < 0; });
  if (!s.inGrid) said.push_back({negative ? "step3.negative" : "step3.outside"});
  return said;
}

Sentences aboutAdvance(const StepFacts& s) {
  const AxisFacts& chosen = s.on(s.side);
  const auto isAsNear = [&](const AxisFacts& a) {
    return a.sideDistBefore == chosen.sideDistBefore;
  };
  const bool tie = countWhere(s.axes, isAsNear) > 1;
  const bool only = countWhere(s.axes, [](const AxisFacts& a) { return a.moves(); }) == 1;
  Sentences said;
  if (s.moment.part == 1) {
    said = {sayOn(s, "step4.update", chosen)};
  } else if (tie) {
    said = {say(s, "step4.tie"), {"doubles.eitherWay"}};
  } else if (s.iteration > 1 && sameOnPaper(s.distance.number, s.distanceBefore)) {
    said = {sayOn(s, "step4.afterCorner", chosen)};
  } else {
    said = {sayGoing(s, only ? "step4.only" : "step4.nearer", chosen)};
  }
  if (s.iteration == 1 && (s.moment.part ? s.moment.part == 1 : !tie))
    said.push_back({s.distance.number == 0 ? "step4.atZero" : "step4.beforeNotAfter"});
  return said;
}

Sentences aboutRange(const StepFacts& s) {
  const char* key = s.ended() ? "step5.beyond" : "step5.within";
  Sentences said{say(s, s.travelled == s.moment.run.range() ? "step5.exactly" : key)};
  if (s.ended() && s.inWall) said.push_back({"step5.wallNotTested"});
  return said;
}

Sentences aboutCollision(const StepFacts& s) {
  if (!s.inGrid) return {say(s, "step6.outside")};
  if (!s.hit) return {say(s, "step6.empty")};
  Sentences said{say(s, "step6.wall")};
  const auto leavesAtOnce = [&s](const AxisFacts& a) {
    return a.axis != s.side && sameOnPaper(s.distance.number, a.sideDist.number);
  };
  if (anyWhere(s.axes, leavesAtOnce)) said.push_back({"step6.cornerOnly"});
  return said;
}

Sentences aboutFinish(const StepFacts& s) {
  if (s.outcome == Outcome::LeftGrid) return {{"step7.leftGrid"}};
  if (!s.hit) return {say(s, s.inGrid ? "step7.loop" : "step7.loopOutside")};
  if (!s.moment.shows(0)) return {};
  return {sayGoing(s, "step7.hitGoing", s.on(s.side)),
          {s.distance.number == 0 ? "step7.atOrigin" : "step7.howFound"}};
}

}  // namespace

std::vector<Message> sentencesOf(const StepFacts& facts) {
  switch (facts.step) {
    case 1: return aboutRayProperties(facts);
    case 2: return aboutStepSizes(facts);
    case 3: return aboutStartingOffset(facts);
    case 4: return aboutAdvance(facts);
    case 5: return aboutRange(facts);
    case 6: return aboutCollision(facts);
    default: return aboutFinish(facts);
  }
}

}  // namespace raystep::app
