#pragma once

#include <optional>
#include <vector>

#include "check/replay/theory.h"

// Weighing theories against a whole log.

namespace raystep::app {

inline std::size_t rayCount(const Theory& theory) { return theory.evidence->log.rays.size(); }

/// Like `follow`, but `StopsShort` only for a last ray that the end of the log cut off.
Finding judge(const Theory& theory, std::size_t index);

/// Every way to have printed this log, the plainest first.
std::vector<Theory> theoriesFor(const Evidence& evidence);

bool explainsLog(const Theory& theory);

/// Null gives the right raycaster.
Theory withMistake(Theory theory, const Mistake* mistake);

/// The first theory under which the mistake reproduces the log and the right steps do not.
std::optional<Theory> reproduce(const Mistake& mistake, const std::vector<Theory>& theories);

/// The theory that gets furthest, judged on a sample of the rays.
Theory closestOf(const std::vector<Theory>& theories);

}  // namespace raystep::app
