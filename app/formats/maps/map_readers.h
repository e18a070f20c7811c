#pragma once

#include <optional>
#include <string_view>

#include "formats/document.h"

// Each reader gives nothing for a text that is not in its form at all, and throws a `UserError` for
// one that is in its form but broken.

namespace raystep::app {

std::optional<Loaded> readCub(std::string_view text, const Overrides& overrides);
std::optional<Loaded> readTextGrid(std::string_view text, const Overrides& overrides);
std::optional<Loaded> readCsvMap(std::string_view text, const Overrides& overrides);
std::optional<Loaded> readArrayMap(std::string_view text, const Overrides& overrides);
std::optional<Loaded> readMovingAi(std::string_view text, const Overrides& overrides);

}  // namespace raystep::app
