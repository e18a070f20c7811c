#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "window/dialogs/grid_preview.h"
#include "workspace/workspace.h"

namespace raystep::app {

/// A line of the file dialog.
struct FolderEntry {
  enum class Kind : std::uint8_t { Folder, File, Draft };
  Kind kind;
  Path path;
  std::string name;
  Message detail{};  ///< No key: nothing.
  bool ticked = false;
  std::optional<std::optional<GridPreview>> preview{};  ///< Of a draft, once it has been in sight.
};

/// Folders first, then the files that end in `extension`; with none, those Raystep can open.
/// Throws a `UserError`.
std::vector<FolderEntry> listFolder(const Path& folder, std::string_view extension);

std::vector<FolderEntry> listRecent(const Settings& settings);
std::vector<FolderEntry> listUnsaved(const Workspace& workspace);
std::vector<FolderEntry> listDrives(const UserEnvironment& user);

}  // namespace raystep::app
