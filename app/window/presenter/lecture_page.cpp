#include "methods/explain/flow.h"
#include "window/actions.h"
#include "window/grid/grid.h"
#include "window/panels/activity_panel.h"
#include "window/presenter/pages.h"
#include "window/presenter/presenter.h"
#include "window/tabs/tabs.h"

namespace raystep::app {
namespace {

void drawLectureCard(const Frame& f, const LectureLayout& layout) {
  const PresenterPage page = shownPage(f.workspace, f.window);
  const auto [card, blocks] = presentedCard(f.workspace, f.window, draggingStepLength(f));
  const Rect room = layout.cardRoom();
  const CardLayout set(card, lectureTextStyle(f.workspace, f.window), room.width());
  f.gui.figure.box(layout.card, sizes::radius, f.theme().panel,
                   page.lessonText ? Stroke{f.theme().accent, 2} : Stroke{f.theme().border});
  if (f.moment.concealed && !page.lessonText &&
      f.gui.interact("reveal", layout.card, Grip::Row).clicked)
    f.post(revealAnswer);
  const Gui::ReadAs spoken(f.gui, "", Voice::Card);
  set.draw(f.gui.figure, room.min(), blocks.value_or(set.whole()), room.height());
}

void drawLectureStage(const Frame& f, Rect stage) {
  drawActivityPanel(f, stage);
  // Such a picture needs the whole stage, and shows the screen itself.
  const bool replacesView =
      !hasRuler(f.moment) && showsFirstPerson(f.workspace, f.window) && !f.workspace.largeView();
  if (showsTabs(f.workspace, f.window) && !replacesView) {
    const Rect tab = stage.cutBottom(
        stage.height() * (showsLargeView(f.workspace, f.window) ? 0.34 : 0.46), sizes::gap);
    f.gui.figure.panel(tab);
    drawOpenTab(f, tab);
  } else if (hasRuler(f.moment) && f.workspace.rules().ruler != Rules::Ruler::Never) {
    drawRulerPanel(f, stage.cutBottom(heightOfRuler(f.moment, lowRulerHeight), sizes::gap));
  }
  drawMainStage(f, stage);
}

void drawBlank(const Frame& f) {
  const Rect window = f.gui.window();
  f.gui.figure.box(window.inset(-2), 0, {0, 0, 0, 255});
  if (f.gui.interact("unblank", window, Grip::Row).clicked)
    f.post([](const Controller& c) { c.window.presenter.blank = false; });
}

}  // namespace

void drawLecture(const Frame& f) {
  if (f.window.presenter.blank) return drawBlank(f);
  const LectureLayout layout = lectureLayout(f.workspace, f.window);
  f.gui.figure.box(f.gui.window().inset(-2), 0, f.theme().page);
  if (f.window.presenter.flow) {
    const Rect page = layout.stage.including(layout.card);
    f.gui.figure.panel(page);
    drawFlow(f.gui.figure, page.inset(sizes::padding, sizes::gap), f.run().outline(),
             f.editor().place().step, f.gui.words);
  } else {
    drawLectureStage(f, layout.stage);
    drawLectureCard(f, layout);
    if (!layout.wayBack.empty() &&
        button(f.gui, "lesson.return", layout.wayBack, f.say("lesson.return"), {true}))
      f.post(returnToLesson);
  }
  drawPresenterBar(f, layout.bar);
  drawNotices(f, layout.stage);
}

}  // namespace raystep::app
