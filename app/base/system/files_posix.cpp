#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/system/files.h"

namespace raystep::app {
namespace {

template <typename Result>
Result checked(Result result) {
  if (result >= 0) return result;
  // Not every system has EDQUOT, and to the user it is a full disk.
  throw std::system_error(errno == EDQUOT ? ENOSPC : errno, std::generic_category());
}

void writeAll(const FileHandle& file, std::string_view bytes) {
  while (!bytes.empty())
    bytes.remove_prefix(
        static_cast<std::size_t>(checked(::write(file.descriptor(), bytes.data(), bytes.size()))));
}

}  // namespace

FileHandle::~FileHandle() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::string readFile(const Path& path, std::size_t maxBytes) {
  const FileHandle file(checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC)));
  struct stat status {};
  checked(::fstat(file.descriptor(), &status));
  if (static_cast<std::uintmax_t>(status.st_size) > maxBytes) failWith(std::errc::file_too_large);

  std::string bytes;
  bytes.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 65536> block{};
  while (const auto count = checked(::read(file.descriptor(), block.data(), block.size()))) {
    bytes.append(block.data(), static_cast<std::size_t>(count));
    if (bytes.size() > maxBytes) failWith(std::errc::file_too_large);  // A pipe has no size.
  }
  return bytes;
}

void writeFileAtomically(const Path& path, std::string_view bytes) {
  struct stat old {};
  const bool replacing = ::stat(path.c_str(), &old) == 0;
  if (replacing && S_ISDIR(old.st_mode)) failWith(std::errc::is_a_directory);
  if (replacing && !S_ISREG(old.st_mode)) failWith(std::errc::not_supported);
  if (replacing) checked(::access(path.c_str(), W_OK));  // A rename would ignore "read-only".

  // Through a link, the file that it points to is the one to replace.
  const Path target = replacing ? std::filesystem::canonical(path) : path;
  const Path temporary = target.parent_path() / (".raystep-" + std::to_string(::getpid()) + ".tmp");
  ::unlink(temporary.c_str());
  const FileHandle file(
      checked(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)));
  try {
    if (replacing) ::fchmod(file.descriptor(), old.st_mode);  // A USB stick may have no modes.
    writeAll(file, bytes);
    checked(::fsync(file.descriptor()));
    checked(::rename(temporary.c_str(), target.c_str()));
  } catch (const std::system_error&) {
    ::unlink(temporary.c_str());
    throw;
  }
}

void renameFile(const Path& from, const Path& to) { std::filesystem::rename(from, to); }

void removeFolder(const Path& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

bool isLocked(const Path& path) {
  const FileHandle file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return ::flock(file.descriptor(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::optional<FileHandle> tryLock(const Path& path) {
  FileHandle file(checked(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)));
  if (::flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return {};
  return file;
}

}  // namespace raystep::app
