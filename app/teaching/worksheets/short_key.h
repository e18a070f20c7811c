#pragma once

#include <string>
#include <string_view>

#include "base/language/catalogue.h"
#include "teaching/worksheets/homework.h"

// The short key has a line for each exercise: whose it is, and how its ray ends.
namespace raystep::app {

/// A page to print. Like the full key, it holds the whole set.
std::string shortKeyHtml(const HomeworkSet& set, const Catalogue& words);

/// For a spreadsheet, in UTF-8. In Turkish it has semicolons and decimal commas.
std::string shortKeyCsv(const HomeworkSet& set, const Catalogue& words);

/// Whether a file starts with the headings of such a CSV, in either language.
bool isShortKeyCsv(std::string_view bytes);

}  // namespace raystep::app
