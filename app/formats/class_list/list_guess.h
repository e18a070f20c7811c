#pragma once

#include "formats/class_list/class_list.h"

namespace raystep::app {

/// Takes the columns that headings name, and judges by the cells only what those leave open.
ListColumns guessColumns(const ClassList& list);

/// Takes these columns, and judges each row by whether it looks like the others and is no repeat.
void chooseColumns(ClassList& list, ListColumns columns);

}  // namespace raystep::app
