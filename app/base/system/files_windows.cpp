#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>
#include <cerrno>

#include "base/system/files.h"

namespace raystep::app {
namespace {

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

int openFile(const Path& path, int flags, int sharing = _SH_DENYNO) {
  return _wsopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE);
}

/// `errno` is the same for a file in use as for a forbidden one.
bool failedAsInUse(int result) { return result < 0 && _doserrno == ERROR_SHARING_VIOLATION; }

void refuseFolder(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) failWith(std::errc::is_a_directory);
}

void writeWhole(const Path& path, std::string_view bytes) {
  const FileHandle file(checked(openFile(path, _O_WRONLY | _O_CREAT | _O_TRUNC)));
  while (!bytes.empty()) {
    const auto count = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 20));
    bytes.remove_prefix(checked(_write(file.descriptor(), bytes.data(), count)));
  }
  checked(_commit(file.descriptor()));
}

}  // namespace

FileHandle::~FileHandle() {
  if (descriptor_ >= 0) _close(descriptor_);
}

std::string readFile(const Path& path, std::size_t maxBytes) {
  refuseFolder(path);
  const FileHandle file(checked(openFile(path, _O_RDONLY)));
  if (_filelengthi64(file.descriptor()) > static_cast<long long>(maxBytes))
    failWith(std::errc::file_too_large);
  std::string bytes;
  std::array<char, 65536> block{};
  while (const int count = checked(_read(file.descriptor(), block.data(), block.size()))) {
    bytes.append(block.data(), static_cast<std::size_t>(count));
    if (bytes.size() > maxBytes) failWith(std::errc::file_too_large);  // A pipe has no size.
  }
  return bytes;
}

void writeFileAtomically(const Path& path, std::string_view bytes) {
  refuseFolder(path);
  const Path temporary =
      path.parent_path() / (".raystep-" + std::to_string(GetCurrentProcessId()) + ".tmp");
  try {
    writeWhole(temporary, bytes);
    std::filesystem::rename(temporary, path);
  } catch (const std::system_error&) {
    DeleteFileW(temporary.c_str());
    throw;
  }
}

void renameFile(const Path& from, const Path& to) { std::filesystem::rename(from, to); }

void removeFolder(const Path& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

bool isLocked(const Path& path) {
  const int descriptor = openFile(path, _O_RDONLY);
  const FileHandle closer(descriptor);
  return failedAsInUse(descriptor);
}

std::optional<FileHandle> tryLock(const Path& path) {
  const int descriptor = openFile(path, _O_RDWR | _O_CREAT, _SH_DENYRW);
  if (failedAsInUse(descriptor)) return std::nullopt;
  return FileHandle(checked(descriptor));
}

}  // namespace raystep::app
