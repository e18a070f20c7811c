#include "formats/maps/wall_rule.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/language/numbers.h"
#include "base/language/text.h"

namespace raystep::app {
namespace {

bool isOneOf(const std::string& symbol, std::string_view characters) {
  return symbol.size() == 1 && contains(characters, symbol[0]);
}

double meritOfName(std::string name) {
  for (char& letter : name) letter = static_cast<char>(letter | 0x20);
  const auto holdsAny = [&name](std::initializer_list<const char*> words) {
    return anyWhere(words, [&name](const char* word) { return contains(name, word); });
  };
  const bool saysMap =
      holdsAny({"map", "level", "world", "wall", "maze", "grid", "colli", "harita"});
  const bool isMapAsText = saysMap && holdsAny({"text"}) && !holdsAny({"textu"});
  if ((holdsAny({"tex"}) && !isMapAsText) ||
      holdsAny({"palet", "colo", "sprite", "floor", "ceil", "font", "glyph", "bitmap", "ground",
                "help", "usage"}))
    return -0.9;
  return saysMap ? 0.4 : 0;
}

/// The top and bottom rows, and both ends of the others.
struct TableOutline {
  explicit TableOutline(const MapTable& table) : counts(table.symbols().size()) {
    const auto isMark = [](MapTable::Id id) { return id != MapTable::blank; };
    for (const std::vector<MapTable::Id>& row : table.rows()) {
      const auto first = std::find_if(row.begin(), row.end(), isMark);
      const auto end = std::find_if(row.rbegin(), row.rend(), isMark).base();
      if (first == row.end()) continue;
      if (&row == &table.rows().front() || &row == &table.rows().back()) {
        std::for_each(first, end, [this](MapTable::Id id) { ++counts[id]; });
        continue;
      }
      ++counts[*first];
      ++counts[*(end - 1)];
      innerBlanks += static_cast<std::size_t>(std::count(first, end, MapTable::blank));
    }
  }

  template <typename Test>
  double share(Test test) const {
    std::size_t chosen = 0;
    for (std::size_t id = 1; id < counts.size(); ++id) chosen += test(id) ? counts[id] : 0;
    return static_cast<double>(chosen) /
           std::max(1.0, std::accumulate(counts.begin(), counts.end(), 0.0));
  }

  std::vector<std::size_t> counts;
  std::size_t innerBlanks = 0;
};

class TableJudge {
 public:
  explicit TableJudge(const MapTable& table)
      : table_(table),
        legend_(table.legend),
        symbols_(table.symbols()),
        outline_(table),
        isRoomy_(std::min(table.size().x, table.size().y) >= 3) {
    reading_.meanings.push_back(Meaning::Empty);
    for (std::size_t id = 1; id < symbols_.size(); ++id)
      reading_.meanings.push_back(meaningInLegend(symbols_[id]));
    isCub3d_ = legend_.cub3d || (!legend_.numbers && cellsThat(Meaning::Start) == 1);
    if (legend_.hasStarts && cellsOf("@") == 1) startAtSign();
  }

  TableReading byShape() {
    if (!legend_.fixed) {
      readDigits();
      closeOutline();
      findFloor();
    }
    return finished(false);
  }

  TableReading asTold(const Overrides& overrides) {
    const std::string told = overrides.walls.value_or("");
    std::vector<std::string_view> listed = split(told, ',');
    if (overrides.wallSymbols)
      listed.assign(overrides.wallSymbols->begin(), overrides.wallSymbols->end());
    const auto isListed = [&listed](const std::string& symbol) { return contains(listed, symbol); };
    const auto isLong = [](const std::string& symbol) {
      return symbol.size() > 1 && (symbol[0] & 0x80) == 0;
    };
    // "211,212" names two tiles, and "12" two digits.
    const bool byList = overrides.wallSymbols || anyWhere(symbols_, [&](const std::string& symbol) {
                          return isLong(symbol) && isListed(symbol);
                        });
    for (std::size_t id = 1; id < symbols_.size(); ++id) {
      Meaning& meaning = reading_.meanings[id];
      const bool wall =
          byList ? isListed(symbols_[id]) : !isLong(symbols_[id]) && contains(told, symbols_[id]);
      if (wall && !(overrides.wallSymbols && meaning == Meaning::Door)) meaning = Meaning::Wall;
      if (!wall && (reading_.isWall(id) || (overrides.wallSymbols && meaning == Meaning::Unknown)))
        meaning = Meaning::Empty;
    }
    return finished(true);
  }

 private:
  Meaning meaningInLegend(const std::string& symbol) const {
    if (legend_.hasStarts && isOneOf(symbol, "NSEW")) return Meaning::Start;
    if (isOneOf(symbol, legend_.walls))
      return legend_.hasStarts && symbol == "D" ? Meaning::Door : Meaning::Wall;
    if (isOneOf(symbol, legend_.empties)) return Meaning::Empty;
    const std::optional<double> number = legend_.numbers ? parseNumber(symbol) : std::nullopt;
    return !number ? Meaning::Unknown : *number > 0 ? Meaning::Wall : Meaning::Empty;
  }

  /// Where @ is the player, letters are other things, such as an exit. Only cub3D has it otherwise.
  void startAtSign() {
    if (legend_.cub3d && cellsThat(Meaning::Start) > 0) return;
    isCub3d_ = legend_.cub3d;
    for (std::size_t id = 1; id < symbols_.size(); ++id) {
      if (reading_.meanings[id] == Meaning::Start) reading_.meanings[id] = Meaning::Unknown;
      if (symbols_[id] == "@") reading_.meanings[id] = Meaning::Start;
    }
  }

  template <typename Test>
  std::size_t cellsWhere(Test test) const {
    std::size_t cells = 0;
    for (std::size_t id = 1; id < symbols_.size(); ++id) cells += test(id) ? table_.count(id) : 0;
    return cells;
  }
  std::size_t cellsThat(Meaning meaning) const {
    return cellsWhere([&](std::size_t id) { return reading_.meanings[id] == meaning; });
  }
  std::size_t cellsOf(std::string_view symbol) const {
    return cellsWhere([&](std::size_t id) { return symbols_[id] == symbol; });
  }
  std::size_t marks() const {
    return cellsWhere([](std::size_t /*id*/) { return true; });
  }
  std::size_t openCells() const {
    return cellsThat(Meaning::Empty) + cellsThat(Meaning::Start) + outline_.innerBlanks +
           table_.count(MapTable::blank);
  }
  double closure() const {
    return outline_.share([this](std::size_t id) { return reading_.isWall(id); });
  }

  template <typename Test>
  void guess(Meaning meaning, Test test) {
    for (std::size_t id = 1; id < symbols_.size(); ++id) {
      if (test(id) && std::exchange(reading_.meanings[id], meaning) != meaning)
        reading_.guessed = true;
    }
  }

  /// Outside cub3D, 2 to 9 are kinds of wall.
  void readDigits() {
    if (!isCub3d_)
      guess(Meaning::Wall, [this](std::size_t id) { return isOneOf(symbols_[id], "23456789"); });
  }

  /// A symbol on the outline is a wall, if that closes it and leaves some floor.
  void closeOutline() {
    const auto mayBeWall = [this](std::size_t id) {
      if (outline_.counts[id] == 0 || reading_.isWall(id) ||
          (isCub3d_ && isOneOf(symbols_[id], "0123456789")))
        return false;
      // Where -1 or a blank is the floor, 0 is one more kind of wall.
      if (symbols_[id] == "0")
        return outline_.innerBlanks + cellsOf("-1") > table_.count(id) - outline_.counts[id];
      return reading_.meanings[id] != Meaning::Empty &&
             (reading_.meanings[id] != Meaning::Start || outline_.counts[id] > 2);
    };
    const double closed =
        outline_.share([&](std::size_t id) { return reading_.isWall(id) || mayBeWall(id); });
    const std::size_t inside =
        cellsWhere([&](std::size_t id) { return !reading_.isWall(id) && !mayBeWall(id); }) +
        outline_.innerBlanks;
    if (isRoomy_ && closed >= 0.9 && inside > 0 && (closure() < 0.9 || (!isCub3d_ && closed == 1)))
      guess(Meaning::Wall, mayBeWall);
    // Tiled's CSV has -1 for no tile, and counts its tiles from 0 or gives their names.
    if (!legend_.certain && cellsOf("-1") > cellsOf("0") && 5 * cellsOf("-1") >= marks())
      guess(Meaning::Wall, [this](std::size_t id) {
        return symbols_[id] == "0" || (legend_.numbers && symbols_[id].size() > 1 &&
                                       reading_.meanings[id] == Meaning::Unknown);
      });
  }

  /// Where no symbol says empty, the floor is the commonest inside. In a picture all else is wall.
  void findFloor() {
    const bool hasLegend = legend_.numbers || !legend_.empties.empty();
    if (symbols_.size() <= 2 && hasLegend) return;
    std::optional<std::size_t> floor;
    // What is transparent only round a picture's edge is a margin, and not its floor.
    if ((hasLegend ? openCells() : outline_.innerBlanks) == 0 && !isCub3d_ && symbols_.size() > 2) {
      const auto weight = [this](std::size_t id) {
        return static_cast<double>(table_.count(id)) * (outline_.counts[id] == 0 ? 8 : 1);
      };
      for (std::size_t id = 1; id < symbols_.size(); ++id) {
        if (!floor || weight(id) > weight(*floor)) floor = id;
      }
    }
    if (floor && hasLegend && (outline_.counts[*floor] > 0 || 8 * table_.count(*floor) < marks()))
      return;
    if (floor) guess(Meaning::Empty, [&floor](std::size_t id) { return id == floor; });
    if (!hasLegend) guess(Meaning::Wall, [&floor](std::size_t id) { return id != floor; });
  }

  bool looksLikeMap() const {
    const auto isOdd = [this](std::size_t id) {
      return reading_.meanings[id] == Meaning::Unknown &&
             !(isCub3d_ && isOneOf(symbols_[id], "23456789"));
    };
    const auto isNumber = [this](std::size_t id) {
      return reading_.isWall(id) && symbols_[id] != "1" && parseNumber(symbols_[id]);
    };
    if (2 * cellsWhere(isOdd) > marks() || (table_.size().y < 2 && !legend_.cub3d)) return false;
    // Prose has many letters and no floor, and a list of numbers has hardly a zero.
    const bool hasFloor = 8 * openCells() >= marks();
    if (reading_.isClosed() && isRoomy_ && hasFloor)
      return cellsWhere([this](std::size_t id) {
               return reading_.isWall(id) && table_.count(id) <= 2;
             }) <= 4 + marks() / 8;
    if (reading_.guessed && std::min(table_.size().x, table_.size().y) < 5) return false;
    return 4 * cellsWhere(isNumber) <= marks() || (isRoomy_ && 2 * openCells() >= marks()) ||
           (hasFloor && cellsWhere([&](std::size_t id) {
                          return isNumber(id) && symbols_[id].size() > 1;
                        }) == 0);
  }

  TableReading finished(bool told) {
    reading_.closure = closure();
    reading_.hasFloor = cellsThat(Meaning::Wall) + cellsThat(Meaning::Door) <
                        static_cast<std::size_t>(table_.size().x) * table_.rows().size();
    const bool mixed = openCells() > 0 && cellsThat(Meaning::Wall) > 0;
    reading_.isMixed = mixed;
    const double name = meritOfName(table_.name);
    // A lookup table is closed too, since hardly any of its numbers is 0.
    const bool isRoom = isRoomy_ && mixed && reading_.isClosed() &&
                        (symbols_.size() <= 6 || 8 * openCells() >= marks());
    reading_.merit =
        (isRoomy_ ? 1 + (reading_.isClosed() ? 2 : reading_.closure) : 0) + (mixed ? 3 : 0) + name;
    reading_.doubtful = !told && legend_.inSource && (name < 0 || (name == 0 && !isRoom));
    // A font, a palette or a list of points has no border, and many values or no floor.
    const bool isOtherData =
        reading_.doubtful && !isRoom && (!mixed || symbols_.size() > (isRoomy_ ? 12U : 3U));
    reading_.isMap = told || (!isOtherData && (legend_.certain || looksLikeMap()));
    return reading_;
  }

  const MapTable& table_;
  const Legend& legend_;
  const std::vector<std::string>& symbols_;
  TableOutline outline_;
  bool isRoomy_;
  bool isCub3d_;
  TableReading reading_;
};

}  // namespace

bool namesMap(std::string name) { return meritOfName(std::move(name)) > 0; }

bool looksLikeRoom(const MapTable& table) {
  if (std::min(table.size().x, table.size().y) < 3) return false;
  const TableReading reading = readTable(table, {});
  return reading.isClosed() && reading.hasFloor;
}

TableReading readTable(const MapTable& table, const Overrides& overrides) {
  return overrides.walls || overrides.wallSymbols ? TableJudge(table).asTold(overrides)
                                                  : TableJudge(table).byShape();
}

}  // namespace raystep::app
