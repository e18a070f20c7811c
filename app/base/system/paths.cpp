#include "base/system/paths.h"

#include <utf8.h>

#include <algorithm>

namespace raystep::app {

Path pathFromUtf8(std::string_view text) { return {std::u8string(text.begin(), text.end())}; }

std::string toUtf8(const Path& path) {
  const std::u8string text = path.u8string();
  return utf8::replace_invalid(std::string(text.begin(), text.end()));
}

Path absolutePath(const Path& path) {
  std::error_code ignored;
  const Path whole = std::filesystem::absolute(path, ignored);
  const Path folder = std::filesystem::weakly_canonical(whole.parent_path(), ignored);
  const Path tidy = (folder.empty() ? whole : folder / whole.filename()).lexically_normal();
  return tidy.has_filename() ? tidy : tidy.parent_path();
}

std::vector<Path> foldersHolding(const Path& root, const Path& file) {
  std::vector<Path> folders;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(root, error), end; !error && entry != end;
       entry.increment(error)) {
    if (std::error_code ignored; std::filesystem::exists(entry->path() / file, ignored))
      folders.push_back(entry->path());
  }
  return folders;
}

bool hasExtension(const Path& path, std::string_view extension) {
  const std::string ending = toUtf8(path.extension());
  // ASCII only: a Turkish locale would turn I into a dotless letter.
  const auto matches = [](char any, char lower) {
    return any == lower || (any >= 'A' && any <= 'Z' && any - 'A' + 'a' == lower);
  };
  return std::equal(ending.begin(), ending.end(), extension.begin(), extension.end(), matches);
}

}  // namespace raystep::app
