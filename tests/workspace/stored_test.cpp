#include <gtest/gtest.h>

#include "formats/load.h"
#include "formats/scene/scene_json.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/strokes.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

/// As much ink as a page can hold, in strokes of any length.
Markup heavyInk(Dice& dice) {
  Markup markup;
  const int longest = 1 + dice.below(3) * 40;
  for (std::size_t point = 0; point < maxInkPoints; ++point) {
    if (point == 0 || dice.oneIn(longest)) markup.ink.push_back({{}, dice.oneIn(2)});
    markup.ink.back().points.push_back({dice.below(900) / 100.0, dice.below(900) / 100.0});
  }
  return markup;
}

std::string oddText(Dice& dice) {
  constexpr std::array pieces{"ş", "\"", "\\", "\n", "{", "$", "</script>", "İ", "//", " a"};
  std::string text = "x";
  for (int count = dice.below(30); count > 0; --count)
    text += pieces.at(static_cast<std::size_t>(dice.below(pieces.size())));
  return text;
}

}  // namespace

TEST(WhatIsStored, CanBeReadAgainAsALessonALinkADraftAndSettings) {
  Dice dice(22);
  const Sandbox home;
  Workspace workspace(home.user());
  startMaking(workspace, false);
  for (int page = 0; page < 12; ++page) {
    workspace.editor().edit([](OpenDocument& document) { document.clearInk(); });
    for (const InkStroke& stroke : heavyInk(dice).ink) drawStroke(workspace.editor(), stroke);
    workspace.editor().goTo(static_cast<std::size_t>(dice.below(20)));
    addPageFromScreen(workspace);
    workspace.lessonEditor()->change([&dice](LessonEditor::State& state) {
      LessonPage& last = state.pages.back().page;
      last.text = {oddText(dice), oddText(dice)};
      last.after = {oddText(dice), oddText(dice)};
      last.anyRay = dice.oneIn(2);
    });
  }
  workspace.settings().wholeGrid = true;
  const Lesson made = workspace.lessonEditor()->lesson();
  EXPECT_TRUE(loadText(writeLessonJson(made)).lesson->pages == made.pages);
  // A link has a limit of its own, which is met when it is written.
  EXPECT_TRUE(failureOf([&] { writeLink(linkOf(workspace)); }));
  const Link link{workspace.editor().document().document(), 0, Language::English,
                  workspace.editor().storedView()};
  EXPECT_TRUE(readLink(writeLink(link)).viewState == link.viewState);
  EXPECT_EQ(loadText(writeSceneJson(workspace.editor().document().document())).document.world.flat,
            workspace.editor().world().flat);

  ASSERT_TRUE(workspace.flush());
  workspace.drafts().leave();
  Workspace later(home.user());
  resume(later);
  EXPECT_TRUE(later.notices.empty());
  EXPECT_TRUE(later.lessonEditor()->lesson().pages == made.pages);
  EXPECT_TRUE(later.editor().storedView().markup == workspace.editor().storedView().markup);
  EXPECT_EQ(later.settings(), workspace.settings());
}

}  // namespace raystep::app
