#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/document.h"
#include "formats/maps/map_table.h"

namespace raystep::app {

enum class Meaning : std::uint8_t { Unknown, Empty, Wall, Door, Start };

/// What the one rule for all forms makes of a table.
struct TableReading {
  std::vector<Meaning> meanings;  ///< By id.
  double closure = 0;             ///< The share of its outline that is wall.
  bool guessed = false;  ///< Its shape, and not its form, has made some symbol a wall or the floor.
  bool isMap = false;
  bool doubtful = false;  ///< It passes for a map, but neither its name nor its shape says so.
  bool hasFloor = false;
  bool isMixed = false;  ///< It has both walls and floor.
  double merit = 0;      ///< Of several tables, the one with the most is the map.

  bool isWall(std::size_t id) const {
    return meanings[id] == Meaning::Wall || meanings[id] == Meaning::Door;
  }
  bool isClosed() const { return closure >= 0.9; }
};

TableReading readTable(const MapTable& table, const Overrides& overrides);

/// Whether a variable's or a layer's name speaks for a map, as `worldMap` does and `fontMap` not.
bool namesMap(std::string name);

/// Whether it has floor inside a closed border.
bool looksLikeRoom(const MapTable& table);

}  // namespace raystep::app
