#pragma once

#include <optional>
#include <string_view>

#include "base/job.h"
#include "base/language/catalogue.h"
#include "teaching/worksheets/homework.h"

namespace raystep::app {

/// A question bank in Moodle XML, with a cloze question for each exercise.
FileJob moodleBankOf(const HomeworkSet& homework, const Catalogue& words);

/// Says so if the file is too large for a site with the usual upload limit.
std::optional<Message> adviceOnBank(std::string_view bank);

}  // namespace raystep::app
