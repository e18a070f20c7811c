#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace raystep::app {

struct Student {
  std::string name;
  std::string number{};  ///< Text, since it may be long or start with a zero.

  bool operator==(const Student&) const = default;
};

inline constexpr std::size_t maxStudents = 2000;
/// Columns past these are not read.
inline constexpr std::size_t maxListColumns = 100;

/// A row of a class list that is not blank.
struct ListRow {
  std::size_t line;
  std::vector<std::string> cells;
  bool afterBlank = false;  ///< Lines lie between it and the row before.
  bool looksLikeStudent = false;
  std::optional<bool> ticked{};  ///< Set once the user has said whether it is a student.

  std::string_view at(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
  /// Its cells on one line.
  std::string text() const;
  bool isStudent() const { return ticked.value_or(looksLikeStudent); }
};

/// What says that a column holds student numbers, from the weakest to the strongest.
enum class NumberSource : std::uint8_t { Cells, BareHeading, StudentHeading, User };

/// Counted from 0.
struct ListColumns {
  std::vector<std::size_t> names{};  ///< In the order that their words are printed.
  std::optional<std::size_t> number{};
  NumberSource numberSource = NumberSource::User;
};

/// The whole table, and which of its columns and rows are taken.
struct ClassList {
  /// Leaves out a blank row. Throws a `UserError` past the limit.
  void addRow(std::size_t line, const std::vector<std::string_view>& cells);
  std::size_t width() const;
  std::size_t studentCount() const;
  /// As it is printed: in its usual order, without numbering or private numbers.
  std::string nameIn(const ListRow& row) const;
  /// Empty if the number may be private and the user has not chosen its column.
  std::string_view numberIn(const ListRow& row) const;
  /// Throws a `UserError` if there are none or too many, or if a number has been rounded.
  std::vector<Student> students() const;

  std::vector<ListRow> rows{};
  ListColumns columns{};
  Notices notices{};
};

/// How many there are, with the first and the last. There must be one.
Message summaryOf(const std::vector<Student>& students);

/// From CSV, `.xlsx` or cells pasted out of a spreadsheet, with its columns and rows guessed. A
/// table in which no names are found has no name columns. Throws a `UserError`.
ClassList readClassList(std::string_view bytes);

}  // namespace raystep::app
