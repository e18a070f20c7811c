#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace raystep::app {

inline double shareOf(std::size_t count, std::size_t all) {
  return all == 0 ? 0 : static_cast<double>(count) / static_cast<double>(all);
}

template <typename Items, typename Test>
std::size_t countWhere(const Items& items, Test test) {
  return static_cast<std::size_t>(std::count_if(items.begin(), items.end(), test));
}

template <typename Items, typename Test>
bool anyWhere(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), test);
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
