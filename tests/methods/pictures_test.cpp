#include <gtest/gtest.h>

#include "export/slide.h"
#include "methods/column/first_person.h"
#include "methods/picture/grid_picture.h"
#include "methods/picture/layers.h"
#include "support/layout_checks.h"
#include "support/sandbox.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

std::string textsOf(const Figure& figure) {
  std::string all;
  for (const Shape& shape : figure.shapes()) {
    if (const auto* text = std::get_if<Text>(&shape)) all += text->text + '\n';
  }
  return all;
}

/// The variables whose lengths each step's picture is about.
std::vector<Variable> measuredIn(int step) {
  using V = Variable;
  switch (step) {
    case 1: return {V::RayDirX, V::RayDirY, V::RayDirLen, V::URayDirX, V::URayDirY};
    case 2: return {V::DeltaDistX, V::DeltaDistY, V::CellWidth, V::CellHeight};
    case 3:
    case 4: return {V::SideDistX, V::SideDistY};
    case 5: return {V::RayTravelDistance, V::MaxRayLength};
    default: return {V::RayTravelDistance};
  }
}

std::optional<double> drawnLength(const Figure& figure, Variable variable) {
  for (const Shape& shape : figure.shapes()) {
    const auto* line = std::get_if<Line>(&shape);
    if (line != nullptr && line->measures == symbolOf(variable))
      return length(line->segment.to - line->segment.from);
  }
  return std::nullopt;
}

Figure pictureOf(const Moment& moment, const View& view, bool closeUps) {
  Figure figure(view.area.max() + Vec2{10, 10}, Theme::light());
  WallImage walls;
  drawGridPicture(figure, moment, Catalogue::of(Language::Turkish), view, walls,
                  {.handles = true, .closeUps = closeUps});
  return figure;
}

}  // namespace

TEST(StepPictures, DrawLengthsThatEqualTheStatesNumbers) {
  Dice dice(31);
  int checked = 0;
  for (int i = 0; i < 120; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const Trace trace(scene.grid, scene.inputs);
    const View view{{0, 0, 2e6, 2e6}, scene.inputs.rayPos, dice.between(13, 90)};
    for (std::size_t index = 0; index < std::min<std::size_t>(trace.size(), 11); ++index) {
      const Moment moment(scene, trace, index);
      const Figure figure = pictureOf(moment, view, false);
      for (const Variable variable : measuredIn(moment.state.stepNumber)) {
        const double value = std::abs(moment.state.stepNumber == 4 ? moment.valueBefore(variable)
                                                                   : moment.value(variable));
        const std::optional<Axis> axis = infoOf(variable).axis;
        if ((axis && !moment.movesOn(*axis)) || value * view.zoom > 5e5) continue;
        ASSERT_NEAR(drawnLength(figure, variable).value_or(-1) / view.zoom, value, 1e-6)
            << infoOf(variable).name << " in scene " << i << " at " << index;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 1500);
}

TEST(StepPictures, KeepLabelsInViewAndOffEachOtherAndTheRayAtAnyZoom) {
  Dice dice(32);
  for (int i = 0; i < 150; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const Trace trace(scene.grid, scene.inputs);
    View view = wholeSceneView(scene, {50, 30, dice.between(420, 900), dice.between(330, 600)});
    view.zoom *= i % 3 == 0 ? std::pow(2, dice.between(-3, 4)) : 1;
    for (std::size_t index = 0; index < trace.size(); index += index < 7 ? 1 : 5) {
      const Moment moment(scene, trace, index);
      const Figure figure = pictureOf(moment, view, true);
      ASSERT_EQ(layoutFaults(figure), std::vector<std::string>())
          << "scene " << i << " at " << index;
      const Segment ray{view.toScreen(scene.inputs.rayPos), view.toScreen(focusOf(moment))};
      for (const Shape& shape : figure.shapes()) {
        const auto* text = std::get_if<Text>(&shape);
        if (text == nullptr || !text->style.isMono()) continue;
        ASSERT_TRUE(view.area.contains(text->bounds())) << text->text;
        ASSERT_FALSE(index > 2 && clipped(ray, text->bounds())) << text->text << " in scene " << i;
      }
    }
  }
}

TEST(StepPictures, LabelWhatEachStepIsAboutAndNothingAhead) {
  for (const Vec2 cell : {Vec2{1, 1}, Vec2{64, 48}}) {
    for (const Vec2 dir : {Vec2{4, 3}, Vec2{-2, 1}, Vec2{-1, -1}, Vec2{1, -2}}) {
      Scene scene = defaultScene();
      scene.inputs = {cell.x, cell.y, {4.6 * cell.x, 3.4 * cell.y}, dir, 3 * cell.x};
      const Trace trace(scene.grid, scene.inputs);
      for (std::size_t index = 0; index < 5; ++index) {
        const Moment moment(scene, trace, index);
        const std::string texts =
            textsOf(pictureOf(moment, wholeSceneView(scene, {40, 30, 680, 500}), true));
        for (const Variable variable : measuredIn(moment.state.stepNumber)) {
          EXPECT_PRED2(holds, texts, std::string(infoOf(variable).name));
        }
        EXPECT_FALSE(holds(texts, "kesişim") || (index < 2 && holds(texts, "sideDist")));
      }
    }
  }
}

TEST(Slides, HaveNoTextCutOffOrOverlapping) {
  Dice dice(33);
  for (int i = 0; i < 60; ++i) {
    const Document document{i % 2 == 0 ? randomScene(dice) : tidyScene(dice),
                            {std::string(300, 'W'), ""}};
    const dda::SevenSteps trace(document.scene.grid, document.scene.inputs);
    for (std::size_t index = 0; index < trace.size(); index += index < 7 ? 1 : 4) {
      ASSERT_EQ(layoutFaults(slideOf(document, trace, index, {bothLanguages[i / 2 % 2]})),
                std::vector<std::string>())
          << "scene " << i << " at " << index;
    }
  }
}

TEST(FirstPerson, DrawsAFlatWallAtOneHeight) {
  const Scene scene =
      sceneOf({"#########", ".........", ".........", "........."}, {4.3, 3.5}, {0, -1});
  Figure figure({400, 200}, Theme::light());
  drawFirstPerson(figure, {0, 0, 400, 200}, columnsOf(scene, Camera(scene.inputs.rayDir, 90), 200));
  int columns = 0;
  for (const Shape& shape : figure.shapes()) {
    const auto* box = std::get_if<Box>(&shape);
    if (box == nullptr || box->rect.width() > 3) continue;
    EXPECT_NEAR(box->rect.height(), 480 / 2.5 * (400.0 / 640), 1e-9);
    ++columns;
  }
  EXPECT_EQ(columns, 200);
}

TEST(WallImages, FollowEditsAsAFreshOneWould) {
  Scene scene = denseScene(1500);
  const View view = wholeSceneView(scene, {0, 0, 600, 400});
  WallImage kept;
  const Raster before = kept.raster(scene.grid, scene.inputs, view, {});
  const std::vector<std::uint8_t> old = before.mask->coverage;
  EXPECT_LE(before.mask->size.x, 400);
  for (int x = 100; x < 900; ++x) scene.grid.setWall({x, 701}, true);
  kept.markChanged({{100, 701}, {899, 701}});
  const Raster after = kept.raster(scene.grid, scene.inputs, view, {});
  EXPECT_EQ(after.mask->changedRows, 1);
  EXPECT_NE(after.mask->coverage, old);
  EXPECT_EQ(after.mask->coverage,
            WallImage().raster(scene.grid, scene.inputs, view, {}).mask->coverage);
}

}  // namespace raystep::app
