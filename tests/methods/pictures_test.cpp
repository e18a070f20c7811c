#include <gtest/gtest.h>

#include <algorithm>

#include "methods/dda/dda.h"
#include "methods/picture/framing.h"
#include "methods/picture/picture_options.h"
#include "raystep/steps.h"
#include "support/layout_checks.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/slides.h"

namespace raystep::app {
namespace {

/// The variables whose lengths each step's picture is about.
std::vector<Variable> measuredIn(int step) {
  using V = Variable;
  switch (step) {
    case 1: return {V::RayDirX, V::RayDirY, V::RayDirLen};
    case 2: return {V::DeltaDistX, V::DeltaDistY, V::CellWidth, V::CellHeight};
    case 3: return {V::SideDistX, V::SideDistY};
    case 5: return {V::RayTravelDistance};
    default: return {};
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

Figure pictureOf(const Moment& moment, const View& view) {
  Figure figure(view.area.max() + Vec2{10, 10}, Theme::light());
  moment.run.drawPicture(figure, moment, Catalogue::of(Language::Turkish),
                         Rect::at({}, figure.size()),
                         {.overview = false, .handles = true, .view = view});
  return figure;
}

}  // namespace

TEST(StepPictures, DrawLengthsThatEqualTheStatesNumbers) {
  Dice dice(31);
  int checked = 0;
  for (int i = 0; i < 120; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const dda::DdaRun trace(scene.grid, scene.inputs);
    const View view{{0, 0, 2e6, 2e6}, scene.inputs.rayPos, dice.between(13, 90)};
    for (std::size_t index = 0; index < std::min<std::size_t>(trace.size(), 11); ++index) {
      const dda::StepSnapshot moment = trace.at(index);
      const Figure figure = pictureOf({trace, index}, view);
      for (const Variable variable : measuredIn(moment.state.stepNumber)) {
        const double value = std::abs(moment.value(variable));
        const std::optional<Axis> axis = infoOf(variable).axis;
        if ((axis && !moment.movesOn(*axis)) || (value + 1) * view.zoom > 2e5) continue;
        ASSERT_NEAR(drawnLength(figure, variable).value_or(-1) / view.zoom, value, 1e-6)
            << infoOf(variable).name << " in scene " << i << " at " << index;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 900);
}

TEST(StepPictures, SetTheTwoStepSizesOneAfterTheOther) {
  for (const Vec2 direction : {Vec2{4, 3}, Vec2{-1, 1}, Vec2{2, -5}, Vec2{-3, -1}}) {
    const Scene scene{Grid(30, 30), {1, 1, {15.6, 15.4}, direction, 9}};
    const dda::DdaRun run(scene.grid, scene.inputs);
    const Figure figure = pictureOf({run, 1}, {{0, 0, 2000, 2000}, scene.inputs.rayPos, 60});
    std::vector<std::pair<double, double>> stretches;
    for (const Shape& shape : figure.shapes()) {
      const auto* line = std::get_if<Line>(&shape);
      if (line != nullptr && line->measures && line->measures->name.starts_with("deltaDist"))
        stretches.emplace_back(dot(line->segment.from, direction),
                               dot(line->segment.to, direction));
    }
    ASSERT_EQ(stretches.size(), 2U);
    std::sort(stretches.begin(), stretches.end());
    EXPECT_LE(stretches[0].second, stretches[1].first + 1e-6) << direction.x;
  }
}

TEST(StepPictures, FadeTheWallsOnlyUnderTheStepSizes) {
  const Scene scene = defaultScene();
  const dda::DdaRun run(scene.grid, scene.inputs);
  for (std::size_t index = 0; index < 5; ++index) {
    const Figure figure =
        pictureOf({run, index}, wholeSceneView(scene.grid, scene.inputs, {50, 30, 700, 600}));
    const auto isSolidWall = [](const Shape& shape) {
      const auto* box = std::get_if<Box>(&shape);
      return box != nullptr && box->fill == Theme::light().wall;
    };
    EXPECT_EQ(anyWhere(figure.shapes(), isSolidWall), index != 1) << index;
  }
}

TEST(StepPictures, KeepLabelsInViewAndOffEachOtherAndTheRayAtAnyZoom) {
  Dice dice(32);
  for (int i = 0; i < 150; ++i) {
    const Scene scene = i % 2 == 0 ? randomScene(dice) : tidyScene(dice);
    const dda::DdaRun trace(scene.grid, scene.inputs);
    View whole = wholeSceneView(scene.grid, scene.inputs,
                                {50, 30, dice.between(420, 900), dice.between(330, 600)});
    whole.zoom *= i % 3 == 0 ? std::pow(2, dice.between(-3, 4)) : 1;
    for (std::size_t index = 0; index < trace.size(); index += index < 7 ? 1 : 5) {
      const Moment moment{trace, index};
      const View view = i % 3 == 1 ? framedStep(moment, whole.area) : whole;
      const Figure figure = pictureOf(moment, view);
      ASSERT_EQ(layoutFaults(figure), std::vector<std::string>())
          << "scene " << i << " at " << index;
      const Segment ray{view.toScreen(scene.inputs.rayPos),
                        view.toScreen(trace.pointAt(trace.head(moment).travelled))};
      for (const Shape& shape : figure.shapes()) {
        const auto* text = std::get_if<Text>(&shape);
        if (text == nullptr || !text->style.isMono()) continue;
        ASSERT_TRUE(view.area.contains(text->bounds())) << text->text;
        ASSERT_FALSE(index > 2 && clipped(ray, text->bounds()).has_value())
            << text->text << " in scene " << i;
      }
    }
  }
}

TEST(StepPictures, KeepEachDistanceOffTheOtherAxisLine) {
  for (const Vec2 direction : {Vec2{4, 3}, Vec2{-2, 1}, Vec2{2, -5}, Vec2{-3, -1}}) {
    const Scene scene{Grid(30, 30), {1, 1, {15.6, 15.55}, direction, 9}};
    const dda::DdaRun run(scene.grid, scene.inputs);
    const View view{{0, 0, 1500, 1500}, scene.inputs.rayPos, 150};
    const Figure figure = pictureOf({run, 3}, view);
    const State before = run.at(2).state;
    int labels = 0;
    for (const Shape& shape : figure.shapes()) {
      const auto* text = std::get_if<Text>(&shape);
      const auto isOfAxis = [&](Axis axis) {
        return text->text == Moment{run, 3}.digits().show(before.sideDist[axis]);
      };
      if (text == nullptr || !anyWhere(bothAxes, isOfAxis) || !view.area.contains(text->bounds()))
        continue;
      ++labels;
      for (const Axis axis : bothAxes) {
        const double line = steps::nextLine(before, axis);
        const Segment drawn = view.area.lineAt(axis, view.toScreen(Vec2{line, line})[axis]);
        EXPECT_FALSE(clipped(drawn, text->bounds())) << text->text;
      }
    }
    EXPECT_EQ(labels, 2);
  }
}

TEST(StepPictures, NameAWallOffItsNeighbour) {
  Scene scene{Grid(7, 5), {1, 1, {1.5, 0.5}, {2, 2}, 6.5}};
  for (const Cell wall : {Cell{4, 2}, Cell{3, 3}}) scene.grid.setWall(wall, true);
  const dda::DdaRun run(scene.grid, scene.inputs);
  const View view{{0, 0, 700, 600}, {3.5, 2.5}, 50};
  const Figure figure = pictureOf({run, run.find({6, 5}).value()}, view);
  ASSERT_PRED2(holds, textsIn(figure), "(3, 3) duvar");
  for (const Shape& shape : figure.shapes()) {
    const auto* text = std::get_if<Text>(&shape);
    EXPECT_FALSE(text != nullptr &&
                 text->bounds().overlaps(view.toScreen(boundsOf(Cell{4, 2}, scene.inputs))));
  }
}

TEST(StepPictures, ShowTheWayAheadInAQuestionOnlyThroughACorner) {
  for (const double y : {0.5, 0.6}) {
    const Scene scene{Grid(7, 5), {1, 1, {1.5, y}, {2, 2}, 6.5}};
    const dda::DdaRun run(scene.grid, scene.inputs);
    const Figure figure = pictureOf(asked({run, 3}), {{0, 0, 700, 600}, {3.5, 2.5}, 80});
    const auto isHeading = [](const Shape& shape) {
      const auto* line = std::get_if<Line>(&shape);
      return line != nullptr && line->stroke.color == Theme::light().muted;
    };
    EXPECT_EQ(anyWhere(figure.shapes(), isHeading), y == 0.5);
  }
}

TEST(StepPictures, LabelWhatEachStepIsAboutAndNothingAhead) {
  for (const Vec2 cell : {Vec2{1, 1}, Vec2{64, 48}}) {
    for (const Vec2 dir : {Vec2{4, 3}, Vec2{-2, 1}, Vec2{-1, -1}, Vec2{1, -2}}) {
      Scene scene = defaultScene();
      scene.inputs = {cell.x, cell.y, {4.6 * cell.x, 3.4 * cell.y}, dir, 3 * cell.x};
      const dda::DdaRun trace(scene.grid, scene.inputs);
      for (std::size_t index = 0; index < 5; ++index) {
        const Moment moment{trace, index};
        const std::string texts =
            textsIn(pictureOf(moment, framedStep(moment, {40, 30, 680, 500})));
        for (const Variable variable : measuredIn(trace.placeOf(index).step)) {
          EXPECT_PRED2(holds, texts, std::string(infoOf(variable).name));
        }
        for (const Axis axis : {Axis::X, Axis::Y}) {
          const std::string candidate = moment.digits().show(trace.at(2).state.sideDist[axis]);
          EXPECT_TRUE(index != 3 || holds(texts, '\n' + candidate + '\n')) << candidate;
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
    const ViewRuns runs = startRuns(document.world, {});
    const auto& trace = *runs.stepped;
    for (std::size_t index = 0; index < trace.size(); index += index < 7 ? 1 : 4) {
      ASSERT_EQ(layoutFaults(slideAt(runs, {}, index, bothLanguages[i / 2 % 2],
                                     {.title = document.title.turkish})),
                std::vector<std::string>())
          << "scene " << i << " at " << index;
    }
  }
}

TEST(WallImages, FollowEditsAsAFreshOneWould) {
  Scene scene = denseScene(1500);
  const View view = wholeSceneView(scene.grid, scene.inputs, {0, 0, 600, 400});
  WallImage kept;
  const TintedMask before = kept.raster(scene.grid, scene.inputs, view, {});
  const std::vector<std::uint8_t> old = before.mask->coverage;
  EXPECT_LE(before.mask->size.x, 400);
  for (int x = 100; x < 900; ++x) scene.grid.setWall({x, 701}, true);
  kept.markChanged({{100, 701}, {899, 701}});
  const TintedMask after = kept.raster(scene.grid, scene.inputs, view, {});
  EXPECT_EQ(after.mask->changedRows, 1);
  EXPECT_NE(after.mask->coverage, old);
  EXPECT_EQ(after.mask->coverage,
            WallImage().raster(scene.grid, scene.inputs, view, {}).mask->coverage);
}

}  // namespace raystep::app
