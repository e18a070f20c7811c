#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace raystep::app {

struct Student {
  std::string name;
  std::string number{};  ///< Text, since it may be long or start with a zero.

  bool operator==(const Student&) const = default;
};

inline constexpr std::size_t maxStudents = 2000;

/// From CSV, or from cells pasted out of a spreadsheet. Throws a `UserError`.
std::vector<Student> readClassList(std::string_view bytes);

}  // namespace raystep::app
