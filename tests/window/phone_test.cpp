#include <gtest/gtest.h>

#include "every_screen.h"
#include "support/layout_checks.h"

namespace raystep::app {
namespace {

struct Phone {
  Vec2 pixels;
  double textSize;
  Language language;
};

std::ostream& operator<<(std::ostream& out, const Phone& phone) {
  return out << phone.pixels.x << " × " << phone.pixels.y << " at " << phone.textSize << ' '
             << codeOf(phone.language);
}

class OnAPhone : public testing::TestWithParam<Phone> {
 protected:
  OnAPhone() {
    rig.workspace.settings().textSize = GetParam().textSize;
    rig.workspace.setLanguage(GetParam().language);
  }

  Rig rig{GetParam().pixels};
};

/// Texts and buttons that are cut off at the side, or lie over each other.
std::vector<std::string> phoneFaults(const Rig& rig) {
  const GuiMemory& memory = rig.mainWindow.memory();
  std::vector<std::string> faults = layoutFaults(rig.mainWindow.figure());
  for (const GuiMemory::Control& control : memory.controls) {
    if (control.grip != Grip::Button || control.visible.empty()) continue;
    if (control.visible.width() < std::max(30.0, control.rect.width() - 1))
      faults.push_back("too narrow: " + control.id);
    for (const GuiMemory::Control* other = &control; other != memory.controls.data();) {
      --other;
      if (other->grip == Grip::Button && other->visible.inset(1).overlaps(control.visible) &&
          !other->visible.empty() && control.id != "notice.close")
        faults.push_back(control.id + " lies over " + other->id);
    }
  }
  return faults;
}

/// Whether a control is in sight from top to bottom, with no key of the keyboard over it.
bool showsWhole(const Rig& rig, const GuiMemory::Control& control) {
  return control.visible.height() > control.rect.height() - 0.5 &&
         std::ranges::none_of(rig.mainWindow.memory().screenKeys, [&](const ScreenKey& key) {
           return key.rect.overlaps(control.rect);
         });
}

/// At 200% a lesson's question may fill the board.
void scrollToInLargeType(Rig& rig, const char* id) {
  if (rig.workspace.settings().textSize == 1) return;
  if (showsWhole(rig, *rig.find(id))) return;
  rig.mainWindow.feed(FocusMoved{id});
  rig.settle();
  if (rig.mainWindow.memory().edit) rig.press(Key::Escape);
}

TEST_P(OnAPhone, EveryScreenFits) {
  visitEveryScreen(rig, [this] { EXPECT_EQ(joined(phoneFaults(rig), "; "), ""); });
}

TEST_P(OnAPhone, AQuestionIsInSightWhileItIsAnswered) {
  int typed = 0;
  visitEveryQuestion(rig, [&] {
    EXPECT_EQ(joined(phoneFaults(rig), "; "), "");
    for (const char* id : {"answer", "practice.check", "choice1"}) {
      if (rig.find(id) == nullptr) continue;
      scrollToInLargeType(rig, id);
      EXPECT_TRUE(showsWhole(rig, *rig.find(id))) << id;
    }
    if (rig.find("answer") == nullptr) return;
    scrollToInLargeType(rig, "answer");
    rig.tap(rig.rectOf("answer").centre());
    ASSERT_FALSE(rig.mainWindow.memory().screenKeys.empty());
    EXPECT_TRUE(showsWhole(rig, *rig.find("answer")));
    EXPECT_PRED2(holds, rig.screenText(), "?");
    for (const ScreenKey& key : rig.mainWindow.memory().screenKeys) {
      EXPECT_TRUE(Rect::at({}, rig.mainWindow.figure().size()).contains(key.rect));
      EXPECT_FALSE(key.rect.overlaps(rig.mainWindow.memory().besideKeyboard.value_or(key.rect)));
    }
    rig.tapScreenKey(U'✗');
    ++typed;
  });
  EXPECT_GT(typed, 4);
}

// The longer language takes the tighter screens.
INSTANTIATE_TEST_SUITE_P(Sizes, OnAPhone,
                         testing::Values(Phone{{750, 310}, 1, Language::English},
                                         Phone{{390, 664}, 1, Language::Turkish},
                                         Phone{{750, 310}, 2, Language::Turkish},
                                         Phone{{390, 664}, 2, Language::Turkish}));

}  // namespace
}  // namespace raystep::app
