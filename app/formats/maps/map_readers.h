#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/maps/map_table.h"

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

// What the readers of text and of source code share.

/// Rows of characters, packed or spaced, or of numbers with blanks between them.
MapTable tableOfRows(const std::vector<std::string_view>& rows, std::size_t firstLine);
/// Whether three different letters of one case, `a` or `A`, follow each other as in a word.
bool hasWord(std::string_view line, char firstLetter);
/// Adds the rows of a program's strings as a table, unless they are words.
void addRowsOfString(FoundTables& found, const std::vector<std::string_view>& rows,
                     std::string name, std::size_t line);
/// Adds each string that runs over several lines, in whatever way its language quotes it.
void addLongStrings(FoundTables& found, std::string_view source);

}  // namespace raystep::app
