#include "base/packing.h"

#include <zip.h>
#include <zlib.h>
#include <array>
#include <memory>
#include <new>
#include <utility>

namespace raystep::app {
namespace {

const Bytef* asZlibBytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::stringstream& streamAt(voidpf stream) { return *static_cast<std::stringstream*>(stream); }

/// minizip's file calls, on a stream.
zlib_filefunc_def callsOn(std::stringstream& archive) {
  return {
      [](voidpf opaque, const char* /*name*/, int /*mode*/) { return opaque; },
      [](voidpf /*opaque*/, voidpf /*stream*/, void* /*bytes*/, uLong /*size*/) {
        return uLong{0};
      },
      [](voidpf /*opaque*/, voidpf stream, const void* bytes, uLong size) {
        return streamAt(stream).write(static_cast<const char*>(bytes),
                                      static_cast<std::streamsize>(size))
                   ? size
                   : 0;
      },
      [](voidpf /*opaque*/, voidpf stream) { return static_cast<long>(streamAt(stream).tellp()); },
      [](voidpf /*opaque*/, voidpf stream, uLong offset, int origin) {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                             : std::ios::end;
        return streamAt(stream).seekp(static_cast<std::streamoff>(offset), from) ? 0L : -1L;
      },
      [](voidpf /*opaque*/, voidpf /*stream*/) { return 0; },
      [](voidpf /*opaque*/, voidpf /*stream*/) { return 0; },
      &archive};
}

/// In memory, nothing else can go wrong.
void requireMemory(bool done) {
  if (!done) throw std::bad_alloc();
}

}  // namespace

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(static_cast<uLong>(bytes.size()));
  std::string packed(size, '\0');
  requireMemory(compress2(reinterpret_cast<Bytef*>(packed.data()), &size, asZlibBytes(bytes),
                          static_cast<uLong>(bytes.size()), Z_BEST_COMPRESSION) == Z_OK);
  packed.resize(size);
  return packed;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t mostBytes) {
  constexpr int eitherHeader = 32;
  z_stream stream{};
  requireMemory(inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK);
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = const_cast<Bytef*>(asZlibBytes(packed));  // zlib only reads it.
  stream.avail_in = static_cast<uInt>(packed.size());
  std::string bytes;
  std::array<char, 16384> block{};
  int status = Z_OK;
  while (status == Z_OK && bytes.size() <= mostBytes) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(block.data(), block.size() - stream.avail_out);
  }
  if (status != Z_STREAM_END || stream.avail_in > 0 || bytes.size() > mostBytes)
    return std::nullopt;
  return bytes;
}

ZipWriter::ZipWriter() {
  zlib_filefunc_def calls = callsOn(archive_);
  zip_ = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &calls);
  requireMemory(zip_ != nullptr);
}

ZipWriter::~ZipWriter() {
  if (zip_ != nullptr) zipClose(zip_, nullptr);
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
  constexpr uLong namesInUtf8 = 1 << 11;
  constexpr uLong madeOnUnix = 3 << 8;
  constexpr int memoryLevel = 8;
  zip_fileinfo info{};
  info.tmz_date = {0, 0, 0, 1, 0, 1980};  // The same input gives the same bytes.
  info.external_fa = 0100644UL << 16;
  requireMemory(
      zipOpenNewFileInZip4(zip_, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                           Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY,
                           nullptr, 0, madeOnUnix, namesInUtf8) == ZIP_OK &&
      zipWriteInFileInZip(zip_, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
      zipCloseFileInZip(zip_) == ZIP_OK);
}

std::string ZipWriter::finish() {
  requireMemory(zipClose(std::exchange(zip_, nullptr), nullptr) == ZIP_OK);
  return archive_.str();
}

}  // namespace raystep::app
