#pragma once

#include <string>
#include <vector>

#include "check/diagnosis.h"

namespace raystep::app {

/// A diagnosis in words. For a starter, the headline counts the stages that are done, and the first
/// findings name those and the next.
struct Report {
  std::vector<std::string> suspects{};
  std::string headline{};
  std::vector<std::string> findings{};  ///< What is wrong and why, or where else to look.
  std::vector<std::string> details{};   ///< The convention, the notes, and what was not tested.
};

Report reportOn(const Diagnosis& diagnosis, const Catalogue& words);
std::string reportText(const Diagnosis& diagnosis, const Catalogue& words);
std::string reportJson(const Diagnosis& diagnosis, const Catalogue& words);

}  // namespace raystep::app
