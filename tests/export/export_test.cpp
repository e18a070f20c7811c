#include <gtest/gtest.h>
#include <stb_image.h>

#include "draw/output/png.h"
#include "draw/output/svg.h"
#include "export/exports.h"
#include "methods/registry.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/slides.h"

namespace raystep::app {
namespace {

std::vector<int> pixelAt(const Bitmap& bitmap, int x, int y) {
  const auto first = bitmap.rgb.begin() + 3 * (y * bitmap.size.x + x);
  return {first, first + 3};
}

}  // namespace

TEST(Svg, KeepsATitleAsText) {
  const World world = defaultScene();
  const ViewRuns runs = startRuns(world, {});
  const std::string svg = renderStep("a.svg", showStep(runs, {}, 3, Language::English),
                                     {.title = "<b>a & b</b> %s {} ##x \"q\"\x01"});
  EXPECT_PRED2(holds, svg, ">&lt;b&gt;a &amp; b&lt;/b&gt; %s {} ##x &quot;q&quot; </text>");
  EXPECT_FALSE(holds(svg, "<b>") || holds(svg, "nan") || holds(svg, "inf\""));
  EXPECT_PRED2(holds, svg, ">&lt;</text>") << "the comparison's own sign";
}

TEST(Png, DrawsShapesWhereTheFigurePutsThemAndReadsBack) {
  Figure figure({40, 20}, Theme::light());
  figure.disc({30, 10}, 8, {}, {{0, 0, 255, 255}, 4});
  {
    const Figure::ClipScope clip(figure, {0, 0, 10, 20});
    figure.box({2, 2, 18, 18}, 0, {255, 0, 0, 255});
  }
  const Bitmap bitmap = toBitmap(figure, 2);
  EXPECT_EQ(pixelAt(bitmap, 10, 20), (std::vector{255, 0, 0}));
  EXPECT_EQ(pixelAt(bitmap, 25, 20), (std::vector{255, 255, 255})) << "clipped";
  EXPECT_EQ(pixelAt(bitmap, 76, 20), (std::vector{0, 0, 255}));
  EXPECT_EQ(pixelAt(bitmap, 60, 20), (std::vector{255, 255, 255})) << "a ring is hollow";

  const std::string png = toPng(bitmap);
  Cell size;
  stbi_uc* pixels =
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.x, &size.y, nullptr, 3);
  ASSERT_EQ(size, (Cell{80, 40}));
  EXPECT_TRUE(std::equal(bitmap.rgb.begin(), bitmap.rgb.end(), pixels));
  stbi_image_free(pixels);
}

TEST(Exports, DrawADenseGridAsOneImage) {
  const Document document{denseScene(700)};
  const SlideOptions whole{.withBoard = false, .world = Rect{0, 0, 700, 700}};
  const Figure figure = slideAt(startRuns(document.world, {}), {}, 3, Language::English, whole);
  EXPECT_LT(figure.shapes().size(), 300U);
  EXPECT_PRED2(holds, toSvg(figure, ""), "<path");
  const Bitmap bitmap = toBitmap(figure, sizes::lectureZoom);
  EXPECT_GT(
      std::count_if(bitmap.rgb.begin(), bitmap.rgb.end(), [](int value) { return value < 200; }),
      200'000);
}

}  // namespace raystep::app
