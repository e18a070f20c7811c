#pragma once

#include <cstdint>

#include "base/job.h"
#include "base/language/catalogue.h"
#include "teaching/worksheets/homework.h"

namespace raystep::app {

enum class Sheets : std::uint8_t { Both, Papers, Key };

/// One self-contained page to print. With both, the answer key follows on pages of its own. Every
/// page shows the set's mark. Throws a `UserError` past a limit.
FileJob worksheetOf(const HomeworkSpec& homework, Sheets sheets, const Catalogue& words);

}  // namespace raystep::app
