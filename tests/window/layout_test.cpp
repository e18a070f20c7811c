#include <gtest/gtest.h>
#include <imgui.h>

#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"

namespace raystep::app {
namespace {

std::string withoutBlanks(std::string text) {
  std::erase(text, ' ');
  return text;
}

/// The texts that no scrolling has hidden any part of, in the order of drawing.
std::string textInSight(const Figure& figure) {
  std::string all;
  Rect clip = Rect::at({}, figure.size());
  for (const Shape& shape : figure.shapes()) {
    if (const auto* next = std::get_if<Clip>(&shape)) clip = next->rect;
    const auto* text = std::get_if<Text>(&shape);
    if (text != nullptr && clip.contains(text->bounds().inset(0.5))) all += text->text;
  }
  return withoutBlanks(all);
}

std::string lettersOf(const Math& math) {
  std::string letters = withoutBlanks(math.text);
  for (const Math& part : math.parts) letters += lettersOf(part);
  return letters;
}

/// The working in numbers and the result of each equation, and both sides of a comparison.
std::vector<std::string> workingOf(const StepFormulas& formulas) {
  std::vector<std::string> working;
  for (const Equation& equation : formulas.equations) {
    if (equation.addition) continue;
    const std::size_t first = equation.stages.size() > 2 ? 1 : 0;
    std::string& letters = working.emplace_back();
    for (std::size_t stage = first; stage < equation.stages.size(); ++stage)
      letters += lettersOf(equation.stages[stage]);
  }
  if (const auto& test = formulas.comparison)
    working.push_back(lettersOf(test->answer.left) + test->answer.relation +
                      lettersOf(test->answer.right));
  return working;
}

}  // namespace

TEST(Layout, CutsAndOverlapsNoTextAtAnySizeInEitherLanguage) {
  struct Screen {
    Vec2 pixels;
    double textSize;
  };
  for (const Screen screen : {Screen{{1024, 600}, 1},
                              {{1024, 600}, 2},
                              {{1280, 720}, 1},
                              {{1280, 720}, 0.75},
                              {{1280, 720}, 1.25},
                              {{1280, 1024}, 1.5},
                              {{3840, 2160}, 1}}) {
    Rig rig(screen.pixels);
    rig.workspace.settings().textSize = screen.textSize;
    rig.settle();
    for (const char* tab :
         {"tab.values", "tab.code", "tab.table", "tab.firstPerson", "tab.scene"}) {
      for (int i = 0; i < 60 && rig.mainWindow.memory().focus != tab; ++i) rig.press(Key::Tab);
      ASSERT_EQ(rig.mainWindow.memory().focus, tab);
      rig.press(Key::Enter);
      rig.press(Key::Escape);
      for (const std::size_t index : {0, 1, 2, 3, 16, 17, 18, 34}) {
        rig.editor().goTo(index);
        for (const Language language : bothLanguages) {
          rig.workspace.setLanguage(language);
          rig.settle();
          ASSERT_EQ(layoutFaults(rig.mainWindow.figure()), std::vector<std::string>())
              << screen.pixels.x << " × " << screen.textSize << ' ' << tab << " at " << index;
        }
      }
    }
  }
}

TEST(Layout, KeepsTextAndButtonsLargeEnoughAtTheDesignSize) {
  Rig rig;
  rig.workspace.setLanguage(Language::Turkish);
  for (std::size_t index = 0; index < rig.editor().run().size(); ++index) {
    rig.editor().goTo(index);
    rig.settle();
    for (const Shape& shape : rig.mainWindow.figure().shapes()) {
      const auto* text = std::get_if<Text>(&shape);
      ASSERT_TRUE(text == nullptr || text->style.size >= 16) << text->text;
    }
    for (const GuiMemory::Control& control : rig.mainWindow.memory().controls) {
      ASSERT_NE(control.id, "card") << "the card should not need scrolling at " << index;
      ASSERT_GE(std::min(control.rect.width(), control.rect.height()), 39.99) << control.id;
    }
  }
}

TEST(Layout, ShowsEveryFormulaWholeWhateverTabIsOpen) {
  int checked = 0;
  for (const Scene& scene : awkwardScenes()) {
    Rig rig;
    rig.load(scene);
    int turn = 0;
    for (std::size_t index = 0; index < rig.editor().run().size(); ++index) {
      for (const Tab tab : {Tab::Variables, Tab::Code, Tab::Table, Tab::FirstPerson, Tab::Scene}) {
        const Language language = bothLanguages[++turn % 2];
        rig.workspace.setLanguage(language);
        rig.workspace.showTab(tab);
        rig.editor().goTo(index);
        rig.settle();
        ASSERT_EQ(rig.editor().view().tab, tab);
        const std::string inSight = textInSight(rig.mainWindow.figure());
        const Annotation annotation = annotate(rig.editor().moment(), Catalogue::of(language));
        for (const std::string& working : workingOf(annotation.formulas)) {
          ASSERT_PRED2(holds, inSight, working) << index;
          ++checked;
        }
      }
    }
  }
  EXPECT_GT(checked, 300);
}

TEST(DenseMaps, StayWithinSixteenBitIndicesAtEveryZoom) {
  Rig rig({1920, 1080});
  rig.load(denseScene(1000));
  rig.press(Key::End);
  for (int zoom = 0; zoom < 40; ++zoom) {
    rig.moveTo(rig.view().area.centre());
    rig.mainWindow.feed(Wheel{-1});
    rig.settle();
    ASSERT_LT(ImGui::GetDrawData()->TotalVtxCount, 65536) << rig.view().zoom;
  }
  EXPECT_LT(rig.view().zoom, 0.5);
}

}  // namespace raystep::app
