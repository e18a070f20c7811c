#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "base/system/paths.h"

namespace raystep::app {

[[noreturn]] inline void failWith(std::errc code) {
  throw std::system_error(std::make_error_code(code));
}

/// The whole file. Throws `std::system_error`, with `file_too_large` past `maxBytes`.
std::string readFile(const Path& path, std::size_t maxBytes);

/// Replaces the file whole or leaves it as it was. Throws `std::system_error`.
void writeFileAtomically(const Path& path, std::string_view bytes);

/// Throws `std::system_error`.
void renameFile(const Path& from, const Path& to);

/// An open file, closed on destruction.
class FileHandle {
 public:
  explicit FileHandle(int descriptor) : descriptor_(descriptor) {}
  FileHandle(FileHandle&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileHandle& operator=(FileHandle&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~FileHandle();

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

/// Creates and locks the file until the handle goes or the process dies. Nothing if it is held
/// already. Throws `std::system_error` if it cannot be created.
std::optional<FileHandle> tryLock(const Path& path);
bool isLocked(const Path& path);

/// Removes a folder of Raystep's own with all that is in it, as far as it can.
void removeFolder(const Path& path);

}  // namespace raystep::app
