#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace raystep::bench {

enum class Goal : std::uint8_t {
  AtLeast,  ///< Raystep's figure over the baseline's.
  AtMost,
  Zero,  ///< Raystep's figure itself.
  None,  ///< Shown for what it explains.
};

/// One figure of one benchmark: a counter's name, or nothing for the CPU time of an iteration.
struct Reading {
  std::string benchmark;
  std::string counter{};
  /// Benchmarks of which the worst stands in for `benchmark`.
  std::vector<std::string> cases{};
};

/// A row of the table.
struct Condition {
  std::string what;
  Reading raystep;
  std::string baselineName;
  Reading baseline;
  std::string unit;
  Goal goal;
  double target = 0;
};

using Comparisons = std::vector<Condition>;

/// Registers a benchmark with a fixed count of iterations, so that its set-up runs only once.
void measure(const std::string& name, int iterations, int repetitions,
             const std::function<void(benchmark::State&)>& run);

/// Each registers its benchmarks and adds its rows.
void addCastRows(Comparisons& rows);
void addVoxelRows(Comparisons& rows);
void addCheckRows(Comparisons& rows);
void addFrameRows(Comparisons& rows);
void addProcessRows(Comparisons& rows);

}  // namespace raystep::bench
