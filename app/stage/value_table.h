#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "draw/figure.h"
#include "methods/outline.h"

namespace raystep::app {

/// The one table of values: a line for each variable, and under those a row for each iteration. The
/// board's foot, two of the tabs and practice differ only in what they put into it.
class ValueTable {
 public:
  struct Cell {
    enum class Mark : std::uint8_t { None, Changed, Asked, Empty, Wrong, Follows };

    std::string text{};
    Mark mark = Mark::None;
    std::string shortText{};  ///< For where the text has no room.
  };

  struct Content {
    std::vector<Outline::Row> lines{};
    std::vector<Symbol> columns{};
    int firstIteration = 0;  ///< 1 where no column has a value before the loop.
    int rows = 0;
    std::optional<int> current{};
    bool joinsCell = true;  ///< The map's indices share a column, as "(4, 2)".
    /// With no iteration, on the variable's line. Nothing leaves the cell blank.
    std::function<std::optional<Cell>(Symbol, std::optional<int> iteration)> cellOf{};

    int endIteration() const { return firstIteration + rows; }
  };

  ValueTable(Content content, const Catalogue& words, double width, double size, double rowHeight);

  /// The lines and the columns' headings.
  double headHeight() const;
  double rowHeight() const { return rowHeight_; }
  double rowsHeight() const { return rowHeight_ * content_.rows; }
  /// From the rows' corner.
  Rect placeOfRow(int iteration) const;
  /// The iterations from the first whose row is in `clip` to the one after the last.
  std::pair<int, int> iterationsIn(const Rect& clip, Vec2 corner) const;
  const Content& content() const { return content_; }

  void drawHead(Figure& figure, Vec2 corner) const;
  /// Only those that are in sight.
  void drawRows(Figure& figure, Vec2 corner) const;
  /// From the head's corner for a line's cell, and else from the rows'.
  Rect placeOf(Symbol symbol, std::optional<int> iteration) const;

 private:
  struct Column {
    std::vector<Symbol> symbols;
    std::string heading;
    std::string group{};  ///< Over it and its neighbours, where their whole names have no room.
    double left = 0;
    double right = 0;
  };

  void layOutColumns(const Catalogue& words);
  double linesHeight() const;
  bool hasAxisHeadings() const { return axes_ > 1 && content_.columns.empty(); }
  Rect placeOnLine(std::size_t line, std::size_t index) const;
  void drawCell(Figure& figure, const Rect& place, Symbol symbol, const Cell& cell) const;
  void drawGroups(Figure& figure, Vec2 left, TextStyle style) const;
  void drawRow(Figure& figure, Vec2 corner, int iteration) const;

  Content content_;
  double width_;
  TextStyle style_;
  double rowHeight_;
  std::size_t axes_ = 1;
  double labelWidth_ = 0;
  std::string iterationHeading_;
  double iterationWidth_ = 0;
  std::vector<Column> columns_;
  bool grouped_ = false;
};

}  // namespace raystep::app
