#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <string_view>

#include "base/language/numbers.h"
#include "methods/mistakes/mistakes.h"
#include "methods/pace.h"
#include "methods/view_runs.h"
#include "support/exact_rays.h"

namespace raystep::app {
namespace {

/// Works out a line from its text alone, as a student's calculator does.
class Calculator {
 public:
  explicit Calculator(std::string_view text) : rest_(text) {}

  long double sum() {
    long double value = product();
    while (true) {
      if (take(" + ")) {
        value += product();
      } else if (take(" − ")) {
        value -= product();
      } else {
        return std::abs(value) < 1e-15L ? 0 : value;
      }
    }
  }
  bool atEnd() const { return rest_.empty(); }

 private:
  bool take(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }
  long double closedBy(std::string_view sign) {
    const long double value = sum();
    EXPECT_TRUE(take(sign)) << rest_;
    return value;
  }
  long double product() {
    long double value = square();
    while (true) {
      if (take(" × ")) {
        value *= square();
      } else if (take(" / ")) {
        value /= square();
      } else {
        return value;
      }
    }
  }
  long double square() {
    const long double value = atom();
    return take("²") ? value * value : value;
  }
  long double atom() {
    if (take("−")) return -atom();
    if (take("∞")) return HUGE_VALL;
    if (take("NaN")) return std::nanl("");
    if (take("floor(")) return std::floor(closedBy(")") + 1e-12L);
    if (take("(int)(")) return std::trunc(closedBy(")") * (1 + 1e-12L));
    if (take("√(")) return std::sqrt(closedBy(")"));
    if (take("(")) return closedBy(")");
    if (take("|")) return std::abs(closedBy("|"));
    std::size_t used = 0;
    const long double number = std::stold(std::string(rest_), &used);
    rest_.remove_prefix(used);
    return number;
  }

  std::string_view rest_;
};

/// Whether `value`, rounded by hand to the places that `printed` has and at least two, is that.
bool roundsTo(long double value, const std::string& printed) {
  const long double shown = Calculator(printed).sum();
  if (!std::isfinite(shown)) return !std::isfinite(value);
  if (contains(printed, 'e')) return std::abs(value / shown - 1) < 0.005L;
  const std::size_t point = printed.find('.');
  const std::size_t places = point == std::string::npos ? 0 : printed.size() - point - 1;
  const long double scale = std::pow(10.0L, std::clamp<std::size_t>(places, 2, 10));
  const auto rounded = [scale](long double x) { return std::round(x * scale * (1 + 1e-14L)); };
  return rounded(value) == rounded(shown);
}

void collectValues(const Math& math, std::multimap<std::string_view, std::string>& texts) {
  if (math.isValue) texts.emplace(math.symbol.value().name, math.text);
  for (const Math& part : math.parts) collectValues(part, texts);
}

/// Returns how many lines it checked.
int expectCardToComeOut(const Moment& moment) {
  const StepFormulas formulas = annotate(moment, Catalogue::of(Language::English)).formulas;
  int lines = 0;
  for (const Equation& equation : formulas.equations) {
    if (!equation.calculation || equation.calculation->term.isSingle()) continue;
    const auto textOf = [&equation](std::size_t stage) {
      return toText(equation.stages.at(stage).parts.at(1));
    };
    // A fraction's top may be worked out first.
    const std::size_t result = contains(textOf(2), '/') ? 3 : 2;
    for (std::size_t stage = 1; stage < result; ++stage) {
      const std::string numbers = textOf(stage);
      Calculator calculator(numbers);
      const long double value = calculator.sum();
      EXPECT_TRUE(calculator.atEnd() && roundsTo(value, textOf(result))) << toText(equation);
    }
    ++lines;
    // A value that is out of bounds is shown before and after it is brought back.
    if (equation.stages.size() > result + 1) continue;
    std::multimap<std::string_view, std::string> texts;
    collectValues(Math::row(equation.stages), texts);
    for (const Value& known : moment.run.values(moment.index)) {
      const auto [first, end] = texts.equal_range(known.symbol.name);
      for (auto text = first; text != end && known.form == Value::Form::Number; ++text)
        EXPECT_TRUE(text->second == moment.digits().show(known) || text->second == "−0")
            << known.symbol.name << " in " << toText(equation);
    }
  }
  return lines;
}

int expectRunToComeOut(const Run& run) {
  int lines = 0;
  for (std::size_t index = 0; index < run.size() && !testing::Test::HasFailure(); ++index) {
    if (index > 24 && index + 8 < run.size()) continue;
    lines += expectCardToComeOut({run, index});
    for (int part = 0; part < run.partCount(index); ++part) expectCardToComeOut({run, index, part});
  }
  return lines;
}

}  // namespace

TEST(EveryLineOnACard, ComesOutOnACalculator) {
  for (const Method& method : allMethods()) {
    Dice dice(33);
    int lines = 0;
    for (int i = 0; i < 150; ++i) {
      const TypedRay ray = typedRay(dice, method.id() != voxelMethod);
      const World world = method.id() == voxelMethod
                              ? World::of(i % 3 == 0 ? randomVoxels(dice) : ray.voxels())
                              : World(i % 3 == 0 ? randomScene(dice) : ray.flat());
      ViewState view{.run = {method.id()}};
      if (method.can.column && i % 2 == 0) view.run.column = dice.below(640);
      lines += expectRunToComeOut(*startRuns(world, view).stepped);
      ASSERT_FALSE(HasFailure()) << method.id() << ", ray " << i;
    }
    EXPECT_GT(lines, 1000) << method.id();
  }
}

TEST(EveryLineOnACard, ComesOutWithAMistakeToo) {
  Dice dice(34);
  for (const Mistake& mistake : allMistakes()) {
    int lines = 0;
    for (int i = 0; i < 30; ++i) {
      const World world = typedRay(dice, true).flat();
      ViewState view{.mistake = std::string(mistake.id)};
      if (mistake.isInView()) view.run.column = dice.below(640);
      lines += expectRunToComeOut(*startRuns(world, view).stepped);
      ASSERT_FALSE(HasFailure()) << mistake.id << ", ray " << i;
    }
    EXPECT_GT(lines, 200) << mistake.id;
  }
}

}  // namespace raystep::app
