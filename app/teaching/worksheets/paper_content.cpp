#include "teaching/worksheets/paper_content.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/explain/value.h"
#include "raystep/variables.h"
#include "teaching/worksheets/exercises.h"
#include "teaching/worksheets/paper_rules.h"

namespace raystep::app {
namespace {

/// Every empty table is as long as the longest, so that it gives nothing away.
int blankRowsFor(int iterations) {
  return iterations <= ExerciseGenerator::mostIterations ? ExerciseGenerator::mostIterations
                                                         : (iterations + 4) / 5 * 5;
}

struct PaperTableBuilder {
  const Inputs& inputs;
  bool solved;
  int decimals;

  static PaperCell heading(Variable variable) {
    const VariableInfo& info = infoOf(variable);
    return {std::string(info.name), true, info.axis};
  }

  PaperCell cell(Variable variable, const State& state) const {
    const VariableInfo& info = infoOf(variable);
    const double value = info.read(inputs, state);
    if (info.firstStep == 0) return {showNumber(value, 6)};
    if (!solved || !isKnown(variable, state)) return {};
    const bool isNumber = valueOf(variable, value).form == Value::Form::Number;
    return {isNumber ? showAnswer(value, decimals) : showValue(variable, value, 0)};
  }

  /// The variables that the steps from `firstStep` to `lastStep` set, an X and its Y to a row.
  PaperTable values(const State& state, int firstStep, int lastStep) const {
    PaperTable rows;
    PaperRow row;
    for (const VariableInfo& info : allVariables()) {
      if (info.firstStep < firstStep || info.firstStep > lastStep) continue;
      row.push_back(heading(info.variable));
      row.push_back(cell(info.variable, state));
      if (info.axis != Axis::X) rows.push_back(std::exchange(row, {}));
    }
    return rows;
  }

  PaperTable iterations(const Trace& trace, const Catalogue& words) const {
    using V = Variable;
    static constexpr std::array columns{V::Side,      V::RayTravelDistance, V::MapX, V::MapY,
                                        V::SideDistX, V::SideDistY,         V::Hit};
    PaperRow head{{words.say("table.iteration"), true}};
    for (const V variable : columns) head.push_back(heading(variable));
    PaperTable rows{head};
    const int last = solved ? trace.result().iteration : blankRowsFor(trace.result().iteration);
    for (int iteration = 1; iteration <= last; ++iteration) {
      const State state = trace[trace.find(6, iteration).value_or(trace.size() - 1)];
      PaperRow row{{std::to_string(iteration)}};
      for (const V variable : columns) row.push_back(cell(variable, state));
      rows.push_back(std::move(row));
    }
    return rows;
  }
};

}  // namespace

PaperTables paperTablesOf(const Inputs& inputs, const Trace& trace, bool solved, int decimals,
                          const Catalogue& words) {
  const PaperTableBuilder builder{inputs, solved, decimals};
  return {.given = builder.values({}, 0, 0),
          .setUp = builder.values(trace.afterAdvance(0), 1, 3),
          .iterations = builder.iterations(trace, words)};
}

std::string paperTitleOf(const HomeworkSet& set, const Catalogue& words) {
  return set.title.empty() ? words.say("sheet.title") : set.title;
}

std::string keyTitleOf(const HomeworkSet& set, const Catalogue& words) {
  return words.say("sheet.key") + (set.title.empty() ? "" : ": " + set.title);
}

std::string paperLabelOf(const HomeworkSet& set, bool showsCode, const Catalogue& words) {
  return words.say(showsCode ? "sheet.markAndCode" : "sheet.mark",
                   {{"mark", set.mark}, {"seed", excerpt(set.code, 200)}, {"level", set.level}});
}

std::vector<Message> paperTaskOf(std::span<const Scene> exercises, int decimals) {
  std::vector<Message> task{{"sheet.task"}, {"sheet.tie"}};
  if (!allWhere(exercises, [](const Scene& scene) { return needsNoRounding(scene); }))
    task.push_back(roundingRule(decimals));
  return task;
}

int answerDecimals(const HomeworkSet& set) {
  int decimals = usualDecimals;
  for (const Scene& scene : set.exercises) decimals = std::max(decimals, answerDecimals(scene));
  return decimals;
}

}  // namespace raystep::app
