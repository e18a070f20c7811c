#include "methods/picture/grid_picture.h"

#include "methods/picture/layers.h"

namespace raystep::app {
namespace {

Handles placeHandles(const Stage& stage) {
  const Moment& moment = stage.moment;
  constexpr double nearest = 2 * sizes::handle + 4;
  const Vec2 tip = stage.at(moment.state.rayDirLen);
  Handles handles{stage.origin(), tip};
  if (!stage.view.area.contains(tip) && stage.view.area.contains(handles.origin)) {
    const auto seen = clipped({handles.origin, tip}, stage.view.area.inset(sizes::handle + 2));
    if (seen) handles.tip = seen->to;
  }
  if (length(handles.tip - handles.origin) < nearest) {
    handles.tip = handles.origin + moment.state.uRayDir * nearest;
  }
  handles.tipMoved = length(handles.tip - tip) > 0.5;
  if (moment.state.stepNumber == 5) handles.range = stage.at(moment.inputs.maxRayLength);
  return handles;
}

/// The dotted line that shows where the ray is heading.
void drawHeading(const Stage& stage, Vec2 tip) {
  const State& state = stage.moment.state;
  double reach = length(tip - stage.origin()) / stage.view.zoom;
  if (state.stepNumber >= 2 && !state.ended()) {
    const Vec2 ahead = state.stepNumber == 4 ? stage.moment.before.sideDist : state.sideDist;
    for (const Axis axis : bothAxes) {
      if (stage.moment.movesOn(axis)) reach = std::max(reach, ahead[axis]);
    }
  }
  stage.draw({stage.origin(), stage.at(reach)}, {stage.theme().muted, 1.5, 4});
}

void drawOrigin(const Stage& stage) {
  stage.figure.disc(stage.origin(), 9, stage.theme().panel, {stage.theme().text, 2});
  stage.figure.disc(stage.origin(), 4.5, stage.theme().text);
  if (stage.view.area.contains(stage.origin())) stage.labels.avoid(stage.origin(), 10);
}

void drawHandles(const Stage& stage, const Handles& handles, bool rings) {
  const Theme& theme = stage.theme();
  const Vec2 direction = stage.moment.state.uRayDir;
  // Where the tip's handle is not at the tip, it is grey, so that nobody reads a length from it.
  if (rings || !handles.tipMoved) {
    stage.figure.arrowhead(handles.tip + direction * 2.5, direction, 21, theme.panel);
    stage.figure.arrowhead(handles.tip, direction, 17,
                           handles.tipMoved ? theme.disabled : theme.text);
    stage.labels.avoid(handles.tip, rings ? sizes::handle : 12);
  }
  drawOrigin(stage);
  if (!rings) return;
  stage.labels.avoid(handles.origin, sizes::handle);
  for (const Vec2 centre : {handles.origin, handles.tip}) {
    stage.figure.disc(centre, sizes::handle, {}, {theme.panel.withOpacity(0.7), 4.5});
    stage.figure.disc(centre, sizes::handle, {}, {theme.muted, 2});
  }
  if (handles.range) {
    stage.figure.disc(*handles.range, 11, theme.panel, {theme.accent, 3});
    stage.labels.avoid(*handles.range, 12);
  }
}

void drawStep(const Stage& stage, Vec2 tip, double progress) {
  for (const VariableInfo& info : allVariables()) {
    if (stage.figure.lit() == symbolOf(info.variable)) drawLitVariable(stage, info.variable);
  }
  drawHeading(stage, tip);
  drawSetUpStep(stage);
  drawLoopStep(stage, progress);
  drawNextCrossings(stage);
  drawRay(stage, progress);
}

/// A fresh start for the labels: what a close-up hides is no longer in their way.
Labels labelsAround(const Rect& frame, const Stage& grid, const Handles& handles) {
  if (grid.moment.state.stepNumber > 1 && frame.width() * frame.height() > 80'000) {
    return Labels(frame);
  }
  Labels labels(grid.view.area);
  for (const Vec2 corner : {Vec2{frame.left, frame.bottom}, Vec2{frame.right, frame.top}}) {
    labels.avoid(Segment{frame.min(), corner});
    labels.avoid(Segment{frame.max(), corner});
  }
  for (const Vec2 handle : {handles.origin, handles.tip}) {
    if (!frame.contains(handle)) labels.avoid(handle, sizes::handle);
  }
  return labels;
}

void drawCloseUp(const Stage& grid, const View& view, Labels& labels, bool closable) {
  Figure& figure = grid.figure;
  const Theme& theme = grid.theme();
  const Rect& frame = view.area;
  const Rect shown = Rect::spanning(view.toWorld(frame.min()), view.toWorld(frame.max()));
  const Rect source = grid.view.toScreen(shown).including(Rect::around(grid.origin(), {24, 24}));
  figure.box(source, 3, {}, {theme.muted, 1.2});
  const Vec2 near = frame.nearestTo(source.centre());
  figure.line({source.nearestTo(near), near}, {theme.muted, 1.2});
  figure.box(frame.inset(-3), 6, theme.text.withOpacity(0.12));
  figure.box(frame, 3, theme.panel);
  {
    const Figure::ClipScope clip(figure, frame);
    const Stage stage{figure, labels, grid.moment, grid.words, view, true, grid.showsUnitVector};
    WallImage walls;
    if (grid.moment.state.stepNumber > 1) drawCells(stage, walls);
    drawStep(stage, stage.at(grid.moment.state.rayDirLen), 1);
    drawOrigin(stage);
  }
  figure.box(frame, 3, {}, {theme.muted, 2});

  const std::string caption = grid.words.say("figure.closeUp") + (closable ? "  ✗" : "");
  const Vec2 size{textWidth(caption, styles::small) + 16, sizes::row};
  const State& state = grid.moment.state;
  const Vec2 emptyCorner{state.step.x > 0 ? frame.left : frame.right,
                         state.step.y > 0 ? frame.bottom : frame.top};
  const Rect tag = Rect::around(emptyCorner, size).keptInside(frame);
  figure.box(tag, 3, theme.muted);
  figure.text(tag.centre(), caption, styles::small, theme.panel, Align::Centre);
  labels.avoid(tag);
  labels.avoid(source.within(Rect::around(grid.origin(), {200, 200})));
}

}  // namespace

Rect viewAreaIn(Rect panel, const Grid& grid) {
  panel.cutTop(26);
  panel.cutLeft(textWidth(std::to_string(grid.height() - 1), styles::small.bold()) + 16);
  return {panel.left, panel.top, panel.right - 4, panel.bottom - 4};
}

Vec2 focusOf(const Moment& moment) {
  return moment.inputs.rayPos + moment.state.uRayDir * moment.state.rayTravelDistance;
}

Handles drawGridPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                        const View& view, WallImage& walls, const GridPictureOptions& options) {
  Labels labels(view.area);
  Stage stage{figure, labels, moment, words, view};
  Handles handles = placeHandles(stage);
  const std::optional<View> closeUp =
      options.closeUps ? closeUpFor(stage, handles.tip) : std::nullopt;
  const bool splitsStep1 =
      closeUp && moment.state.stepNumber == 1 &&
      !closeUp->area.contains(closeUp->toScreen(moment.inputs.rayPos + moment.inputs.rayDir));
  stage.labelled = !closeUp || splitsStep1;
  stage.showsUnitVector = !splitsStep1;
  std::optional<Labels> inCloseUp;
  stage.terse = options.terse;
  {
    const Figure::ClipScope clip(figure, view.area);
    drawCells(stage, walls);
    if (options.underlay) options.underlay(stage);
    if (options.hidesWayAhead) {
      drawRay(stage, options.progress);
    } else {
      drawStep(stage, handles.tip, options.progress);
    }
    if (options.overlay) options.overlay(stage);
    drawHandles(stage, handles, options.handles);
    if (closeUp) {
      if (splitsStep1) {
        labels.avoid(closeUp->area);
        inCloseUp.emplace(closeUp->area);
      } else {
        labels = labelsAround(closeUp->area, stage, handles);
      }
      drawCloseUp(stage, *closeUp, inCloseUp ? *inCloseUp : labels, options.handles);
      handles.closeUp = closeUp->area;
    }
  }
  drawCellNumbers(stage, handles.closeUp.value_or(Rect{}));
  labels.draw(figure);
  if (inCloseUp) inCloseUp->draw(figure);
  return handles;
}

}  // namespace raystep::app
