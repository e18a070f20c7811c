#include <emscripten/val.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/error.h"
#include "base/system/files.h"
#include "base/system/stored_files.h"
#include "base/system/user.h"

namespace raystep::app {
namespace {

using emscripten::val;

/// The `StoredFiles` of stored_files.js.
val storedFiles() { return val::module_property("files"); }

void checkStored(const std::string& outcome) {
  if (outcome == "full") throw UserError({"file.browserFull"});
  if (outcome == "denied") throw UserError({"file.browserBlocked"});
}

void addStandIn(const Path& path) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  ::close(::open(path.c_str(), O_WRONLY | O_CREAT, 0666));
}

}  // namespace

FileHandle::~FileHandle() {
  if (descriptor_ >= 0) storedFiles().call<void>("unlock", descriptor_);
}

void listStoredFiles() {
  std::error_code ignored;
  std::filesystem::remove_all(currentUser().home, ignored);
  for (const auto& path : emscripten::vecFromJSArray<std::string>(storedFiles().call<val>("list")))
    addStandIn(path);
}

std::string readFile(const Path& path, std::size_t maxBytes) {
  const val text = storedFiles().call<val>("read", path.string());
  if (text.isNull()) failWith(std::errc::no_such_file_or_directory);
  auto bytes = text.as<std::string>();
  if (bytes.size() > maxBytes) failWith(std::errc::file_too_large);
  return bytes;
}

void writeFileAtomically(const Path& path, std::string_view bytes) {
  checkStored(storedFiles().call<std::string>("write", path.string(), std::string(bytes)));
  addStandIn(path);
}

void renameFile(const Path& from, const Path& to) {
  checkStored(storedFiles().call<std::string>("rename", from.string(), to.string()));
  listStoredFiles();
}

void removeFolder(const Path& path) {
  storedFiles().call<void>("removeFolder", path.string());
  listStoredFiles();
}

bool isLocked(const Path& path) { return storedFiles().call<bool>("isLocked", path.string()); }

std::optional<FileHandle> tryLock(const Path& path) {
  if (isLocked(path)) return std::nullopt;
  const val handle = storedFiles().call<val>("lock", path.string());
  if (handle.isString()) checkStored(handle.as<std::string>());
  return FileHandle(handle.as<int>());
}

}  // namespace raystep::app
