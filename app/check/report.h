#pragma once

#include <string>
#include <vector>

#include "check/diagnosis/diagnosis.h"
#include "formats/scene/run_options.h"

namespace raystep::app {

/// A diagnosis in words.
struct Report {
  std::string headline;
  std::vector<std::string> findings{};  ///< Where it first differs and why, or where else to look.
  std::vector<std::string> details{};   ///< The convention, the notes, and what was not tested.
};

Report reportOn(const Diagnosis& diagnosis, const Catalogue& words);

std::string reportText(const Diagnosis& diagnosis, const Catalogue& words);
std::string reportJson(const Diagnosis& diagnosis, const Catalogue& words);

/// The prints for a student to add, each under a comment that says where.
std::string linesToAdd(const Catalogue& words);

/// The step whose picture and formula are about a difference.
StepPlace placeOf(const Difference& difference);

}  // namespace raystep::app
