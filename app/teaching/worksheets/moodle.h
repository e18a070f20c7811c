#pragma once

#include "base/job.h"
#include "base/language/catalogue.h"
#include "teaching/worksheets/homework.h"

namespace raystep::app {

/// A question bank in Moodle XML, with a cloze question for each exercise. Throws a `UserError`
/// past a limit.
Job moodleBankOf(const Homework& homework, const Catalogue& words);

}  // namespace raystep::app
