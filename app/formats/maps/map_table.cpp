#include "formats/maps/map_table.h"

#include <algorithm>

#include "base/language/numbers.h"
#include "raystep/grid.h"

namespace raystep::app {

void MapTable::grow(std::size_t x, std::size_t y, std::size_t atLine) {
  const std::size_t width = std::max(width_, x + 1);
  const std::size_t height = std::max(rows_.size(), y + 1);
  try {
    Grid::checkSize(static_cast<double>(width), static_cast<double>(height));
  } catch (const Refusal& refusal) {
    throw UserError({refusal.limit == Limit::GridSide ? "map.sideTooLong" : "map.tooManyCells",
                     {{"high", exactNumber(refusal.high)}}},
                    atLine);
  }
  width_ = width;
  rows_.resize(height);
}

MapTable::Id MapTable::idOf(std::string_view symbol) {
  constexpr std::size_t mostSymbols = 4096;
  if (symbol.empty() || symbol == " ") return blank;
  if (const auto found = byName_.find(symbol); found != byName_.end()) return found->second;
  if (symbols_.size() == mostSymbols) return mostSymbols - 1;
  const auto id = static_cast<Id>(symbols_.size());
  byName_.emplace(symbols_.emplace_back(symbol), id);
  counts_.push_back(0);
  if (symbol.size() == 1) byByte_[static_cast<unsigned char>(symbol[0])] = id;
  return id;
}

void FoundTables::add(MapTable table) {
  if (table.size().y == 0) return;
  tables.push_back(std::move(table));
  if (tables.size() <= mostTables) return;
  const auto isSmaller = [](const MapTable& a, const MapTable& b) {
    return a.size().x * a.size().y < b.size().x * b.size().y;
  };
  tables.erase(std::min_element(tables.rbegin(), tables.rend(), isSmaller).base() - 1);
}

}  // namespace raystep::app
