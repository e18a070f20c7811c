#include "formats/appearance/picture_file.h"

#include <stb_image.h>
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <string>

#include "formats/appearance/appearance.h"

namespace raystep::app {
namespace {

/// stb unpacks all of a PNG's data before it compares that with the picture's size, so the data is
/// first tried in a buffer that cannot grow. zlib would refuse checksums that stb lets pass.
bool pngDataFits(std::string_view png, std::size_t mostBytes) {
  constexpr std::size_t signatureBytes = 8;
  constexpr std::size_t chunkFrameBytes = 12;  // Its length, type and checksum.
  std::string packed;
  bool hasZlibHeader = true;
  png.remove_prefix(signatureBytes);
  while (png.size() >= chunkFrameBytes && png.substr(4, 4) != "IEND") {
    std::size_t length = 0;
    for (const char byte : png.substr(0, 4))
      length = length << 8 | static_cast<unsigned char>(byte);
    if (length > png.size() - chunkFrameBytes) return false;
    if (png.substr(4, 4) == "IDAT") packed += png.substr(8, length);
    if (png.substr(4, 4) == "CgBI") hasZlibHeader = false;  // Apple's variant.
    png.remove_prefix(chunkFrameBytes + length);
  }
  if (!png.substr(std::min<std::size_t>(4, png.size())).starts_with("IEND")) return false;
  std::string unpacked(mostBytes, '\0');
  const auto decode = hasZlibHeader ? stbi_zlib_decode_buffer : stbi_zlib_decode_noheader_buffer;
  return decode(unpacked.data(), static_cast<int>(mostBytes), packed.data(),
                static_cast<int>(packed.size())) >= 0;
}

/// Interlacing gives a row up to two filter bytes, and some writers pad the data.
std::size_t mostPngDataBytes(Cell size, int bytesPerPixel) {
  constexpr std::size_t padding = 1 << 20;
  return (static_cast<std::size_t>(size.x) * static_cast<std::size_t>(bytesPerPixel) + 2) *
             static_cast<std::size_t>(size.y) +
         padding;
}

}  // namespace

Image readPngOrBmp(std::string_view bytes, Transparency transparency) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  Cell size;
  int channels = 0;
  if (stbi_info_from_memory(data, length, &size.x, &size.y, &channels) == 0)
    throw UserError({"picture.damaged"});
  // A BMP that runs from the top has a negative height.
  checkPictureSize(size.x, std::abs(static_cast<long long>(size.y)));
  if (bytes.starts_with("\x89PNG")) {
    const int bytesPerChannel = stbi_is_16_bit_from_memory(data, length) != 0 ? 2 : 1;
    if (!pngDataFits(bytes, mostPngDataBytes(size, channels * bytesPerChannel)))
      throw UserError({"picture.damaged"});
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
      stbi_load_from_memory(data, length, &size.x, &size.y, &channels, 4), stbi_image_free);
  if (!rgba) throw UserError({"picture.damaged"});
  Image image = Image::of(size);
  const stbi_uc* next = rgba.get();
  for (Pixel& pixel : image.pixels) {
    const bool isClear = transparency == Transparency::Kept && next[3] < 128;
    pixel = isClear ? transparentPixel : pixelOf({next[0], next[1], next[2]});
    next += 4;
  }
  return image;
}

void checkPictureSize(long long width, long long height) {
  if (width < 1 || height < 1) throw UserError({"picture.damaged"});
  if (width <= maxPictureSide && height <= maxPictureSide) return;
  throw UserError(
      {"picture.tooLarge", {{"width", width}, {"height", height}, {"high", maxPictureSide}}});
}

bool isPngOrBmp(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") ||
         (bytes.starts_with("BM") && bytes.size() > 26 && bytes[9] == '\0');
}

Image readPicture(std::string_view bytes) {
  if (isPngOrBmp(bytes)) return readPngOrBmp(bytes, Transparency::Ignored);
  const std::string_view head = bytes.substr(0, 4096);
  if (!contains(head, "XPM") && !contains(head, "char")) throw UserError({"picture.unknownForm"});
  return readXpm(bytes);
}

}  // namespace raystep::app
