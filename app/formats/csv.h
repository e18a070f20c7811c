#pragma once

#include <cstddef>
#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text_file.h"

namespace raystep::app {

/// Hands out one row of CSV at a time. A quoted field may hold separators, line breaks and doubled
/// quotes. A quote that does not wrap its whole field is plain text, so it swallows no rows.
class CsvReader {
 public:
  /// Fields past `mostFields` in a row are dropped, which keeps a huge row from filling memory.
  CsvReader(std::string_view text, char separator, std::size_t mostFields)
      : text_(text), lines_(text), separator_(separator), mostFields_(mostFields) {}

  /// Moves to the next row; an empty line is a row of one empty field. False at the end.
  bool next();

  /// Trimmed and without their quotes. They last until the next row is read.
  const std::vector<std::string_view>& fields() const { return fields_; }
  /// The row as it is written.
  std::string_view row() const { return row_; }
  /// The line where the row starts, counted from 1.
  std::size_t line() const { return line_; }

 private:
  bool takeQuotedField(std::size_t& at, std::size_t& rowEnd);
  std::size_t pastPadding(std::size_t at) const;
  std::size_t endOf(std::string_view line) const;

  std::string_view text_;
  LineReader lines_;
  char separator_;
  std::size_t mostFields_;
  std::string_view row_;
  std::size_t line_ = 0;
  std::vector<std::string_view> fields_;
  std::forward_list<std::string> unescaped_;  ///< Holds the fields that had doubled quotes.
};

}  // namespace raystep::app
