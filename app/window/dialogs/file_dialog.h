#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "window/dialogs/dialogs.h"

namespace raystep::app {

/// What the dialog lists.
enum class Shelf : std::uint8_t { Folder, Recent, Unsaved, Drives };

struct SaveDialogSpec {
  std::string titleKey;
  std::string extension;
  std::string stem;  ///< The name to offer.
  /// Throws a `UserError`, which the dialog shows.
  std::function<void(const Controller&, const Path&)> write;
};

/// One dialog for opening and for saving. It asks before it replaces a file.
Popup openDialog(const Workspace& workspace, Shelf shelf = Shelf::Folder);
Popup saveDialog(const Workspace& workspace, SaveDialogSpec request);

}  // namespace raystep::app
