#pragma once

#include <optional>

#include "base/system/files.h"
#include "formats/document.h"

namespace raystep::app {

/// A draft's scene file. A large grid takes too long to write every second, so the cells that have
/// been painted since it was written stand in a small file beside it.
class DraftScene {
 public:
  /// Both throw a `UserError`.
  static Document read(const Path& folder);
  void write(const Path& folder, const Document& document);

 private:
  std::optional<Document> written_;  ///< Only of a large grid.
};
}  // namespace raystep::app
