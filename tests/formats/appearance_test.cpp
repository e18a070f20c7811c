#include <gtest/gtest.h>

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
