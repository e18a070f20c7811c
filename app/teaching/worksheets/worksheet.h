#pragma once

#include <cstdint>

#include "base/job.h"
#include "base/language/catalogue.h"
#include "teaching/worksheets/homework.h"

namespace raystep::app {

enum class Sheets : std::uint8_t { Both, Papers, Key };

/// One self-contained page to print. With both, the answer key follows on pages of its own. Every
/// page shows the set's mark, and a file with the key holds the whole set.
FileJob worksheetOf(HomeworkSet homework, Sheets sheets, const Catalogue& words);

}  // namespace raystep::app
