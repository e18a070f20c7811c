#include "workspace/stored/provenance.h"

#include <filesystem>
#include <system_error>

#include "base/checksum.h"
#include "base/error.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

/// A pipe is not: reading it again could wait for ever.
bool isOnDisk(const Path& file) {
  std::error_code ignored;
  return file.is_absolute() && std::filesystem::is_regular_file(file, ignored);
}

}  // namespace

bool Provenance::fileHasChanged() const {
  return isOnDisk(file) && checksumOfFile(file) != checksum;
}

std::string checksumOfFile(const Path& file) {
  std::string checksum;
  if (isOnDisk(file)) failureOf([&] { checksum = checksumOf(loadBytes(file)); });
  return checksum;
}

}  // namespace raystep::app
