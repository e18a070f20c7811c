#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace raystep::app {

using Path = std::filesystem::path;

Path pathFromUtf8(std::string_view text);

/// Always valid UTF-8, whatever bytes the file system holds.
std::string toUtf8(const Path& path);

/// From the root, with no "." or ".." and no slash at the end.
Path absolutePath(const Path& path);

/// Whether the path ends in `extension` (".cub"), in either case.
bool hasExtension(const Path& path, std::string_view extension);

}  // namespace raystep::app
