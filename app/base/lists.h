#pragma once

#include <algorithm>
#include <string_view>
#include <type_traits>
#include <vector>

// Questions about a whole list. `std::ranges` has them, but not every supported compiler has that.
namespace raystep::app {

template <typename Items, typename Test>
bool anyWhere(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), test);
}

template <typename Items, typename Test>
bool allWhere(const Items& items, Test test) {
  return std::all_of(items.begin(), items.end(), test);
}

template <typename Items, typename Test>
std::size_t countWhere(const Items& items, Test test) {
  return static_cast<std::size_t>(std::count_if(items.begin(), items.end(), test));
}

/// An item in a list, or a character or a piece in a text.
template <typename Items, typename Item>
bool contains(const Items& items, const Item& item) {
  if constexpr (std::is_convertible_v<const Items&, std::string_view>) {
    return std::string_view(items).find(item) != std::string_view::npos;
  } else {
    return std::find(items.begin(), items.end(), item) != items.end();
  }
}

inline bool containsAnyOf(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

inline bool containsOnly(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

/// What `change` makes of each item.
template <typename Items, typename Change>
auto mapped(const Items& items, Change change) {
  std::vector<std::decay_t<decltype(change(*items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(change(item));
  return results;
}

}  // namespace raystep::app
