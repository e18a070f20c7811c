#pragma once

#include "methods/explain/equation.h"
#include "methods/grid_run.h"
#include "methods/seven_steps/step_facts.h"
#include "raystep/trace.h"

namespace raystep::app::dda {

/// What a form of the seven steps calls the state's members, and what it measures in.
struct Notation {
  Symbol (*symbolOf)(Variable);
  bool normalises;  ///< If not, a distance of 1 is one `rayDir` long.
};

/// One step of one trace, with the state before it.
struct StepSnapshot {
  StepSnapshot(const Moment& shown, const Trace& wholeTrace, const Notation& ofSteps);

  StepFacts facts() const;

  double value(Variable variable) const { return infoOf(variable).read(inputs, state); }
  double valueBefore(Variable variable) const { return infoOf(variable).read(inputs, before); }
  Symbol symbol(Variable variable) const { return notation.symbolOf(variable); }
  Value named(Variable variable) const { return named(variable, value(variable)); }
  Value named(Variable xVariable, Axis axis) const { return named(onAxis(xVariable, axis)); }
  Value named(Variable variable, double number) const;
  /// Whether the ray ever crosses a line on this axis.
  bool movesOn(Axis axis) const { return state.uRayDir[axis] != 0; }
  /// Whether the part about an axis is shown, where X's is `firstPart` and Y's the next.
  bool shows(Axis axis, int firstPart = 0) const {
    return moment.shows(firstPart + static_cast<int>(axis));
  }
  /// Step 4, before the class has been shown which axis wins.
  bool undecided() const { return state.stepNumber == 4 && moment.concealed && moment.shows(0); }
  const Digits& digits() const { return moment.run.digits(moment.index); }
  /// The distance that step 5 compares with the range, in world units.
  double travelled() const;
  /// One of the state's distances, in world units.
  double inWorld(double distance) const {
    return notation.normalises ? distance : distance * state.rayDirLen;
  }
  Vec2 pointAt(double distance) const { return inputs.rayPos + state.uRayDir * distance; }

  Term term(Variable variable) const { return {symbol(variable), value(variable)}; }
  Term term(Variable xVariable, Axis axis) const { return term(onAxis(xVariable, axis)); }
  Term termBefore(Variable variable) const {
    return Term(symbol(variable), valueBefore(variable)).earlier();
  }
  Math name(Variable variable) const { return Math::name(symbol(variable)); }
  Math number(Variable variable, double amount) const {
    return Math::of(symbol(variable), digits().show(valueOf(variable, amount)));
  }
  Math number(Variable variable) const { return number(variable, value(variable)); }
  /// "= 1.25", as the last stage of an equation.
  Math result(Variable variable, const char* relation = "=") const;
  Equation equation(Variable target, const Term& formula, const char* relation = "=") const {
    return equationOf(name(target), relation, formula, value(target), digits());
  }

  Moment moment;
  const Notation& notation;
  const Grid& grid;
  const Inputs& inputs;
  const Trace& trace;
  State state;
  State before;  ///< For step 4 on paper, with a tie as two equal numbers.
};

}  // namespace raystep::app::dda
