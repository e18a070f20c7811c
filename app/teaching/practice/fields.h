#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "methods/run.h"

namespace raystep::app {

/// One value of the table that a student fills in.
struct Field {
  std::size_t step;  ///< That gives it.
  Value value;
  std::optional<int> iteration{};  ///< Its row. None for a value that has a line of its own.
};

inline constexpr int mostPractisedIterations = 200;

/// The table's columns, in the order in which a row is worked out.
std::vector<Symbol> columnsOf(const Run& run);
/// All of a run's, in the order in which they are worked out. Throws a `UserError` past the limit.
std::vector<Field> fieldsOf(const Run& run);
/// The one that a step gives a variable, if it gives it a number.
std::optional<Field> fieldAt(const Run& run, std::size_t step, std::string_view name);

/// The line that works it out. None for a value that the step leaves as it was.
std::optional<Equation> equationOf(const Run& run, const Field& field, const Catalogue& words);

}  // namespace raystep::app
