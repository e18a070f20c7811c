#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/class_list/class_list.h"

namespace raystep::app {

/// Which part of a name a heading announces. A bare "Name" may be the given name or the whole.
enum class NamePart : std::uint8_t { None, Any, Given, Middle, Family, Whole };

NamePart namePartOf(std::string_view heading);

/// Nothing if the heading announces no number, or another one, as "Kimlik No" does.
std::optional<NumberSource> numberSourceOf(std::string_view heading);

/// Null if the list has no headings.
const ListRow* headingRowOf(const ClassList& list);

/// A list for printing may go on beside itself, under the same headings. Moves that part below.
void stackHalves(ClassList& list);

}  // namespace raystep::app
