#include "stage/stage.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/diagrams/diagrams.h"
#include "methods/diagrams/flow.h"
#include "methods/picture/framing.h"
#include "methods/picture/ink.h"
#include "methods/picture/ruler.h"
#include "teaching/comparing/side_by_side.h"

namespace raystep::app {
namespace {

constexpr double laddersHeight = 108;
constexpr double givensHeight = 48;
/// A picture that is lower than this has no room for a ruler.
constexpr double leastHeightWithRuler = 340;

Vec2 paddingIn(const Rect& panel) { return {panel.width() < 400 ? 12.0 : 20.0, 10}; }

double heightOfBand(const ShownStep& shown, const Rect& picture) {
  const Diagram diagram = shown.view.diagram;
  if (shown.exercise != nullptr) return givensHeight * (picture.width() < 520 ? 1.5 : 1);
  if (diagram == Diagram::Ladders) return std::min(laddersHeight, 0.35 * picture.height());
  // It is kept free before the loop too, so that nothing moves when the ruler appears.
  const bool ofRay = shown.withRuler && diagram != Diagram::Strips && diagram != Diagram::Lamp;
  return ofRay && picture.height() >= leastHeightWithRuler ? heightOfRuler(shown.moment.run) : 0;
}

/// "rayPos (2.6, 1.55)", and so on: all that an exercise starts from.
void drawGivens(Figure& figure, const Rect& band, const Run& run) {
  const Values inputs = run.inputValues();
  Vec2 at{band.left + sizes::margin, band.top + 12};
  for (const Outline::Row& row : run.outline().rows) {
    if (valueIn(inputs, row.symbols[0]) == nullptr) continue;
    const auto numberOf = [&](Symbol symbol) {
      return showNumber(valueIn(inputs, symbol)->number, 6);
    };
    const auto named = [&](Symbol symbol) {
      return std::string(symbol.name) + ' ' + numberOf(symbol);
    };
    const bool isVector = row.symbols.size() > 1 && row.symbols[0] != symbolOf(Variable::CellWidth);
    const std::string text =
        isVector ? row.label + " (" + joined(mapped(row.symbols, numberOf), ", ") + ')'
                 : joined(mapped(row.symbols, named), "   ");
    if (at.x + textWidth(text, styles::small) > band.right)
      at = {band.left + sizes::margin, at.y + 22};
    at.x = figure.text(at, text, styles::small, figure.theme().text).right + 18;
  }
}

void drawBand(Figure& figure, const ShownStep& shown, const Stage& stage, double progress) {
  if (stage.band.empty()) return;
  const Figure::ClipScope clip(figure, stage.band);
  if (shown.exercise != nullptr) return drawGivens(figure, stage.band, shown.moment.run);
  if (shown.view.diagram == Diagram::Ladders)
    return drawMergedLadders(figure, stage.band, shown.moment, shown.words(), progress);
  if (showsRuler(shown, stage))
    drawRuler(figure, shown.moment, RulerScale::of(shown.moment, stage.band));
}

/// The other method at its end, unless neither has started, in the same view as the stepped one.
void drawCompared(Figure& figure, const ShownStep& shown, const Stage& stage,
                  PictureOptions options) {
  const GridRun& compared = *shown.runs.compared;
  const Moment other = shown.isProblem()
                           ? Moment{.run = compared, .index = 0, .scope = Moment::Scope::Problem}
                           : Moment{compared, compared.last()};
  drawTitleOfHalf(figure, stage.world, shown.moment, shown.words());
  drawTitleOfHalf(figure, stage.compared, other, shown.words());
  View view = options.view.value_or(framedView(shown.moment, stage.world, options));
  view.area = view.area.moved(stage.compared.min() - stage.world.min());
  options.view = view;
  options.progress = 1;
  options.pinned = nullptr;
  options.walls = nullptr;
  compared.drawPicture(figure, other, shown.words(), stage.compared, asOneOfBoth(options, other));
}

}  // namespace

Rect boardPanelIn(Rect rect, const StageOptions& options) {
  if (!options.withBoard) return {rect.right, rect.top, rect.right, rect.bottom};
  if (rect.width() < 1.1 * rect.height()) return rect.cutBottom(rect.height() * 0.55);
  const bool wide = rect.width() > 1.7 * rect.height() && rect.width() > 900;
  const double pictureShare = !wide ? 0.555 : options.forRoom ? 0.58 : 0.61;
  return rect.cutRight(rect.width() * (1 - pictureShare));
}

double boardWidthIn(const Rect& panel) { return panel.width() - 2 * paddingIn(panel).x; }

Stage layOutStage(const ShownStep& shown, const Rect& rect, const StageOptions& options) {
  const Rect panel = boardPanelIn(rect, options);
  Rect picture = rect;
  (panel.top > rect.top ? picture.bottom : picture.right) =
      panel.top > rect.top ? panel.top : panel.left;
  Rect inside = panel.inset(paddingIn(panel).x, paddingIn(panel).y);
  inside.top += options.aboveBoard;
  inside.bottom -= options.underBoard;
  Stage stage{picture, panel,
              inside.empty() ? Board{} : layOutBoard(shown, inside, options.controls)};

  if (shown.view.diagram == Diagram::Recap || shown.view.diagram == Diagram::BlankPage)
    return stage;
  if (shown.view.largeView) {
    stage.camera = picture.inset(sizes::margin);
    stage.world = stage.board.foot;
    return stage;
  }
  if (shown.needsCamera())
    stage.camera = options.withBoard ? stage.board.foot
                                     : picture.cutBottom(0.44 * picture.height(), sizes::gap);
  if (shown.runs.compared && shown.view.diagram == Diagram::Step) {
    const auto [stepped, other] = halvesOf(picture);
    stage.world = stepped;
    stage.compared = other;
    return stage;
  }
  stage.band = picture.cutBottom(heightOfBand(shown, picture));
  stage.world = picture;
  return stage;
}

bool showsRuler(const ShownStep& shown, const Stage& stage) {
  const Moment& moment = shown.moment;
  const StepPlace place = moment.run.placeOf(moment.index);
  const bool inLoop = place.iteration > 0 && place.step <= moment.run.outline().loops.back().last;
  return shown.withRuler && shown.exercise == nullptr && shown.view.diagram == Diagram::Step &&
         inLoop && !stage.band.empty();
}

PictureOptions pictureOptionsOf(const ShownStep& shown) {
  const ViewState& view = shown.view;
  const Moment& moment = shown.moment;
  PictureOptions options{
      .diagram = view.diagram == Diagram::WrongLine ? Diagram::Step : view.diagram,
      .pinned = shown.runs.pinned.get(),
      .ink = view.markup.ink,
      .fan = view.fan,
      .cameraDir = view.cameraDir,
      .orbit = view.orbit};
  options.rayAlone = view.largeView || shown.exercise != nullptr;
  options.overview = !view.largeView;
  options.arrow = shown.exercise == nullptr && view.diagram != Diagram::Lamp &&
                  view.diagram != Diagram::Ladders;
  if (view.largeView) options.labels = styles::small.bold();
  const GridRun* run = moment.run.onGrid();
  if (run == nullptr) return options;

  const bool ofStrips = view.diagram == Diagram::Strips;
  if (const CameraView* camera = shown.camera;
      camera != nullptr && (view.largeView || ofStrips || moment.isEnd())) {
    options.underlay = [camera, ofStrips](const GridCanvas& canvas) {
      camera->drawRays(canvas, ofStrips);
    };
    if (view.largeView || ofStrips) options.subject = camera->bounds();
  }
  constexpr int longestWholeExercise = 16;
  const bool isSmall = std::max(run->grid().width(), run->grid().height()) <= longestWholeExercise;
  // A page that only tells how the ray ends is about the whole scene.
  const bool tellsEnd = shown.narration.working == Narration::Working::None &&
                        !shown.narration.showsKnown && moment.isEnd() && !options.subject &&
                        !run->replacesGrid(moment.index);
  if (view.diagram == Diagram::Lamp || ((shown.exercise != nullptr || tellsEnd) && isSmall))
    options.subject = boundsOf(run->grid(), run->inputs());
  if (shown.narration.isPuzzle() && !options.subject && isSmall)
    options.subject = boundsOf(run->grid(), run->inputs()).including(run->inputs().rayPos);
  if (view.diagram == Diagram::Ladders) options.subject = subjectOfLadders(*run);
  if (shown.runs.compared && !view.largeView && view.diagram == Diagram::Step) {
    options = asOneOfBoth(options, moment);
    if (!shown.isProblem()) options.subject = subjectOfBoth(*run, *shown.runs.compared);
  }
  return options;
}

Handles drawPictures(Figure& figure, const ShownStep& shown, const Stage& stage,
                     const PictureOptions& options, bool upToRay) {
  const Moment& moment = shown.moment;
  if (shown.view.diagram == Diagram::Recap) {
    drawFlow(figure, stage.picture.inset(sizes::padding, sizes::gap), moment.run.outline(),
             moment.run.placeOf(moment.index).step, shown.words());
    return {};
  }
  if (shown.view.diagram == Diagram::BlankPage)
    drawInk(figure, inkViewOf(stage.picture), options.ink, Surface::BlankPage);
  if (shown.camera != nullptr && !stage.camera.empty()) {
    if (shown.view.diagram == Diagram::Strips) {
      shown.camera->drawStrips(figure, stage.camera, moment.concealed ? 0 : options.progress);
    } else {
      shown.camera->draw(figure, stage.camera, moment, shown.words(), upToRay);
    }
  }
  drawBand(figure, shown, stage, options.progress);
  if (stage.world.empty()) return {};
  if (!stage.compared.empty()) drawCompared(figure, shown, stage, options);
  return moment.run.drawPicture(figure, moment, shown.words(), stage.world, options);
}

}  // namespace raystep::app
