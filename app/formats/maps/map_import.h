#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "formats/document.h"
#include "formats/maps/wall_rule.h"

namespace raystep::app {

/// How a map's file was read, and how else it could be.
struct MapImport {
  std::shared_ptr<const std::vector<MapTable>> tables;
  std::size_t chosen;
  TableReading reading;
  Overrides overrides;
  bool wasOpen;  ///< There were other tables or a guess, and nobody had said.

  const MapTable& table() const { return (*tables)[chosen]; }
};

/// Picks the table and its walls. Nothing if none looks like a map. Throws a `UserError`.
std::optional<LoadedFile> chooseMap(FoundTables found, const Overrides& overrides);

/// The same file, read otherwise. Throws a `UserError`.
LoadedFile chooseAgain(const MapImport& choice, const Overrides& overrides);

/// "2: walls (7 × 5)"
std::string labelOf(const MapImport& choice, std::size_t table);

}  // namespace raystep::app
