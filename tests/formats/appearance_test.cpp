#include <gtest/gtest.h>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "base/packing.h"
#include "draw/output/png.h"
#include "formats/appearance/picture_file.h"
#include "formats/load.h"
#include "support/sandbox.h"

namespace raystep::app {
namespace {

constexpr const char* smallXpm = R"(/* XPM */
static char *wall[] = {
/* columns rows colors "chars-per-pixel" */
"3 2 5 2 ",
"   c None",
".. c FF8000",
"c  s edge m white c Dark Slate Gray",
"// c #ffff00000000",
"ab c gray50",
/* pixels */
"  ..c ",
"//abab"
};)";

std::string faultOfPicture(const std::string& bytes) {
  return failureOf([&] { readPicture(bytes); }).value_or(Notice()).message.key;
}

std::string bigEndian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// Its checksum is left as zero, since stb reads none.
std::string pngChunk(const char* type, const std::string& data) {
  return bigEndian(data.size()) + type + data + bigEndian(0);
}

struct PngLayout {
  std::size_t side = 8;
  char colorType = 0;
  std::size_t channels = 1;
  std::size_t depth = 8;
  bool interlaced = false;

  /// Unfiltered rows with every bit set, which is white.
  std::string whiteRows() const {
    // The first column and row of each pass, and its steps.
    using Passes = std::vector<std::array<std::size_t, 4>>;
    const Passes adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                       {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string rows;
    for (const auto& [left, top, stepX, stepY] : interlaced ? adam7 : Passes{{0, 0, 1, 1}}) {
      const std::size_t width = (side - left + stepX - 1) / stepX;
      for (std::size_t y = top; y < side && width > 0; y += stepY)
        rows.append(1, '\0').append((width * channels * depth + 7) / 8, '\xFF');
    }
    return rows;
  }

  /// The data is cut into two chunks.
  std::string fileWith(const std::string& packed, const std::string& firstChunk = {}) const {
    const std::string form{static_cast<char>(depth), colorType, 0, 0,
                           static_cast<char>(interlaced)};
    return "\x89PNG\r\n\x1A\n" + firstChunk +
           pngChunk("IHDR", bigEndian(side) + bigEndian(side) + form) +
           pngChunk("PLTE", std::string(768, '\xFF')) + pngChunk("IDAT", packed.substr(0, 5)) +
           pngChunk("IDAT", packed.substr(5)) + pngChunk("IEND", "");
  }
};

}  // namespace

TEST(Pictures, ReadXpmAsEditorsWriteIt) {
  const Image image{{3, 2},
                    {pixelOf({0, 0, 0}), pixelOf({255, 128, 0}), pixelOf({47, 79, 79}),
                     pixelOf({255, 0, 0}), pixelOf({127, 127, 127}), pixelOf({127, 127, 127})}};
  EXPECT_EQ(readPicture(smallXpm), image);
  EXPECT_EQ(readPicture(toPng(image)), image);
  EXPECT_EQ(readPicture("!XPM42\r\n2 1 2 1 c\r\n. #102030FF\r\nx #00000000\r\n.x\r\n"),
            (Image{{2, 1}, {pixelOf({16, 32, 48}), pixelOf({})}}));
}

TEST(Pictures, AreRefusedWithTheCause) {
  const std::string whole = smallXpm;
  for (std::size_t length = 10; length < whole.size() - 3; ++length)
    ASSERT_EQ(faultOfPicture(whole.substr(0, length)), "picture.damaged") << length;
  EXPECT_EQ(faultOfPicture(toPng(Image::of({9, 9})).substr(0, 40)), "picture.damaged");
  EXPECT_EQ(faultOfPicture(toPng(Image::of({4097, 1}))), "picture.tooLarge");
  EXPECT_EQ(faultOfPicture("/* XPM */ \"99999 99999 1 1\""), "picture.tooLarge");
  EXPECT_EQ(faultOfPicture("/* XPM */ \"1 1 1 1\" \". c plaid\" \".\""), "picture.unknownColor");
  EXPECT_EQ(faultOfPicture("GIF89a"), "picture.unknownForm");
}

TEST(Pictures, ReadPngOfEveryColourTypeDepthAndInterlacing) {
  std::vector<PngLayout> layouts;
  for (const std::size_t depth : {1U, 2U, 4U, 8U, 16U}) {
    layouts.push_back({0, 0, 1, depth});
    if (depth <= 8) layouts.push_back({0, 3, 1, depth});
    if (depth >= 8)
      layouts.insert(layouts.end(), {{0, 2, 3, depth}, {0, 4, 2, depth}, {0, 6, 4, depth}});
  }
  for (PngLayout layout : layouts) {
    // The large one is past the room that is left for padding.
    for (const auto& [side, interlaced] :
         {std::pair(1U, true), {13U, false}, {13U, true}, {1101U, true}}) {
      layout.side = side;
      layout.interlaced = interlaced;
      const Image image = readPicture(layout.fileWith(deflated(layout.whiteRows())));
      EXPECT_EQ(image.pixels.size(), layout.side * layout.side);
      EXPECT_EQ(image.pixels.back(), pixelOf({255, 255, 255}));
    }
  }
}

TEST(Pictures, RefusePngThatUnpacksToFarMoreThanItsPixels) {
  const PngLayout layout;
  for (const std::size_t padding : {1000U, 2'000'000U}) {
    const std::string packed = deflated(layout.whiteRows() + std::string(padding, '\0'));
    const std::string fault = padding == 1000 ? "" : "picture.damaged";
    EXPECT_EQ(faultOfPicture(layout.fileWith(packed)), fault);
    EXPECT_EQ(faultOfPicture(layout.fileWith(packed.substr(2), pngChunk("CgBI", "1234"))), fault);
  }
}

TEST(MapAppearance, FindsPicturesFromTheGamesFolderAndSaysWhichItCouldNotUse) {
  const Sandbox box;
  box.write("game/art/kuzey ı.xpm", smallXpm);
  box.write("game/art/south.xpm", "/* XPM */");
  const std::string map =
      box.write("game/maps/valid/a.cub",
                "NO ./art/kuzey ı.xpm \r\nSO art/south.xpm\r\nWE\tgone.png\r\nEA gone.png\r\nF "
                "1,2,3\r\nC 300,0,0\r\n111\r\n1N1\r\n111");
  MapAppearance appearance = loadFile(pathFromUtf8(map)).appearance;
  EXPECT_EQ(appearance.floor, (Color{1, 2, 3, 255}));
  EXPECT_FALSE(appearance.ceiling);
  findPictures(appearance, pathFromUtf8(map));
  ASSERT_TRUE(appearance.on(WallFace::North).image);
  EXPECT_EQ(appearance.faults().size(), 3U);
  addPicture(appearance, "gone.png", toPng(Image::of({5, 5})));
  EXPECT_EQ(appearance.on(WallFace::East).image->size, (Cell{5, 5}));
  EXPECT_THROW(addPicture(appearance, "other.png", ""), UserError);

  EXPECT_EQ(box.run({"trace", map}).err, "") << "a plain ray needs no textures";
  const std::string notices = box.run({"trace", map, "--column", "0"}).err;
  EXPECT_TRUE(holds(notices, "art/south.xpm: This picture is damaged") &&
              holds(notices, "not found: gone.png."))
      << notices;
}

}  // namespace raystep::app
