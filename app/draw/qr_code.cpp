#include "draw/qr_code.h"

#include <qrcodegen.hpp>

namespace raystep::app {

std::shared_ptr<const Image> qrCodeOf(const std::string& text) {
  constexpr int margin = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  const int side = code.getSize() + 2 * margin;
  Image image = Image::of({side, side});
  auto pixel = image.pixels.begin();
  for (int y = -margin; y < side - margin; ++y) {
    for (int x = -margin; x < side - margin; ++x)
      *pixel++ = pixelOf(code.getModule(x, y) ? Color{0, 0, 0, 255} : Color{255, 255, 255, 255});
  }
  return std::make_shared<Image>(std::move(image));
}

}  // namespace raystep::app
