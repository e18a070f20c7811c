#pragma once

#include <string>
#include <vector>

#include "base/system/paths.h"
#include "raystep/axis.h"

namespace raystep::app {

/// Where the open scene came from.
struct Provenance {
  Path file{};
  bool imported = false;  ///< From a map, so Save must ask for a new name.
  bool unsaved = false;   ///< In no file even before any edit, as after a paste.
  std::vector<Cell> doors{};
  std::string checksum{};  ///< Of the file, as it was opened or last saved.

  /// Whether the file is still there, and holds something else.
  bool fileHasChanged() const;
  bool operator==(const Provenance&) const = default;
};

/// Empty unless it is an ordinary file on a disk that can be read.
std::string checksumOfFile(const Path& file);

}  // namespace raystep::app
