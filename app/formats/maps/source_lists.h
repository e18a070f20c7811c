#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string_view>

#include "formats/maps/map_table.h"
#include "formats/maps/source_tokens.h"

namespace raystep::app {

inline bool opensList(std::string_view token) {
  return token == "{" || token == "[" || token == "(";
}
inline bool closesList(std::string_view token) {
  return token == "}" || token == "]" || token == ")";
}
inline bool isQuoted(std::string_view token) {
  return token.size() >= 2 && (token[0] == '"' || token[0] == '\'') && token.back() == token[0];
}

/// What a pair of brackets in source code holds, when it holds no other brackets.
struct BracketedList {
  /// `tokens` is just past the opening bracket. Nothing if another one opens before this closes.
  static std::optional<BracketedList> at(SourceTokens tokens);

  /// Puts the cells into the table from row `y` on, `width` to a row.
  void putInto(MapTable& table, std::size_t y, std::size_t width) const;

  /// Reads a list that holds a whole map: all its cells, or a binary number for each row. `sizes`
  /// are the numbers that the program has named, any of which may be the width.
  void unfoldInto(MapTable& table, const std::set<std::size_t>& sizes) const;

  SourceTokens first;
  SourceTokens end;  ///< At the closing bracket, or at the text's end.
  std::size_t cells = 0;
  std::size_t commas = 0;
  std::size_t strangers = 0;  ///< Of the cells, those that are no number, truth value or character.
  std::size_t cellsPerLine = 0;  ///< 0 unless there are several lines, all equally long.
  bool broken = false;           ///< It holds something that is not a cell, or never closes.
};

}  // namespace raystep::app
