#include <algorithm>
#include <iostream>
#include <map>
#include <optional>

#include "base/language/numbers.h"
#include "bench/comparison.h"

namespace raystep::bench {
namespace {

/// Keeps every repetition's figures.
class Collector final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&std::cerr, context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration || run.iterations == 0) continue;
      const std::string& name = run.run_name.function_name;
      samples_[{name, ""}].push_back(run.GetAdjustedCPUTime());
      for (const auto& [key, counter] : run.counters) samples_[{name, key}].push_back(counter);
    }
  }

  /// Other work on the machine only ever slows a repetition, so the best is the truest.
  std::optional<double> best(const Reading& reading, Goal goal) {
    std::optional<double> worst = bestOf(reading.benchmark, reading.counter, goal);
    for (const std::string& name : reading.cases) {
      const std::optional<double> value = bestOf(name, reading.counter, goal);
      if (value && (!worst || (*value < *worst) == (goal == Goal::AtLeast))) worst = value;
    }
    return worst;
  }

 private:
  std::optional<double> bestOf(const std::string& name, const std::string& counter, Goal goal) {
    const std::vector<double>& values = samples_[{name, counter}];
    if (values.empty()) return std::nullopt;
    const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
    return goal == Goal::AtLeast ? *highest : *lowest;
  }

  std::map<std::pair<std::string, std::string>, std::vector<double>> samples_;
};

std::string verdictOf(const Condition& row, double own, double ratio) {
  const std::string target = app::showNumber(row.target) + "× | ";
  const auto holds = [](bool met) { return std::string(met ? "yes" : "**no**"); };
  switch (row.goal) {
    case Goal::AtLeast: return "≥ " + target + holds(ratio >= row.target);
    case Goal::AtMost: return "≤ " + target + holds(ratio <= row.target);
    case Goal::Zero: return "none | " + holds(own == 0);
    case Goal::None: break;
  }
  return " | ";
}

void printTable(const Comparisons& rows, Collector& results) {
  std::cout << "\n| What | Raystep | Baseline | Ratio | Target | Holds |\n"
               "| --- | --- | --- | --- | --- | --- |\n";
  for (const Condition& row : rows) {
    const std::optional<double> own = results.best(row.raystep, row.goal);
    const std::optional<double> baseline = results.best(row.baseline, row.goal);
    if (!own || !baseline) continue;
    const auto shown = [&row](double value) {
      return app::showNumber(value, value < 10 ? 2 : value < 100 ? 1 : 0) + ' ' + row.unit;
    };
    const double ratio = *own / *baseline;
    std::cout << "| " << row.what << " | " << shown(*own) << " | " << row.baselineName << ": "
              << shown(*baseline) << " | "
              << (row.goal == Goal::Zero ? "" : app::showNumber(ratio) + "×") << " | "
              << verdictOf(row, *own, ratio) << " |\n";
  }
}

}  // namespace

void measure(const std::string& name, int iterations, int repetitions,
             const std::function<void(benchmark::State&)>& run) {
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->Iterations(iterations)
      ->Repetitions(repetitions)
      ->Unit(benchmark::kMicrosecond);
}

}  // namespace raystep::bench

int main(int argc, char** argv) {
  using namespace raystep::bench;
  // In random order, so that a busy spell slows a figure and its baseline alike.
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, interleave.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  Comparisons rows;
  addCastRows(rows);
  addVoxelRows(rows);
  addCheckRows(rows);
  addFrameRows(rows);
  addProcessRows(rows);
  Collector results;
  benchmark::RunSpecifiedBenchmarks(&results);
  printTable(rows, results);
  return 0;
}
