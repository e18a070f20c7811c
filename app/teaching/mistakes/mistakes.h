#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formats/document.h"
#include "methods/run.h"
#include "raystep/camera.h"
#include "raystep/stepper.h"

namespace raystep::app {

/// A whole raycaster: the seven steps, and the camera's two functions.
struct Raycaster {
  using RayOfColumn = Vec2 (*)(const Camera& camera, double cameraX);
  using WallDistance = double (*)(double travelled, double cosine);

  StepTable steps;
  RayOfColumn rayOfColumn;
  WallDistance wallDistance;

  static Raycaster right();
};

/// The right raycaster with one function replaced.
struct Mistake {
  std::string_view id;
  int stepNumber;  ///< 0 for one in the 3D view.
  Raycaster raycaster;
  std::string_view rightCode;
  std::string_view wrongCode;

  /// Whether the seven steps are right, and only the 3D view is wrong.
  bool isInView() const { return stepNumber == 0; }
  bool isIn(const Outline::Step& step) const { return !isInView() && step.number == stepNumber; }
  Message name() const { return {"mistake." + std::string(id) + ".name"}; }
  Message where() const {
    return {isInView() ? "tab.firstPerson" : "mistaken.step",
            {{"step", std::to_string(stepNumber)}}};
  }
  Message why() const { return {"mistake." + std::string(id) + ".why"}; }
  /// A scene in which it shows.
  Document scene() const;
};

const std::array<Mistake, 14>& allMistakes();
/// Null for an unknown id.
const Mistake* findMistake(std::string_view id);

/// The mistake, and any variant of it. One in step 2 also spoils step 3 where that is
/// written as Lode writes it, a fraction of `deltaDist`.
std::vector<const Mistake*> formsOf(const Mistake& mistake);

/// The same raycaster in Lode's convention: the direction is not normalised.
Raycaster inLodesUnits(Raycaster raycaster);

}  // namespace raystep::app
