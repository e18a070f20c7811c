#pragma once

#include <string_view>

#include "check/log/ray_log.h"

namespace raystep::app {

/// Whether the text is what `raystep starter`'s program prints for "log".
bool isStarterLog(std::string_view text);

/// Whether it is what that program prints without "log".
bool isStartersPlainRun(std::string_view text);

/// Each line names its stage, so nothing is inferred, and the student's own prints are passed over.
/// Throws a `UserError` if it lacks its map or its end.
RayLog readStarterLog(std::string_view text);

/// A starter's log as it would be with only so many stages written, from 1 on.
RayLog upToStage(RayLog log, int stage);

}  // namespace raystep::app
