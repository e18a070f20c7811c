#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace raystep::app {

/// "raystep render [FILE] -o OUT.svg|OUT.png"
std::string usageOf(const Command& command);

/// The window's help also lists the other commands.
std::string helpFor(const Command& command, const std::vector<Command>& all,
                    const Catalogue& words);

}  // namespace raystep::app
