#pragma once

#include <optional>
#include <string_view>

#include "draw/any_axis.h"

namespace raystep::app {

/// A name that a text or a length stands for, so that it can light up wherever it shows.
struct Symbol {
  constexpr explicit Symbol(std::string_view text = {}, std::optional<AnyAxis> on = {})
      : name(text), axis(on) {}

  bool operator==(const Symbol& other) const { return name == other.name; }

  std::string_view name;        ///< Of text that is never freed.
  std::optional<AnyAxis> axis;  ///< Gives it its colour.
};

}  // namespace raystep::app
