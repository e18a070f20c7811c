#include <gtest/gtest.h>

#include "methods/registry.h"
#include "methods/view_runs.h"
#include "support/layout_checks.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "support/slides.h"

namespace raystep::app {
namespace {

/// A scene of the kind that the method steps.
World anyWorldFor(const Method& method, Dice& dice, bool tidy) {
  if (method.id() == voxelMethod) return World::of(tidy ? tidyVoxels(dice) : randomVoxels(dice));
  return tidy ? tidyScene(dice) : randomScene(dice);
}

void expectEveryStepToBeTold(const Run& run, const Catalogue& words) {
  for (std::size_t index = 0; index < std::min<std::size_t>(run.size(), 40); ++index) {
    const std::string text = toText(annotate({run, index}, words));
    ASSERT_FALSE(holds(text, "{") || holds(text, " nan") || holds(text, "/ 0 ")) << text;
    ASSERT_EQ(run.find(run.placeOf(index)), index);
    for (int part = 0; part < run.partCount(index); ++part)
      ASSERT_NE(annotate({run, index, part}, words).text, "");
    const Annotation question = annotate(asked({run, index}), words);
    ASSERT_TRUE(question.asks && question.ending.empty() && !holds(toText(question), "{"));
    for (const Value& value : run.values(index))
      ASSERT_TRUE(run.outline().symbolNamed(value.symbol.name)) << value.symbol.name;
  }
}

}  // namespace

TEST(EveryMethod, HasItsWordsAndItsLinesOfC) {
  for (const Method& method : allMethods()) {
    const Outline& outline = method.outline();
    for (const Language language : bothLanguages) {
      const Catalogue& words = Catalogue::of(language);
      for (const char* text : {".name", ".short", ".when"})
        EXPECT_NO_THROW(words.say("method." + method.id() + text));
      for (const Outline::Step& step : outline.steps) {
        EXPECT_NO_THROW(words.say({Message{"title." + step.key}, {"flow." + step.key}}))
            << step.key;
        EXPECT_TRUE(std::any_of(outline.listing.begin(), outline.listing.end(),
                                [&](const ListingLine& line) { return line.step == step.number; }));
      }
      for (const Outline::Row& row : outline.rows) {
        for (const Symbol symbol : row.symbols)
          EXPECT_NO_THROW(outline.meaningOf(symbol, words)) << symbol.name;
      }
    }
  }
}

TEST(EveryMethod, TellsEveryStepOfAnyScene) {
  Dice dice(42);
  for (int i = 0; i < 120; ++i) {
    for (const Method& method : allMethods()) {
      const World scene = anyWorldFor(method, dice, i % 3 != 0);
      ASSERT_NO_FATAL_FAILURE(expectEveryStepToBeTold(
          *startRuns(scene, {.run = {method.id()}}).stepped, Catalogue::of(bothLanguages[i % 2])))
          << method.id() << " in scene " << i;
    }
  }
}

TEST(EveryMethod, DrawsSlidesWithNoTextCutOffOrOverlapping) {
  Dice dice(43);
  for (int i = 0; i < 24; ++i) {
    for (const Method& method : allMethods()) {
      const World scene = anyWorldFor(method, dice, i % 2 != 0);
      const ViewState view{.run = {method.id()}};
      const ViewRuns runs = startRuns(scene, view);
      const auto& run = runs.stepped;
      for (std::size_t index = 0; index < run->size();
           index += index < 7 || index + 8 > run->size() ? 1 : 7) {
        ASSERT_EQ(layoutFaults(slideAt(runs, view, index, bothLanguages[i / 2 % 2])),
                  std::vector<std::string>())
            << method.id() << ", scene " << i << " at " << index;
      }
    }
  }
}

}  // namespace raystep::app
