#pragma once

#include <optional>
#include <vector>

#include "check/replay/program_model.h"

// Weighing models against a whole log.

namespace raystep::app {

inline std::size_t rayCount(const ProgramModel& model) { return model.normalised->log.rays.size(); }

/// Like `follow`, but `StopsShort` only for a last ray that the end of the log cut off.
Finding judge(const ProgramModel& model, std::size_t index);

/// Every way to have printed this log, the plainest first.
std::vector<ProgramModel> modelsFor(const NormalisedLog& normalised);

bool explainsLog(const ProgramModel& model);

/// Null gives the right raycaster.
ProgramModel withMistake(ProgramModel model, const Mistake* mistake);

/// The first model under which the mistake reproduces the log and the right steps do not.
std::optional<ProgramModel> reproduce(const Mistake& mistake,
                                      const std::vector<ProgramModel>& models);

/// The model that gets furthest, judged on a sample of the rays.
ProgramModel closestOf(const std::vector<ProgramModel>& models);

}  // namespace raystep::app
