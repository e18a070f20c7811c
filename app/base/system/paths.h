#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace raystep::app {

using Path = std::filesystem::path;

Path pathFromUtf8(std::string_view text);

/// Always valid UTF-8, whatever bytes the file system holds.
std::string toUtf8(const Path& path);

/// From the root, with no "." or ".." and no slash at the end.
Path absolutePath(const Path& path);

/// The folders directly under `root` that hold a file of this name. None if it cannot be read.
std::vector<Path> foldersHolding(const Path& root, const Path& file);

/// Whether the path ends in `extension` (".cub"), in either case.
bool hasExtension(const Path& path, std::string_view extension);
inline bool hasHtmlName(const Path& path) {
  return hasExtension(path, ".html") || hasExtension(path, ".htm");
}

}  // namespace raystep::app
