#pragma once

#include <string_view>

#include "formats/maps/symbol_table.h"

namespace raystep::app {

// Each reader finds the tables that a text holds in its form, and leaves it to `chooseMap` to say
// which is the map. It throws a `UserError` for a text that is in its form but broken.

FoundTables findCubRows(std::string_view text);
FoundTables findTextGrids(std::string_view text);
FoundTables findCsvTable(std::string_view text);
FoundTables findInSource(std::string_view text);
FoundTables findMovingAiMap(std::string_view text);
/// TMX, JSON, or the JavaScript export.
FoundTables findTiledLayers(std::string_view text);
/// A PNG or a BMP, with a pixel for each cell.
FoundTables findPixels(std::string_view bytes);

/// The legend of rows of characters.
inline constexpr Legend characterLegend{"1D#", "0.", true};

/// Puts a row of characters into a table. Blanks take up their columns, and tab stops are 4 apart.
void putCharacters(SymbolTable& table, std::size_t y, std::string_view row, std::size_t line,
                   bool spaced = false);

}  // namespace raystep::app
