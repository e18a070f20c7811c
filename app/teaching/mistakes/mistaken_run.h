#pragma once

#include <optional>
#include <vector>

#include "methods/column/first_person.h"
#include "teaching/mistakes/mistakes.h"

namespace raystep::app {

/// What a mistake does to a scene's ray.
struct MistakenRun {
  /// The first step after which the wrong state is not the right one.
  struct Parting {
    std::size_t index;
    std::optional<Variable> variable;  ///< None if they differ only in whether the ray goes on.
    State right;
    State wrong;
  };

  MistakenRun(const Scene& scene, const Mistake& mistake);

  /// Its distance falls, so no range would ever stop it: only the grid's edge cut it off.
  bool endless() const;

  std::vector<Cell> cells;  ///< The start cell, then one for each iteration.
  std::optional<Parting> parting;
  State end;
};

/// The 3D view as the mistake would draw it.
std::vector<Column> mistakenColumns(const Scene& scene, const Camera& camera, int count,
                                    const Mistake& mistake);

/// Whether anyone could see a difference between two pictures.
bool looksBent(const std::vector<Column>& right, const std::vector<Column>& wrong);

/// Where the wrong ray parts from the right one, and how it ends.
std::vector<Message> sentencesFor(const MistakenRun& run, const Inputs& inputs,
                                  const State& rightEnd);

}  // namespace raystep::app
