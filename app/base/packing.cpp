#include "base/packing.h"

#include <unzip.h>
#include <zip.h>
#include <zlib.h>
#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

namespace raystep::app {
namespace {

const Bytef* asZlibBytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::stringbuf& bufferAt(voidpf stream) {
  return *static_cast<std::stringstream*>(stream)->rdbuf();
}

/// minizip's file calls, on a stream that is either read or written.
template <bool reads>
zlib_filefunc_def callsOn(std::stringstream& archive) {
  static constexpr auto side = reads ? std::ios::in : std::ios::out;
  return {[](voidpf opaque, const char* /*name*/, int /*mode*/) { return opaque; },
          [](voidpf /*opaque*/, voidpf stream, void* bytes, uLong size) {
            return static_cast<uLong>(bufferAt(stream).sgetn(static_cast<char*>(bytes),
                                                             static_cast<std::streamsize>(size)));
          },
          [](voidpf /*opaque*/, voidpf stream, const void* bytes, uLong size) {
            return static_cast<uLong>(bufferAt(stream).sputn(static_cast<const char*>(bytes),
                                                             static_cast<std::streamsize>(size)));
          },
          [](voidpf /*opaque*/, voidpf stream) {
            return static_cast<long>(bufferAt(stream).pubseekoff(0, std::ios::cur, side));
          },
          [](voidpf /*opaque*/, voidpf stream, uLong offset, int origin) {
            const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                              : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                                 : std::ios::end;
            const std::streamoff place =
                bufferAt(stream).pubseekoff(static_cast<std::streamoff>(offset), from, side);
            return place < 0 ? -1L : 0L;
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

ZipReader::ZipReader(std::string_view archive) : archive_(std::string(archive)) {
  zlib_filefunc_def calls = callsOn<true>(archive_);
  zip_ = unzOpen2("", &calls);
}

ZipReader::~ZipReader() {
  if (zip_ != nullptr) unzClose(zip_);
}

std::optional<std::string> ZipReader::read(const std::string& name, std::size_t mostBytes) {
  constexpr int inEitherCase = 2;
  if (zip_ == nullptr || unzLocateFile(zip_, name.c_str(), inEitherCase) != UNZ_OK ||
      unzOpenCurrentFile(zip_) != UNZ_OK)
    return std::nullopt;
  std::string bytes;
  std::array<char, 16384> block{};
  int count = 1;
  while (count > 0 && bytes.size() < mostBytes) {
    count =
        unzReadCurrentFile(zip_, block.data(),
                           static_cast<unsigned>(std::min(block.size(), mostBytes - bytes.size())));
    bytes.append(block.data(), static_cast<std::size_t>(std::max(count, 0)));
  }
  // Closing a file that was read to its end checks its checksum.
  if (unzCloseCurrentFile(zip_) != UNZ_OK || count < 0) return std::nullopt;
  return bytes;
}

ZipWriter::ZipWriter() {
  zlib_filefunc_def calls = callsOn<false>(archive_);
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
