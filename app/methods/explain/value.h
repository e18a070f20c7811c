#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/symbol.h"
#include "raystep/variables.h"

namespace raystep::app {

/// A variable of any method, as it stands after some step.
struct Value {
  enum class Form : std::uint8_t {
    Number,
    Sign,   ///< +1 or −1
    Side,   ///< 0 for x, 1 for y, 2 for z
    Truth,  ///< 0 for false
    Face,   ///< A `WallFace`
  };

  Symbol symbol;
  double number = 0;
  bool assigned = false;  ///< By that step.
  Form form = Form::Number;
  const char* unit =
      "";  ///< Follows it in a picture, if it is a length that is not in world units.
};
using Values = std::vector<Value>;

/// Null if it has no value yet.
const Value* valueIn(const Values& values, Symbol symbol);

/// The cell that they name, as "(4, 3)".
std::string showCellIn(const Values& values);

/// As the screen shows it: "+1", "true", "4.33".
std::string showValue(const Value& value, int decimals);

// The course's variables, whose names the other methods share where they mean the same.
Symbol symbolOf(Variable variable);
inline Symbol symbolOf(Variable xVariable, Axis axis) { return symbolOf(onAxis(xVariable, axis)); }
Value valueOf(Variable variable, double number, bool assigned = false);
std::string showValue(Variable variable, double number, int decimals);
/// The scene's inputs, which every method starts from.
Values valuesOf(const Inputs& inputs);

}  // namespace raystep::app
