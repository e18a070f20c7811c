#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "draw/formula/math.h"
#include "methods/dda/moment.h"
#include "raystep/camera.h"

namespace raystep::app {

struct Formulas {
  std::optional<Comparison> comparison;
  std::vector<Equation> equations;
};

/// All that is said about one step. The window, the terminal and the exports show the same one.
struct Annotation {
  std::string position;  ///< "Iteration 5 · Step 4"
  std::string title;
  std::string text;
  Formulas formulas;
  std::string ending{};  ///< How the trace ended; empty before its last step.
  Outcome outcome = Outcome::Running;
};

Annotation annotate(const Moment& moment, const Catalogue& words);

/// What happens to this ray in this step, special cases included.
std::vector<Message> sentencesFor(const Moment& moment);
Formulas formulasFor(const Moment& moment, const Catalogue& words);

/// The 3D view's screen, in pixels. It is scaled to fit, so its numbers suit any window.
inline constexpr double screenWidth = 640;
inline constexpr double screenHeight = 480;

/// How many of those pixels a wall fills. A wall is as tall as a cell is wide.
double lineHeightAt(double perpWallDist, const Inputs& inputs);

/// The last step of a ray that hit, retold as distance, perpendicular distance and wall height.
Annotation annotateProjection(const Moment& moment, const Camera& camera, const Catalogue& words);

/// The annotation as lines of plain text.
std::string toText(const Annotation& annotation, const Catalogue& words);

}  // namespace raystep::app
