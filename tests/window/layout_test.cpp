#include <gtest/gtest.h>
#include <imgui.h>

#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"

namespace raystep::app {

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
        if (rig.find("card") == nullptr) continue;
        // A card that scrolls has its formulas first, and is at its words before its end.
        const std::string text = annotate(rig.editor().moment(), Catalogue::of(language)).text;
        ASSERT_PRED2(holds, rig.screenText(), text.substr(0, text.find(' ', 12))) << index;
      }
    }
  }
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
