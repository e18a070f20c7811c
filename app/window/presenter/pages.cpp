#include "window/presenter/pages.h"

#include "base/language/text.h"
#include "teaching/comparing/side_by_side.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

double enlargement(double textSize) { return std::max(0.0, textSize - 1); }

/// Adds a card's pages. Returns whether one page held it.
bool addPages(std::vector<CardPage>& pages, const Card& card, CardPage page, CardType type,
              Vec2 room) {
  const CardLayout layout(card, type, room.x);
  const std::vector<CardLayout::Page> pieces = layout.split(room.y);
  for (const CardLayout::Page piece : pieces) {
    if (pieces.size() > 1) page.blocks = piece;
    page.hasResults = layout.hasResults(piece);
    pages.push_back(page);
  }
  return pieces.size() == 1;
}

bool awaitsAnswer(const Workspace& workspace, const WindowState& window, const CardPage& page) {
  const Presenter& presenter = window.presenter;
  return presenter.askFirst && !presenter.revealed && !presenter.flow && page.hasResults &&
         !workspace.rules().predicts;
}

bool turnsPages(const Workspace& workspace, const WindowState& window) {
  // A question's own text is read to its end before it is answered.
  const bool readsOn = window.presenting &&
                       window.presenter.page + 1 < pagesOf(workspace, window).size() &&
                       pagesOf(workspace, window)[window.presenter.page + 1].lessonText;
  return window.presenting && !window.presenter.flow &&
         (readsOn || !workspace.activity().hidesResults(workspace.editor()));
}

}  // namespace

LectureLayout lectureLayout(Vec2 windowSize, double textSize) {
  Rect rest = Rect::at({}, windowSize).inset(sizes::gap);
  const Rect bar = rest.cutBottom(sizes::button, sizes::gap);
  const double width = std::min(rest.width() * 0.62, 422 + 120 * enlargement(textSize));
  const Rect card = windowSize.x > windowSize.y ? rest.cutRight(width, sizes::gap)
                                                : rest.cutBottom(rest.height() / 2, sizes::gap);
  return {rest, card, bar};
}

std::vector<CardType> lectureTypes(const Workspace& workspace, const WindowState& window) {
  const double more = enlargement(workspace.settings().textSize);
  // Where a step is split, its words would otherwise give the answer before it is asked for.
  const CardType least{leastLectureType.text * (1 + 0.6 * more),
                       leastLectureType.formula * (1 + 0.4 * more), false,
                       window.presenter.askFirst};
  std::vector<CardType> types;
  for (const double factor : {1.4, 1.25, 1.12}) {
    const CardType larger = least.scaled(factor);
    if (larger.formula <= 30) types.push_back(larger);
  }
  types.push_back(least);
  return types;
}

Card stepCard(const Workspace& workspace, const Moment& moment, const PlotHandler& plots) {
  if (const GridRun* rival = workspace.editor().rivalRun();
      rival != nullptr && moment.index == moment.run.last() &&
      !workspace.activity().hidesResults(workspace.editor())) {
    Card both = cardOfBoth(moment.gridRun(), *rival, Catalogue::of(workspace.language()));
    addStepPlots(both, moment.gridRun(), *rival, workspace.editor().options(), plots);
    if (workspace.settings().bothLanguages)
      both.translation =
          cardOfBoth(moment.gridRun(), *rival, Catalogue::of(otherLanguage(workspace.language())))
              .annotation;
    return both;
  }
  Card card = cardOf(moment, Catalogue::of(workspace.language()), workspace.editor().pinnedRun());
  if (workspace.settings().bothLanguages)
    card.translation = annotate(moment, Catalogue::of(otherLanguage(workspace.language())));
  return card;
}

Card lessonCard(const Workspace& workspace) {
  const Narration narration = workspace.activity().narration(workspace.editor()).value();
  const Language language = workspace.language();
  const Catalogue& words = Catalogue::of(language);
  Card card{&words, {words.say(narration.position), excerpt(narration.title.in(language), 60), ""}};
  card.rich = narration.in(language);
  const Language other = otherLanguage(language);
  if (workspace.settings().bothLanguages && narration.text.in(other) != narration.text.in(language))
    card.translation = {"", excerpt(narration.title.in(other), 60), narration.in(other).plain()};
  return card;
}

std::vector<CardPage> pagesOf(const Workspace& workspace, const WindowState& window) {
  const Editor& editor = workspace.editor();
  const Vec2 room = lectureLayout(window.size, workspace.settings().textSize).cardRoom().size();
  const CardType type = lectureTypes(workspace, window).back();
  std::vector<CardPage> pages;
  if (const auto narration = workspace.activity().narration(editor); narration && narration->due)
    addPages(pages, lessonCard(workspace), {.lessonText = true}, type, room);
  const std::size_t before = pages.size();
  const int parts = editor.run().partCount(editor.cursor());
  const bool fits = addPages(pages, stepCard(workspace, editor.moment()), {}, type, room);
  if (parts == 1 || (fits && !editor.run().needsParts(editor.cursor()))) return pages;
  pages.resize(before);
  for (int part = 0; part < parts; ++part)
    addPages(pages, stepCard(workspace, {editor.run(), editor.cursor(), part}), {part}, type, room);
  return pages;
}

CardPage shownPage(const Workspace& workspace, const WindowState& window) {
  const std::vector<CardPage> pages = pagesOf(workspace, window);
  return pages[std::min(window.presenter.page, pages.size() - 1)];
}

Moment shownMoment(const Workspace& workspace, const WindowState& window) {
  Moment moment = workspace.editor().moment();
  moment.concealed = workspace.activity().hidesResults(workspace.editor());
  if (!window.presenting) return moment;
  const CardPage page = shownPage(workspace, window);
  moment.part = page.part;
  moment.concealed = moment.concealed || awaitsAnswer(workspace, window, page);
  return moment;
}

bool hasMoreOfStep(const Workspace& workspace, const WindowState& window) {
  return turnsPages(workspace, window) &&
         (awaitsAnswer(workspace, window, shownPage(workspace, window)) ||
          window.presenter.page + 1 < pagesOf(workspace, window).size());
}

bool showMoreOfStep(const Controller& c) {
  if (!hasMoreOfStep(c.workspace, c.window)) return false;
  Presenter& presenter = c.window.presenter;
  presenter.revealed = awaitsAnswer(c.workspace, c.window, shownPage(c.workspace, c.window));
  if (!presenter.revealed) ++presenter.page;
  return true;
}

bool showLessOfStep(const Controller& c) {
  Presenter& presenter = c.window.presenter;
  if (!turnsPages(c.workspace, c.window)) return false;
  presenter.page = std::min(presenter.page, pagesOf(c.workspace, c.window).size() - 1);
  if (presenter.page == 0) return false;
  --presenter.page;
  presenter.revealed = true;
  return true;
}

void startStep(const Controller& c) {
  Presenter& presenter = c.window.presenter;
  presenter.revealed = std::exchange(presenter.backwards, false);
  presenter.page =
      presenter.revealed && c.window.presenting ? pagesOf(c.workspace, c.window).size() - 1 : 0;
}

}  // namespace raystep::app
