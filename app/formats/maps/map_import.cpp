#include "formats/maps/map_import.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostDoors = 1000;
constexpr std::size_t mostListed = 24;
constexpr Vec2 directionWithoutStart{4, 3};

Vec2 directionOf(char letter) {
  switch (letter) {
    case 'N': return {0, -1};
    case 'S': return {0, 1};
    case 'E': return {1, 0};
    case 'W': return {-1, 0};
    default: return directionWithoutStart;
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

std::string marksById(const MapImport& choice) {
  std::string marks(1, MapMarks::nothing);
  for (std::size_t id = 1; id < choice.table().symbols().size(); ++id) {
    const std::string& symbol = choice.table().symbols()[id];
    const bool showsItself = symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~' &&
                             symbol.find_first_of("01D") != 0;
    const char itself = showsItself ? symbol[0] : MapMarks::other;
    marks += std::array{itself, MapMarks::floor, MapMarks::wall, MapMarks::door, itself}.at(
        static_cast<std::size_t>(choice.reading.meanings[id]));
  }
  return marks;
}

std::string listed(std::vector<std::string> items) {
  if (items.size() > mostListed) {
    items.resize(mostListed);
    items.emplace_back("…");
  }
  return joined(items, ", ");
}

std::string symbolsThat(Meaning meaning, const MapImport& choice) {
  std::vector<std::string> items;
  for (std::size_t id = 1; id < choice.table().symbols().size(); ++id) {
    if (choice.reading.meanings[id] == meaning)
      items.push_back('"' + excerpt(choice.table().symbols()[id], 12) + "\" × " +
                      std::to_string(choice.table().count(id)));
  }
  std::sort(items.begin(), items.end());
  return listed(std::move(items));
}

Notices noticesAbout(const MapImport& choice) {
  Notices notices = choice.table().notices;
  if (choice.tables->size() > 1 && !choice.overrides.table) {
    std::vector<std::string> others;
    for (std::size_t table = 0; table < choice.tables->size(); ++table) {
      if (table != choice.chosen) others.push_back(labelOf(choice, table));
    }
    notices.push_back(
        {{"map.tableChosen",
          {{"table", labelOf(choice, choice.chosen)}, {"others", listed(std::move(others))}}},
         choice.table().line});
  }
  if (choice.reading.doubtful && !choice.overrides.table)
    notices.push_back(
        {{"map.tableDoubtful", {{"table", labelOf(choice, choice.chosen)}}}, choice.table().line});
  if (!choice.reading.hasFloor) notices.push_back({{"map.allWalls"}});
  if (choice.reading.guessed)
    notices.push_back({{"map.wallsGuessed", {{"list", symbolsThat(Meaning::Wall, choice)}}}});
  if (const std::string unknown = symbolsThat(Meaning::Unknown, choice); !unknown.empty())
    notices.push_back({{"map.unknownSymbols", {{"list", unknown}}, MessageCode::UnknownSymbols}});
  return notices;
}

/// A table's cells, in the scene's axes.
struct LaidOut {
  explicit LaidOut(const MapImport& choice)
      : marks{{}, choice.overrides.transpose},
        grid(placed(choice.table().size()).x, placed(choice.table().size()).y) {
    const std::string byId = marksById(choice);
    for (const std::vector<MapTable::Id>& ids : choice.table().rows()) {
      const auto y = static_cast<int>(marks.rows.size());
      std::string& row = marks.rows.emplace_back(
          std::min(ids.size(), static_cast<std::size_t>(choice.table().size().x)),
          MapMarks::nothing);
      for (std::size_t x = 0; x < row.size(); ++x) {
        row[x] = byId[ids[x]];
        if (choice.reading.meanings[ids[x]] > Meaning::Empty)
          take(choice.reading.meanings[ids[x]], placed({static_cast<int>(x), y}));
      }
    }
  }

  Cell placed(Cell cell) const { return marks.transposed ? Cell{cell.y, cell.x} : cell; }

  void take(Meaning meaning, Cell cell) {
    if (meaning != Meaning::Start) grid.setWall(cell, true);
    if (meaning == Meaning::Door && doorCount++ < mostDoors) doors.push_back(cell);
    if (meaning == Meaning::Start && starts++ == 0) marks.start = cell;
  }

  MapMarks marks;
  Grid grid;
  std::vector<Cell> doors;
  std::size_t starts = 0;
  std::size_t doorCount = 0;
};

/// Only cub3D gives its letters a meaning, so elsewhere that is a guess.
void noticeLetters(Notices& notices, const MapImport& choice, const LaidOut& map) {
  if (choice.table().legend.cub3d) return;
  if (const std::optional<Cell> start = map.marks.start; start && !choice.overrides.pos) {
    const std::string letter(1, map.marks.at(*start));
    notices.push_back({{"map.letterStart", {{"letter", letter}, {"cell", showCell(*start)}}}});
  }
  if (map.doorCount > 0) notices.push_back({{"map.letterDoor", {{"count", map.doorCount}}}});
}

LoadedFile sceneFrom(MapImport choice) {
  LaidOut map(choice);
  const Overrides& overrides = choice.overrides;
  const std::optional<Cell> start = map.marks.start;
  const Cell origin = start ? *start : emptyCellNearestMiddle(map.grid);
  Notices notices = noticesAbout(choice);
  if (!overrides.pos && map.starts != 1)
    notices.push_back({{start ? "map.severalStarts" : "map.noStart",
                        {{"cell", showCell(origin)}, {"count", map.starts}}}});
  const Vec2 cell = overrides.cell.value_or(Vec2{1, 1});
  Inputs inputs;
  inputs.rayPos = {(origin.x + 0.5) * cell.x, (origin.y + 0.5) * cell.y};
  inputs.rayDir = start ? directionOf(map.marks.at(*start)) : directionWithoutStart;
  // A program's start is checked against one letter's place and direction, and @ has no direction.
  if (map.starts != 1 || map.marks.at(origin) == '@') map.marks.start.reset();
  noticeLetters(notices, choice, map);
  Scene scene = completeScene(std::move(map.grid), inputs, {}, overrides);
  return {.document = {std::move(scene)},
          .imported = true,
          .notices = std::move(notices),
          .doors = std::move(map.doors),
          .marks = std::make_shared<MapMarks>(std::move(map.marks)),
          .choice = std::make_shared<MapImport>(std::move(choice))};
}

}  // namespace

std::string labelOf(const MapImport& choice, std::size_t table) {
  const MapTable& found = (*choice.tables)[table];
  return std::to_string(table + 1) + ": " +
         (found.name.empty() ? "" : excerpt(found.name, 30) + ' ') + '(' +
         std::to_string(found.size().x) + " × " + std::to_string(found.size().y) + ')';
}

std::optional<LoadedFile> chooseMap(FoundTables found, const Overrides& overrides) {
  std::vector<MapTable> tables;
  std::optional<std::size_t> best;
  TableReading bestReading;
  // A hidden layer is the map only where no visible one has walls and floor, as for collisions.
  const auto isHidden = [](const MapTable& table) { return table.hidden; };
  const bool prefersVisible =
      anyWhere(found.tables, isHidden) && anyWhere(found.tables, [](const MapTable& table) {
        return !table.hidden && readTable(table, {}).isMixed;
      });
  const auto rank = [prefersVisible](const MapTable& table, const TableReading& reading) {
    return std::tuple(reading.isMap, prefersVisible && !table.hidden, reading.merit);
  };
  for (MapTable& table : found.tables) {
    TableReading reading = readTable(table, {});
    // Scraps beside the map are not worth offering.
    if (!reading.isMap && std::min(table.size().x, table.size().y) < 3 && found.tables.size() > 1)
      continue;
    if ((reading.isMap || overrides.walls || overrides.table) &&
        (!best || rank(table, reading) > rank(tables[*best], bestReading))) {
      best = tables.size();
      bestReading = std::move(reading);
    }
    tables.push_back(std::move(table));
  }
  // The broken table may be the map, unless another is a closed room with no name against it.
  if (found.flaw && !overrides.table &&
      !(best && bestReading.isClosed() && bestReading.merit > 5.5))
    throw UserError(found.flaw->message, found.flaw->line);
  if (!best) return std::nullopt;
  if (tables[*best].packed && !overrides.walls && !overrides.table)
    throw UserError({"map.packed"}, tables[*best].line);
  if (found.cutOff && !overrides.walls) throw UserError(found.cutOff->message, found.cutOff->line);
  if (found.cutOff) tables[*best].notices.push_back(*found.cutOff);
  if (found.flaw) tables[*best].notices.push_back(*found.flaw);
  const bool wasOpen = ((tables.size() > 1 || bestReading.doubtful) && !overrides.table) ||
                       ((bestReading.guessed || !bestReading.hasFloor) && !overrides.walls);
  return chooseAgain(
      {std::make_shared<std::vector<MapTable>>(std::move(tables)), *best, {}, {}, wasOpen},
      overrides);
}

LoadedFile chooseAgain(const MapImport& choice, const Overrides& overrides) {
  const std::size_t chosen = overrides.table.value_or(choice.chosen);
  if (chosen >= choice.tables->size())
    throw UserError({"map.noSuchTable", {{"count", choice.tables->size()}}});
  return sceneFrom({choice.tables, chosen, readTable((*choice.tables)[chosen], overrides),
                    overrides, choice.wasOpen});
}

}  // namespace raystep::app
