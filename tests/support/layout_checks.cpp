#include "support/layout_checks.h"

namespace raystep::app {

std::vector<std::string> layoutFaults(const Figure& figure) {
  std::vector<std::string> faults;
  std::vector<std::pair<std::string, Rect>> seen;
  Rect clip = Rect::at({}, figure.size());
  for (const Shape& shape : figure.shapes()) {
    if (const auto* next = std::get_if<Clip>(&shape)) clip = next->rect;
    if (const auto* box = std::get_if<Box>(&shape);
        box != nullptr && box->fill.alpha == 255 && box->rect.height() > 60) {
      // A panel drawn later hides what is under it.
      std::erase_if(seen,
                    [&](const auto& text) { return box->rect.within(clip).overlaps(text.second); });
    }
    const auto* text = std::get_if<Text>(&shape);
    if (text == nullptr || text->text.empty()) continue;
    const Rect bounds = text->bounds().inset(0.5);
    if (bounds.left < clip.left || bounds.right > clip.right)
      faults.push_back("cut off: " + text->text);
    const Rect outline = bounds.within(clip);
    if (outline.empty()) continue;
    for (const auto& [other, place] : seen) {
      if (place.overlaps(outline)) faults.push_back(text->text + " overlaps " + other);
    }
    seen.emplace_back(text->text, outline);
  }
  return faults;
}

}  // namespace raystep::app
