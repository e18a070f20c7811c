#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/lists.h"

namespace raystep::app {

inline double shareOf(std::size_t count, std::size_t all) {
  return all == 0 ? 0 : static_cast<double>(count) / static_cast<double>(all);
}

/// Exactly 0 for none of the items, and exactly 1 for all.
template <typename Items, typename Test>
double shareWhere(const Items& items, Test test) {
  return shareOf(countWhere(items, test), items.size());
}

/// Of the items whose value is a number. 0 for none.
template <typename Items, typename Value>
double medianOf(const Items& items, Value valueOf) {
  std::vector<double> values;
  for (const auto& item : items) {
    if (const double value = valueOf(item); !std::isnan(value)) values.push_back(value);
  }
  std::sort(values.begin(), values.end());
  return values.empty() ? 0 : values[values.size() / 2];
}

}  // namespace raystep::app
