#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/class_list/class_list.h"

namespace raystep::app {

struct Sheet {
  std::string name;
  ClassList list;
};

/// The visible rows and columns of each visible sheet of an `.xlsx` file. Throws a `UserError`.
std::vector<Sheet> readWorkbook(std::string_view bytes);

}  // namespace raystep::app
