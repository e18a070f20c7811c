#pragma once

#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace raystep::app {

/// A zlib stream.
std::string deflated(std::string_view bytes);

/// From a zlib or a gzip stream. Nothing if it is damaged, or unpacks to more than `mostBytes`.
std::optional<std::string> inflated(std::string_view packed, std::size_t mostBytes);

/// Reads files from a ZIP archive in memory.
class ZipReader {
 public:
  explicit ZipReader(std::string_view archive);
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;
  ~ZipReader();

  /// Stops unpacking at `mostBytes`. Nothing if the file is missing or the archive damaged.
  std::optional<std::string> read(const std::string& name, std::size_t mostBytes);

 private:
  std::stringstream archive_;
  void* zip_;
};

/// Makes a ZIP archive in memory.
class ZipWriter {
 public:
  ZipWriter();
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;
  ~ZipWriter();

  /// `name` is in UTF-8.
  void add(const std::string& name, std::string_view bytes);
  std::string finish();

 private:
  std::stringstream archive_;
  void* zip_;
};

}  // namespace raystep::app
