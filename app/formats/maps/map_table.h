#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "raystep/axis.h"

namespace raystep::app {

/// What a table's form says of its symbols, before its shape is looked at.
struct Legend {
  std::string_view walls{};
  std::string_view empties{};
  bool hasStarts = false;  ///< N, S, E, W or a lone @, with D for a door.
  bool numbers = false;    ///< A number above 0 is a wall, and any other is empty.
  bool cub3d = false;      ///< 2 to 9 are sprites.
  bool certain = false;    ///< It is a map, whatever it looks like.
  bool fixed = false;      ///< Its shape changes no symbol's meaning.
  bool inSource = false;   ///< A program has other tables too, such as fonts and palettes.
};

/// Rows of symbols that a reader has found in a file, and that may be a map.
class MapTable {
 public:
  using Id = std::uint16_t;
  static constexpr Id blank = 0;

  MapTable(Legend formLegend, std::string tableName, std::size_t firstLine)
      : legend(formLegend), name(std::move(tableName)), line(firstLine) {}

  /// Cells that are never put are blank. Throws a `UserError` about `line` past the grid's limits.
  void put(std::size_t x, std::size_t y, std::string_view symbol, std::size_t atLine) {
    if (x >= width_ || y >= rows_.size()) grow(x, y, atLine);
    const Id known = symbol.size() == 1 ? byByte_[static_cast<unsigned char>(symbol[0])] : blank;
    const Id id = known != blank ? known : idOf(symbol);
    if (rows_[y].size() <= x) rows_[y].resize(std::max(width_, 2 * x));
    rows_[y][x] = id;
    ++counts_[id];
  }

  Cell size() const { return {static_cast<int>(width_), static_cast<int>(rows_.size())}; }
  /// Rows may be shorter or longer than the table is wide, and are blank there.
  const std::vector<std::vector<Id>>& rows() const { return rows_; }
  /// By id. Past a few thousand, the rest count as the last.
  const std::vector<std::string>& symbols() const { return symbols_; }
  std::size_t count(std::size_t id) const { return counts_[id]; }

  Legend legend;
  std::string name;     ///< An array's or a layer's, if it has one.
  bool hidden = false;  ///< A layer that its editor does not show.
  bool packed = false;  ///< Each of its numbers holds several cells.
  std::size_t line;     ///< Where it starts, or 0.
  Notices notices;      ///< Shown only if this table is taken for the map.

 private:
  void grow(std::size_t x, std::size_t y, std::size_t atLine);
  Id idOf(std::string_view symbol);

  std::vector<std::vector<Id>> rows_;
  std::size_t width_ = 0;
  std::vector<std::string> symbols_{""};
  std::vector<std::size_t> counts_{0};
  std::array<Id, 256> byByte_{};
  std::map<std::string, Id, std::less<>> byName_;
};

/// All that a reader has found.
struct FoundTables {
  static constexpr std::size_t mostTables = 200;

  /// Past the limit, the smallest is dropped.
  void add(MapTable table);

  std::vector<MapTable> tables{};
  std::optional<Notice> flaw{};    ///< Why something that began as a table is none.
  std::optional<Notice> cutOff{};  ///< The last row is short, so only `--walls` opens it.
};

}  // namespace raystep::app
