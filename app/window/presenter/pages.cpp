#include "window/presenter/pages.h"

#include "base/language/text.h"
#include "teaching/comparing/side_by_side.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

double enlargement(double textSize) { return std::max(0.0, textSize - 1); }

/// Adds a card's pages. Returns whether one page held it.
bool addPages(std::vector<PresenterPage>& pages, const Card& card, PresenterPage page,
              CardTextStyle type, Vec2 room) {
  const CardLayout layout(card, type, room.x);
  const std::vector<CardLayout::Page> pieces = layout.split(room.y);
  for (const CardLayout::Page piece : pieces) {
    if (pieces.size() > 1) page.blocks = piece;
    page.firstEquation = layout.equationsBefore(piece.first);
    page.endEquation = layout.equationsBefore(piece.end);
    page.hasResults = layout.hasResults(piece);
    pages.push_back(page);
  }
  return pieces.size() == 1;
}

bool awaitsAnswer(const Workspace& workspace, const WindowState& window,
                  const PresenterPage& page) {
  const Presenter& presenter = window.presenter;
  // A folded iteration is asked once, before its first page.
  if (workspace.editor().moment().scope == Moment::Scope::Iteration && page.blocks &&
      page.blocks->first > 0)
    return false;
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

LectureLayout lectureLayout(const Workspace& workspace, const WindowState& window) {
  Rect rest = Rect::at({}, window.size).inset(sizes::gap);
  const Rect bar = rest.cutBottom(sizes::button, sizes::gap);
  const double width =
      std::min(rest.width() * 0.62, 422 + 120 * enlargement(workspace.settings().textSize));
  Rect card = window.size.x > window.size.y ? rest.cutRight(width, sizes::gap)
                                            : rest.cutBottom(rest.height() / 2, sizes::gap);
  const Rect wayBack =
      workspace.rules().detour ? card.cutBottom(sizes::button, sizes::gap) : Rect{};
  return {rest, card, bar, wayBack};
}

CardTextStyle lectureTextStyle(const Workspace& workspace, const WindowState& window) {
  const double more = enlargement(workspace.settings().textSize);
  const double text = leastLectureType.text * (1 + 0.6 * more);
  const Rect room = lectureLayout(workspace, window).cardRoom();
  constexpr double headingInLines = 4.4;
  // Where a step is split, its words would otherwise give the answer before it is asked for.
  return {.text = text,
          .formula = leastLectureType.formula * (1 + 0.4 * more),
          .formulasFirst = window.presenter.askFirst,
          .tallestEquation = room.height() - headingInLines * text};
}

Card stepCard(const Workspace& workspace, const Moment& moment, const PlotHandler& plots) {
  if (const GridRun* rival = workspace.editor().rivalRun(); rival != nullptr && moment.isEnd()) {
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

namespace {

std::vector<PresenterPage> paginate(const Workspace& workspace, const WindowState& window) {
  const Editor& editor = workspace.editor();
  const Vec2 room = lectureLayout(workspace, window).cardRoom().size();
  const CardTextStyle type = lectureTextStyle(workspace, window);
  std::vector<PresenterPage> pages;
  const std::optional<Narration> narration = workspace.activity().narration(editor);
  const Narration::Place place = narration ? narration->place : Narration::Place::Aside;
  if (place != Narration::Place::Aside) {
    const bool poses = narration->poses && place == Narration::Place::Before;
    addPages(pages, lessonCard(workspace), {.lessonText = true, .poses = poses}, type, room);
  }
  if (place == Narration::Place::Instead) return pages;
  const std::size_t before = pages.size();
  const int parts =
      editor.moment().scope == Moment::Scope::Step ? editor.run().partCount(editor.cursor()) : 1;
  const bool fits = addPages(pages, stepCard(workspace, editor.moment()), {}, type, room);
  // Ask first takes a part at a time, so that the pages do not depend on how long the answer is.
  if (parts == 1 ||
      (fits && !window.presenter.askFirst && !editor.run().needsParts(editor.cursor())))
    return pages;
  pages.resize(before);
  for (int part = 0; part < parts; ++part)
    addPages(pages, stepCard(workspace, {editor.run(), editor.cursor(), part}), {part}, type, room);
  return pages;
}

}  // namespace

/// The pages of a step, and all that they depend on.
struct PageCache {
  struct Key {
    std::uint64_t scene;
    std::uint64_t revision;
    std::size_t cursor;
    Pace pace;
    Language language;
    bool bothLanguages;
    double textSize;
    Vec2 size;
    bool askFirst;
    bool detour;
    std::string narration;

    bool operator==(const Key&) const = default;
  };

  Key key;
  std::vector<PresenterPage> pages;
};

const std::vector<PresenterPage>& pagesOf(const Workspace& workspace, const WindowState& window) {
  const Editor& editor = workspace.editor();
  const std::optional<Narration> narration = workspace.activity().narration(editor);
  const PageCache::Key key{.scene = workspace.sceneCount(),
                           .revision = editor.storedRevision(),
                           .cursor = editor.cursor(),
                           .pace = editor.pace(),
                           .language = workspace.language(),
                           .bothLanguages = workspace.settings().bothLanguages,
                           .textSize = workspace.settings().textSize,
                           .size = window.size,
                           .askFirst = window.presenter.askFirst,
                           .detour = workspace.rules().detour,
                           .narration = narration ? narration->text.in(workspace.language()) : ""};
  std::shared_ptr<PageCache>& cache = window.presenter.cache;
  if (!cache || cache->key != key)
    cache = std::make_shared<PageCache>(PageCache{key, paginate(workspace, window)});
  return cache->pages;
}

PresenterPage shownPage(const Workspace& workspace, const WindowState& window) {
  const std::vector<PresenterPage>& pages = pagesOf(workspace, window);
  return pages[std::min(window.presenter.page, pages.size() - 1)];
}

Moment shownMoment(const Workspace& workspace, const WindowState& window) {
  Moment moment = workspace.moment();
  if (!window.presenting) return moment;
  const PresenterPage page = shownPage(workspace, window);
  const bool awaits = awaitsAnswer(workspace, window, page);
  const bool askFirst = window.presenter.askFirst;
  moment.asksAhead = moment.asksAhead || askFirst;
  moment.part = page.part;
  if (moment.concealed) return moment;
  if (page.poses ||
      (page.lessonText && askFirst &&
       workspace.activity().narration(workspace.editor())->place == Narration::Place::Before)) {
    if (moment.run.partCount(moment.index) > 1) moment.part = 0;
    return asked(moment);
  }
  if (moment.scope == Moment::Scope::Iteration) {
    if (!awaits) return moment;
    moment.part = 0;
  } else if (page.blocks && page.hasResults && askFirst) {
    moment.equationsShown = awaits ? page.firstEquation : page.endEquation;
  }
  return awaits ? asked(moment) : moment;
}

std::pair<Card, std::optional<CardLayout::Page>> presentedCard(const Workspace& workspace,
                                                               const WindowState& window,
                                                               const PlotHandler& plots) {
  const PresenterPage page = shownPage(workspace, window);
  if (page.lessonText) return {lessonCard(workspace), page.blocks};
  const Moment moment = shownMoment(workspace, window);
  Card card = stepCard(workspace, moment, plots);
  if (!moment.concealed || !page.blocks)
    return {std::move(card), moment.concealed ? std::nullopt : page.blocks};
  // A question has other blocks than its answer, so it is cut to the page by its equations.
  StepFormulas& formulas = card.annotation.formulas;
  std::vector<Equation>& equations = formulas.equations;
  const std::size_t end =
      std::max(page.endEquation, page.firstEquation + (page.hasResults ? 0 : 1));
  equations.resize(std::min(equations.size(), end));
  equations.erase(equations.begin(),
                  equations.begin() +
                      static_cast<std::ptrdiff_t>(std::min(equations.size(), page.firstEquation)));
  if (page.blocks->first > 0) formulas = {.equations = equations};
  card.annotation.text.clear();
  card.translation.reset();
  return {std::move(card), std::nullopt};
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
