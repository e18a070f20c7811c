#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "teaching/practice/fields.h"

namespace raystep::app {

struct Verdict {
  enum class Kind : std::uint8_t {
    Right,
    Follows,  ///< Wrong, but rightly worked out from an earlier wrong value.
    Wrong,
  };

  Kind kind;
  std::optional<Message> cause{};  ///< Of a wrong value, if exactly one fits.
};

/// A number that a student has written into a field.
struct Entry {
  Field field;
  std::string text;
  double number;
  Verdict verdict;
};

/// That it is wrong, and why if that is known.
std::vector<Message> feedbackOn(const Entry& wrong);

/// How many decimals an answer needs: two, or more where the cells are too small for two.
int decimalsAskedFor(const Run& run);

/// A number is right if it is the exact one, or the one that follows from the earlier answers as
/// they were rounded, or lies between the two.
Verdict judge(const Run& run, const Field& field, double number, std::span<const Entry> earlier);

}  // namespace raystep::app
