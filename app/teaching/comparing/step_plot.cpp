#include "teaching/comparing/step_plot.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/language/numbers.h"
#include "raystep/cast.h"
#include "raystep/paper.h"

namespace raystep::app {
namespace {

/// The plots span these multiples of the method's usual step length.
constexpr double shortestPlotted = 0.04;
constexpr double longestPlotted = 8;
constexpr int plottedLengths = 48;

struct Trial {
  double length;
  double checks;
  double error;
};

struct Trials {
  std::vector<Trial> curve;
  Trial chosen;
  Trial dda;  ///< At the mean length of its steps.
};

Trials trialsOf(const Method& method, const GridRun& run, RunOptions options) {
  const RayResult exact =
      methodNamed(RunOptions().method).walk(run.grid(), run.inputs(), options)->result();
  const double range = run.inputs().maxRayLength;
  const double usual = method.usualStepLength(run.inputs());
  const auto trialOf = [&](const RayResult& result, double length) {
    const double error =
        std::abs(std::min(result.distance, range) - std::min(exact.distance, range));
    return Trial{length, std::max(1.0, 1.0 * result.checks),
                 result.hit() || exact.hit() ? error : 0};
  };
  const auto tried = [&](double length) {
    options.stepLength = length;
    return trialOf(method.cast(run.grid(), run.inputs(), options), length);
  };
  Trials trials{{},
                tried(options.stepLength.value_or(usual)),
                trialOf(exact, std::min(exact.distance, range) / std::max(1, exact.checks))};
  for (int i = 0; i <= plottedLengths; ++i)
    trials.curve.push_back(
        tried(usual * shortestPlotted *
              std::pow(longestPlotted / shortestPlotted, 1.0 * i / plottedLengths)));
  return trials;
}

constexpr double plotPadding = 8;

/// Lengths and checks are on logarithmic scales.
void drawStepPlot(Figure& figure, Rect rect, TextStyle style, const Trials& trials,
                  double Trial::*shown, const std::string& title) {
  const Theme& theme = figure.theme();
  const Rect heading = rect.cutTop(style.lineHeight());
  figure.textIn(heading, title, style, theme.accent);
  figure.box(rect, 4, theme.panel);
  const Rect inner = rect.inset(plotPadding);
  const auto height = [shown](const Trial& trial) {
    return shown == &Trial::checks ? std::log(trial.checks) : trial.error;
  };
  double top = std::max(1e-9, height(trials.dda));
  for (const Trial& trial : trials.curve) top = std::max(top, height(trial));
  const double shortest = trials.curve.front().length;
  const auto pointOf = [&](const Trial& trial) {
    return inner.nearestTo(
        {inner.left + inner.width() * std::log(std::max(trial.length, shortest) / shortest) /
                          std::log(longestPlotted / shortestPlotted),
         inner.bottom - inner.height() * height(trial) / top});
  };
  for (const Trial& trial : trials.curve)
    figure.disc(pointOf(trial), 1.8, theme.accent.withOpacity(0.7));
  const Vec2 chosen = pointOf(trials.chosen);
  figure.line({{chosen.x, rect.top}, {chosen.x, rect.bottom}}, {theme.accent, 1.5, 3});
  figure.disc(chosen, 6, theme.accent, {theme.panel, 1.5});
  const Vec2 dda = pointOf(trials.dda);
  figure.disc(dda, 6, theme.good, {theme.panel, 1.5});
  const Rect name =
      Rect::around(dda - Vec2{0, style.size}, {textWidth("DDA", style.bold()), style.size})
          .keptInside(rect);
  figure.text(name.centre(), "DDA", style.bold(), theme.good, Align::Centre);
}

}  // namespace

void addStepPlots(Card& card, const GridRun& run, const GridRun& compared,
                  const RunOptions& options, const Catalogue& words) {
  const Method& stepped = methodNamed(run.outline().id);
  const Method& method =
      stepped.usualStepLength != nullptr ? stepped : methodNamed(compared.outline().id);
  if (method.usualStepLength == nullptr) return;
  const auto draw = [&method, &run, options, &words](Figure& figure, Rect rect, TextStyle style) {
    const Trials trials = trialsOf(method, run, options);
    const Rect axis = rect.cutBottom(style.lineHeight());
    figure.text(
        axis.centre(),
        fitText(words.say("compare.lengthAxis", {{"length", tidyNumber(trials.chosen.length)}}),
                style, axis.width()),
        style, figure.theme().muted, Align::Centre);
    const Rect left = rect.cutLeft((rect.width() - sizes::margin) / 2, sizes::margin);
    drawStepPlot(figure, left, style, trials, &Trial::checks,
                 words.say("compare.checksPlot", {{"value", showNumber(trials.chosen.checks)}}));
    drawStepPlot(figure, rect, style, trials, &Trial::error,
                 words.say("compare.errorPlot", {{"value", showNumber(trials.chosen.error)}}));
  };
  const double shortest = method.usualStepLength(run.inputs()) * shortestPlotted;
  const auto lengthAt = [shortest](const Rect& place, double x) {
    const double pitch = (place.width() + sizes::margin) / 2;
    const double left = place.left + plotPadding + (x > place.centre().x ? pitch : 0);
    const double share = (x - left) / (pitch - sizes::margin - 2 * plotPadding);
    return shortest * std::pow(longestPlotted / shortestPlotted, keepWithin(share, 0, 1));
  };
  card.insets.push_back({6.5, draw, lengthAt});
}

double revealingStepLength(const Method& method, const Scene& scene) {
  const State exact = cast(scene.grid, scene.inputs, Arithmetic::Paper);
  const double cell = std::min(scene.inputs.cellWidth, scene.inputs.cellHeight);
  std::pair<double, double> best{-1, 0};  // The error, and the length that gives it.
  for (int tenths = 3; tenths <= 9; ++tenths) {
    const double length = cell * tenths / 10;
    const RayResult found = method.cast(scene.grid, scene.inputs, {.stepLength = length});
    if (exact.hit && (!found.hit() || found.cell != exact.map)) return length;
    best = std::max(best, {std::abs(found.distance - exact.rayTravelDistance), length});
  }
  return best.second;
}

}  // namespace raystep::app
