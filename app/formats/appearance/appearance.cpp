#include "formats/appearance/appearance.h"

#include <algorithm>

#include "base/checksum.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/appearance/picture_file.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

/// In the order of `WallFace`.
constexpr std::array<std::string_view, 4> faceKeys{"NO", "SO", "WE", "EA"};
constexpr std::size_t mostHeaderLinesRead = 200;
constexpr std::size_t longestPictureName = 1024;
constexpr int mostFoldersUp = 4;

std::optional<Color> colorIn(std::string_view text) {
  const std::vector<std::string_view> parts = split(text.substr(0, 64), ',');
  Color color{0, 0, 0, 255};
  if (parts.size() != 3) return std::nullopt;
  std::size_t index = 0;
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) {
    const std::optional<int> value = parseWhole(trimmed(parts[index++]), 0, 255);
    if (!value) return std::nullopt;
    *channel = static_cast<std::uint8_t>(*value);
  }
  return color;
}

Path pathOf(const WallPicture& wall) {
  std::string name = wall.name;
  std::replace(name.begin(), name.end(), '\\', '/');
  return pathFromUtf8(name);
}

std::optional<Path> locate(const WallPicture& wall, const Path& map) {
  std::vector<Path> places{wall.file};
  if (map.is_absolute()) {
    Path folder = map.parent_path();
    for (int up = 0; up <= mostFoldersUp; ++up, folder = folder.parent_path())
      places.push_back(folder / pathOf(wall).relative_path());
    places.push_back(map.parent_path() / pathOf(wall).filename());
    if (pathOf(wall).has_root_directory() && !pathOf(wall).has_root_name())
      places.push_back(pathOf(wall));
  }
  for (const Path& place : places) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(place, ignored)) return place;
  }
  return std::nullopt;
}

}  // namespace

bool MapAppearance::hasPictures() const {
  return anyWhere(walls, [](const WallPicture& wall) { return wall.image != nullptr; });
}

Notices MapAppearance::faults() const {
  Notices notices;
  std::vector<std::string> told;
  std::vector<std::string> missing;
  for (const WallPicture& wall : walls) {
    if (wall.name.empty() || wall.image || wall.isAwaited() || contains(told, wall.name)) continue;
    told.push_back(wall.name);
    if (wall.fault) notices.push_back({*wall.fault, 0, excerpt(wall.name, 80)});
    if (!wall.fault) missing.push_back(excerpt(toUtf8(pathOf(wall).filename())));
  }
  if (!notices.empty()) notices.push_back({{"picture.replaced"}});
  if (!missing.empty())
    notices.push_back({{"picture.missing", {{"names", joined(missing, ", ")}}}});
  for (Notice& notice : notices) notice.message.code = MessageCode::PictureProblem;
  return notices;
}

MapAppearance readAppearance(std::string_view text) {
  MapAppearance appearance;
  LineReader lines(text);
  for (auto line = lines.next(); line && lines.number() <= mostHeaderLinesRead;
       line = lines.next()) {
    const std::string_view content = trimmed(*line);
    const std::string_view key = content.substr(0, content.find_first_of(" \t"));
    const std::string_view value = trimmed(content.substr(key.size()));
    if (key == "F") appearance.floor = colorIn(value);
    if (key == "C") appearance.ceiling = colorIn(value);
    const auto* face = std::find(faceKeys.begin(), faceKeys.end(), key);
    if (face != faceKeys.end() && !value.empty())
      appearance.walls.at(face - faceKeys.begin()).name = excerpt(value, longestPictureName);
  }
  return appearance;
}

void findPictures(MapAppearance& appearance, const Path& map) {
  for (WallPicture& wall : appearance.walls) {
    const std::optional<Path> file =
        wall.name.empty() || wall.image || wall.fault ? std::nullopt : locate(wall, map);
    if (!file) continue;
    WallPicture found{wall.name, absolutePath(*file)};
    if (const auto failure = failureOf(
            [&] { found.image = std::make_shared<Image>(readPicture(loadBytes(*file))); }))
      found.fault = failure->message;
    for (WallPicture& same : appearance.walls) {
      if (same.name == found.name) same = found;
    }
  }
}

void addPicture(MapAppearance& appearance, const Path& name, std::string_view bytes) {
  std::shared_ptr<const Image> image;
  for (WallPicture& wall : appearance.walls) {
    // By its stem, so that a PNG can stand in for an XPM.
    if (wall.name.empty() || pathOf(wall).stem() != name.stem()) continue;
    if (!image) image = std::make_shared<Image>(readPicture(bytes));
    wall = name.is_absolute() ? WallPicture{wall.name, name, image}
                              : WallPicture{wall.name, {}, image, {}, checksumOf(bytes)};
  }
  if (!image) throw UserError({"picture.notNamed", {}, MessageCode::PictureNotNamed});
}

void restorePicture(MapAppearance& appearance, const std::string& checksum,
                    std::string_view bytes) {
  std::shared_ptr<const Image> image;
  // An unreadable picture counts as missing, and `faults` reports it so.
  failureOf([&] { image = std::make_shared<Image>(readPicture(bytes)); });
  for (WallPicture& wall : appearance.walls) {
    if (!wall.isAwaited() || wall.checksum != checksum) continue;
    wall.image = image;
    if (!image) wall.checksum.clear();
  }
}

bool namesPicture(const Path& name) {
  return hasExtension(name, ".png") || hasExtension(name, ".xpm") || hasExtension(name, ".xpm42");
}

}  // namespace raystep::app
