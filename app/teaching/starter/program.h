#pragma once

#include <string>

#include "base/language/language.h"
#include "formats/scene/run_options.h"
#include "formats/scene/world.h"
#include "methods/explain/listing.h"

namespace raystep::app {

/// A method's code as a program that runs, with the world in it. For the seven steps that is the
/// solved starter. Any other method gets its C listing, and a `main` that casts the world's ray.
std::string programOf(const World& world, const RunOptions& options, ProgrammingLanguage code,
                      Language language);

}  // namespace raystep::app
