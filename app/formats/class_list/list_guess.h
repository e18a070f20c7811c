#pragma once

#include <string_view>

#include "formats/class_list/class_list.h"

namespace raystep::app {

/// A list for printing may go on beside itself, under the same headings. Moves that part below.
void stackHalves(ClassList& list);

/// Judges each column by what its cells hold. Its heading only decides between columns that fit.
ListColumns guessColumns(const ClassList& list);

/// Takes these columns, and judges each row by whether it looks like the others.
void chooseColumns(ClassList& list, ListColumns columns);

/// Such as "2,02E+10".
bool isRoundedNumber(std::string_view cell);

}  // namespace raystep::app
