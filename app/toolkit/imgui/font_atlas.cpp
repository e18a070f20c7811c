#include "toolkit/imgui/font_atlas.h"

#include <imgui.h>
#include <utf8.h>

#include <array>
#include <cstring>

#include "toolkit/imgui/imgui_version.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostAtlasCharacters = 600;

const std::array bakedStyles{styles::small,       styles::small.bold(), styles::body,
                             styles::body.bold(), styles::large,        styles::large.bold(),
                             styles::title,       styles::code};

}  // namespace

bool FontAtlas::update(double scale) {
  if (scale == scale_ && !stale_) return false;
  scale_ = scale;
  stale_ = false;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  ranges_.clear();
  for (const char32_t character : characters_)
    ranges_.insert(ranges_.end(), 2, static_cast<unsigned short>(character));
  ranges_.push_back(0);

  entries_.clear();
  const auto add = [&](TextStyle style, bool fillsGaps) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale < 2 ? 2 : 1;
    config.MergeMode = fillsGaps;
    const std::string_view file = fontFile(style.face);
    return atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                      heightOf(style), &config, ranges_.data());
  };
  for (const TextStyle style : bakedStyles) {
    entries_.push_back({style, add(style, false)});
    if (!style.isMono()) add({Face::Mono, style.size}, true);
  }
  buildFontAtlas();
  return true;
}

ImFont* FontAtlas::fontFor(TextStyle style) const {
  const Entry* best = &entries_.front();
  const auto distance = [style](const Entry& entry) {
    // Shrinking a font blurs it less than enlarging one.
    const double larger = entry.style.size - style.size;
    return (entry.style.face == style.face ? 0 : 1000) + (larger >= 0 ? larger : -4 * larger);
  };
  for (const Entry& entry : entries_) {
    if (distance(entry) < distance(*best)) best = &entry;
  }
  return best->font;
}

float FontAtlas::heightOf(TextStyle style) const {
  return static_cast<float>(style.size * scale_ * fontHeight(style.face));
}

void FontAtlas::need(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    const char32_t character = utf8::unchecked::next(at);
    if (character < 0x80 || character > 0xffff || characters_.size() >= mostAtlasCharacters)
      continue;
    if (characters_.find(character) != std::u32string::npos) continue;
    characters_ += character;
    stale_ = true;
  }
}

}  // namespace raystep::app
