#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/class_list/class_list.h"

namespace raystep::app {

enum class CellKind : std::uint8_t { Empty, Name, Number, Other };

CellKind kindOf(std::string_view cell);
std::string digitsIn(std::string_view cell);
bool hasLetter(std::string_view cell);

/// In lower case with single spaces between its words, so that "ADI", "Adı" and "adi" are one.
std::string plainWords(std::string_view cell);

/// Such as "2,02E+10".
bool isRoundedNumber(std::string_view cell);

/// Whether it could be a date, or an identity or telephone number, given what says it is not.
bool mayBePrivate(std::string_view cell, NumberSource source);

/// Cuts a line such as "3.Ayşe Işık 20231001" between its names, numbers and addresses.
std::vector<std::string_view> cellsOfTypedLine(std::string_view line);

}  // namespace raystep::app
