#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/logged_frame.h"
#include "check/parts/fault.h"

namespace raystep::app {

struct Diagnosis {
  /// The first ray that differs, in the log's names and convention.
  struct Culprit {
    std::size_t ray;
    std::size_t line;
    std::optional<ValueMismatch> difference;  ///< None for a fault of a whole fan.
  };

  /// The ray to show, on the scene, with the program's cell size.
  struct RayToShow {
    Inputs inputs;
    Part part;
    int iteration = 0;
    std::optional<LogField> field{};
  };

  /// How far a starter has come.
  struct Progress {
    StarterProgram program;  ///< With the scene that it was checked on, which is its own.
    int stagesDone = 0;      ///< Any fault is in the next one.
  };

  std::size_t rays = 0;
  std::size_t differing = 0;
  bool lode = false;
  bool usesTan = false;
  std::optional<Fault> fault{};  ///< In the first part that is wrong.
  std::vector<Fault> suspects{};
  std::optional<Culprit> culprit{};
  std::optional<RayToShow> rayToShow{};
  std::optional<LoggedFrame> view{};
  const Mistake* mistake = nullptr;  ///< The listed one, where nothing else fits as well.
  std::vector<const Mistake*> alsoFits{};
  std::optional<CodeFix> patch{};  ///< The mistake's lines, if they are surely the wrong ones.
  std::optional<Progress> starter{};

  // What this log could not have shown.
  std::vector<const Mistake*> untested{};
  std::vector<Part> untestedParts{};
  std::vector<std::string> untestedDirections{};  ///< "NE", "SE", "SW", "NW"

  std::vector<Message> notes{};

  bool matches() const { return !fault; }
};

/// Throws a `UserError` if no ray of the log can be compared, or if it does not fit the map.
/// A starter's log holds its own map, and needs no other.
Diagnosis diagnose(RayLog log, const ProgramScene& map);
Diagnosis diagnoseStarter(const RayLog& log);

}  // namespace raystep::app
