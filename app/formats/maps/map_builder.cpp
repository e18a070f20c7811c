#include "formats/maps/map_builder.h"

#include <utf8.h>

#include <algorithm>
#include <limits>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostDoors = 1000;
constexpr std::size_t mostSymbolsListed = 24;
constexpr Vec2 directionWithoutStart{4, 3};

Vec2 directionOf(char letter) {
  switch (letter) {
    case 'N': return {0, -1};
    case 'S': return {0, 1};
    case 'E': return {1, 0};
    default: return {-1, 0};
  }
}

/// Ties go to the lowest row, then column. With no empty cell it is the middle one.
Cell emptyCellNearestMiddle(const Grid& grid) {
  Cell best{grid.width() / 2, grid.height() / 2};
  int bestDistance = std::numeric_limits<int>::max();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Cell doubled{2 * x + 1 - grid.width(), 2 * y + 1 - grid.height()};
      const int distance = doubled.x * doubled.x + doubled.y * doubled.y;
      if (distance < bestDistance && !grid.isWall({x, y})) {
        best = {x, y};
        bestDistance = distance;
      }
    }
  }
  return best;
}

}  // namespace

MapBuilder::MapBuilder(Legend legend, const Overrides& overrides) : overrides_(overrides) {
  const auto define = [this](std::string_view characters, Meaning meaning) {
    for (const unsigned char character : characters) {
      if (character < 0x80) meanings_[character] = meaning;
    }
  };
  define(legend.empties, Meaning::Empty);
  define(legend.walls, overrides.walls ? Meaning::Empty : Meaning::Wall);
  if (meanings_['D'] == Meaning::Wall) define("D", Meaning::Door);
  if (legend.hasStarts) define("NSEW", Meaning::Start);
  if (overrides.walls) define(*overrides.walls, Meaning::Wall);
}

MapBuilder::Meaning MapBuilder::meaningOf(std::string_view symbol) const {
  if (symbol.empty()) return Meaning::Empty;
  if (symbol.size() == 1) return meanings_[static_cast<unsigned char>(symbol[0])];
  const bool chosen = overrides_.walls && overrides_.walls->find(symbol) != std::string::npos &&
                      utf8::is_valid(symbol) && utf8::distance(symbol.begin(), symbol.end()) == 1;
  return chosen ? Meaning::Wall : Meaning::Unknown;
}

void MapBuilder::grow(std::size_t x, std::size_t y) {
  const std::size_t width = std::max(width_, x + 1);
  const std::size_t height = std::max(rows_.size(), y + 1);
  try {
    Grid::checkSize(static_cast<double>(width), static_cast<double>(height));
  } catch (const Refusal& refusal) {
    const bool oneSide = refusal.limit == Limit::GridSide;
    throw UserError(
        {oneSide ? "map.sideTooLong" : "map.tooManyCells", {{"high", exactNumber(refusal.high)}}},
        line_);
  }
  width_ = width;
  rows_.resize(height);
}

void MapBuilder::putRare(std::size_t x, std::size_t y, std::string_view symbol) {
  const Meaning meaning = meaningOf(symbol);
  const bool showsItself =
      symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~' && symbol.find_first_of("01D") != 0;
  const char own = showsItself ? symbol[0] : MapMarks::other;
  const std::array marks{own, MapMarks::floor, MapMarks::wall, MapMarks::door, own};
  putMark(x, y, marks.at(static_cast<std::size_t>(meaning)));
  if (meaning == Meaning::Door && doors_.size() < mostDoors) {
    const Cell cell{static_cast<int>(x), static_cast<int>(y)};
    doors_.push_back(overrides_.transpose ? Cell{cell.y, cell.x} : cell);
  }
  if (meaning == Meaning::Start && startCount_++ == 0) {
    start_ = Start{{static_cast<int>(x), static_cast<int>(y)}, symbol[0]};
  }
  if (meaning != Meaning::Unknown) return;

  // Digits are sprites or other kinds of wall, so they do not count against being a map.
  if (symbol.size() > 1 || symbol[0] < '0' || symbol[0] > '9') ++foreignCount_;
  if (const auto seen = unknown_.find(symbol); seen != unknown_.end()) {
    ++seen->second;
  } else if (unknown_.size() <= mostSymbolsListed) {
    unknown_.emplace(symbol, 1);
  }
}

Grid MapBuilder::buildGrid() const {
  const auto width = static_cast<int>(width_);
  const auto height = static_cast<int>(rows_.size());
  Grid grid = overrides_.transpose ? Grid(height, width) : Grid(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < static_cast<int>(rows_[y].size()); ++x) {
      if (rows_[y][x] == MapMarks::wall || rows_[y][x] == MapMarks::door)
        grid.setWall(overrides_.transpose ? Cell{y, x} : Cell{x, y}, true);
    }
  }
  return grid;
}

Notice MapBuilder::unknownSymbols() const {
  std::vector<std::string> listed;
  for (const auto& [symbol, count] : unknown_) {
    listed.push_back('"' + excerpt(symbol, 12) + "\" × " + std::to_string(count));
  }
  if (listed.size() > mostSymbolsListed) listed.back() = "…";
  return {{"map.unknownSymbols", {{"list", joined(listed, ", ")}}}};
}

Loaded MapBuilder::finish(Notices notices) const {
  Grid grid = buildGrid();
  Cell origin = start_ ? start_->cell : emptyCellNearestMiddle(grid);
  if (start_ && overrides_.transpose) origin = {origin.y, origin.x};

  if (anyUnknown()) notices.push_back(unknownSymbols());
  if (!overrides_.pos && startCount_ != 1) {
    notices.push_back({{start_ ? "map.severalStarts" : "map.noStart",
                        {{"cell", showCell(origin)}, {"count", std::to_string(startCount_)}}}});
  }
  const Vec2 cell = overrides_.cell.value_or(Vec2{1, 1});
  Inputs inputs;
  inputs.rayPos = {(origin.x + 0.5) * cell.x, (origin.y + 0.5) * cell.y};
  inputs.rayDir = start_ ? directionOf(start_->letter) : directionWithoutStart;
  return {
      {completeScene(std::move(grid), inputs, {}, overrides_)},
      true,
      std::move(notices),
      {},
      doors_,
      {},
      std::make_shared<MapMarks>(MapMarks{
          rows_, overrides_.transpose, startCount_ == 1 ? std::optional(origin) : std::nullopt})};
}

}  // namespace raystep::app
