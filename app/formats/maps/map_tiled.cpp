#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "base/base64.h"
#include "base/language/text.h"
#include "base/packing.h"
#include "formats/json.h"
#include "formats/maps/map_readers.h"
#include "formats/maps/source_tokens.h"
#include "formats/text_file.h"
#include "raystep/grid.h"

namespace raystep::app {
namespace {

constexpr int deepestGroup = 32;

[[noreturn]] void refuseTiled(const char* key, const std::string& found = {}) {
  throw UserError({key, {{"name", excerpt(found)}}});
}

/// Takes a layer's ids in the order that Tiled writes them.
class LayerFiller {
 public:
  /// `cellsSoFar` holds all layers together to the limit of one grid.
  LayerFiller(std::string name, double width, double height, double& cellsSoFar)
      : table_({.numbers = true, .certain = true}, std::move(name), 0) {
    Grid::checkSize(width, height);
    if ((cellsSoFar += width * height) > 2.0 * limits::maxGridCells)
      throw UserError({"map.tooManyCells", {{"high", limits::maxGridCells}}});
    width_ = static_cast<std::size_t>(width);
    cells_ = width_ * static_cast<std::size_t>(height);
  }

  void add(std::uint32_t id) {
    constexpr std::uint32_t withoutFlips = 0x0FFFFFFF;
    if (filled_ == cells_) refuseTiled("map.layerDamaged", table_.name);
    table_.put(filled_ % width_, filled_ / width_, std::to_string(id & withoutFlips), 0);
    ++filled_;
  }

  void addCsv(std::string_view text) {
    while (!(text = trimmed(text)).empty()) {
      std::uint32_t id = 0;
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
      if (error != std::errc()) refuseTiled("map.layerDamaged", table_.name);
      add(id);
      text = trimmed(text.substr(static_cast<std::size_t>(end - text.data())));
      if (text.starts_with(',')) text.remove_prefix(1);
    }
  }

  void addBase64(std::string text, const std::string& compression) {
    if (!compression.empty() && compression != "zlib" && compression != "gzip")
      refuseTiled("map.layerCompression", compression);
    std::erase_if(text, [](char c) { return isBlank(c) || c == '='; });
    std::replace(text.begin(), text.end(), '+', '-');
    std::replace(text.begin(), text.end(), '/', '_');
    std::string bytes = fromBase64Url(text).value_or("");
    if (!compression.empty()) bytes = inflated(bytes, 4 * cells_).value_or("");
    for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
      const auto byte = [&](std::size_t index) {
        return static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[at + index]))
               << (8 * index);
      };
      add(byte(0) | byte(1) | byte(2) | byte(3));
    }
  }

  MapTable finish(bool visible) && {
    if (filled_ != cells_) refuseTiled("map.layerDamaged", table_.name);
    table_.hidden = !visible;
    return std::move(table_);
  }

 private:
  MapTable table_;
  std::size_t width_;
  std::size_t cells_;
  std::size_t filled_ = 0;
};

void addTmxLayers(FoundTables& found, const pugi::xml_node& parent, double& cells, int depth,
                  bool parentVisible) {
  for (const pugi::xml_node node : parent.children()) {
    const bool visible = parentVisible && node.attribute("visible").as_bool(true);
    if (std::string_view(node.name()) == "group" && depth < deepestGroup)
      addTmxLayers(found, node, cells, depth + 1, visible);
    if (std::string_view(node.name()) != "layer") continue;
    const pugi::xml_node data = node.child("data");
    if (!data.child("chunk").empty()) refuseTiled("map.infinite");
    LayerFiller layer(node.attribute("name").value(), node.attribute("width").as_double(),
                      node.attribute("height").as_double(), cells);
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding == "csv") layer.addCsv(data.child_value());
    if (encoding == "base64")
      layer.addBase64(data.child_value(), data.attribute("compression").value());
    for (const pugi::xml_node tile : data.children("tile"))
      layer.add(tile.attribute("gid").as_uint());
    found.add(std::move(layer).finish(visible));
  }
}

void addJsonLayers(FoundTables& found, const Json& parent, double& cells, int depth,
                   bool parentVisible) {
  for (const Json& node : parent.at("layers")) {
    const bool visible = parentVisible && node.value("visible", true);
    if (node.contains("layers") && depth < deepestGroup)
      addJsonLayers(found, node, cells, depth + 1, visible);
    if (node.contains("chunks")) refuseTiled("map.infinite");
    if (!node.contains("data")) continue;
    LayerFiller layer(node.value("name", ""), node.at("width").get<double>(),
                      node.at("height").get<double>(), cells);
    if (node["data"].is_string()) {
      layer.addBase64(node["data"].get<std::string>(), node.value("compression", ""));
    } else {
      for (const Json& id : node["data"])
        layer.add(id.is_number_unsigned() ? id.get<std::uint32_t>() : 0);
    }
    found.add(std::move(layer).finish(visible));
  }
}

}  // namespace

FoundTables findTiledLayers(std::string_view text) {
  FoundTables found;
  double cells = 0;
  std::string orientation;
  const SourceTokens first(text);
  if (trimmed(text).starts_with('<') && contains(text, "<map")) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok)
      throw UserError({"map.xmlBroken"}, lineAt(text, static_cast<std::size_t>(result.offset)));
    addTmxLayers(found, document.child("map"), cells, 0, true);
    orientation = document.child("map").attribute("orientation").value();
  } else if (contains(text, "onTileMapLoaded") ||
             (first.current() == "{" && contains(text, "\"tilelayer\""))) {
    // The JavaScript export hands the same JSON to a function.
    const std::size_t start = first.current() == "{"
                                  ? first.offset()
                                  : std::min(text.size(), text.find('{', text.find("})(")));
    try {
      const Json root = parseLargeJson(text.substr(start, text.rfind('}') + 1 - start),
                                       2 * std::size_t{limits::maxGridCells});
      addJsonLayers(found, root, cells, 0, true);
      orientation = root.value("orientation", "");
    } catch (const Json::exception&) {
      refuseTiled("map.layerDamaged", "layers");
    }
  }
  if (orientation == "hexagonal" || orientation == "staggered") {
    for (MapTable& table : found.tables) table.notices.push_back({{"map.notSquare"}});
  }
  return found;
}

}  // namespace raystep::app
