#pragma once

#include <optional>
#include <span>

#include "methods/explain/card.h"
#include "methods/pace.h"
#include "methods/view_runs.h"
#include "stage/narration.h"
#include "teaching/practice/exercise.h"

namespace raystep::app {

/// What an activity lays over a view.
struct Overlay {
  std::optional<Narration> narration{};
  const Exercise* exercise = nullptr;  ///< Then nothing is shown that its table does not hold.
  bool withRuler = true;
  Pace pace = Pace::ByStep;
  bool hidesRun = false;  ///< The question is about how the ray ends, so only its start is shown.
};

/// All that is shown, and all that is hidden. The window, the slides, links and the screen reader
/// are made from this alone.
struct ShownStep {
  const ViewRuns& runs;
  Moment moment;
  ViewState view;  ///< With the tab and the diagram that are really shown, and the pen's strokes.
  Narration narration;
  const Exercise* exercise;
  bool withRuler;
  Language language;
  bool bothLanguages = false;
  const CameraView* camera = nullptr;  ///< Whoever shows the step sets it, if it `needsCamera`.

  const Catalogue& words() const { return Catalogue::of(language); }
  bool needsCamera() const { return view.tab == Tab::FirstPerson; }
  bool isProblem() const { return moment.scope == Moment::Scope::Problem; }
  /// The step's own words and formulas, as far as they are shown.
  Card card(Language in) const;
  Card card() const { return card(language); }
};

/// The runs must outlive it.
ShownStep showStep(const ViewRuns& runs, ViewState view, std::size_t cursor, Language language,
                   Overlay overlay = {});

/// Whether a tab has anything to show for a view's method.
bool offersTab(const ViewState& view, Tab tab);

}  // namespace raystep::app
