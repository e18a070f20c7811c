#include "formats/appearance/picture_file.h"

#include <stb_image.h>
#include <memory>

#include "formats/appearance/appearance.h"

namespace raystep::app {

Image readPngOrBmp(std::string_view bytes, Transparency transparency) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  Cell size;
  int channels = 0;
  if (stbi_info_from_memory(data, length, &size.x, &size.y, &channels) == 0)
    throw UserError({"picture.damaged"});
  // A BMP that runs from the top has a negative height.
  checkPictureSize(size.x, std::abs(static_cast<long long>(size.y)));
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
