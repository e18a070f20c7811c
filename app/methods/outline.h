#pragma once

#include "base/language/catalogue.h"
#include "draw/symbol.h"
#include "methods/explain/listing.h"
#include "raystep/variables.h"

namespace raystep::app {

/// What a method's steps and variables are called.
struct Outline {
  struct Step {
    int number;
    std::string key;  ///< Ends the keys of its title and its other texts in the catalogues.
  };
  struct Loop {
    int first;
    int last;
  };
  /// A line of the Values tab: one variable, or an X and a Y.
  struct Row {
    std::string label;
    std::vector<Symbol> symbols;
    bool keepsPlace = false;  ///< In the loop it has a line even before it has a value.
  };

  std::string id;
  std::vector<Step> steps;
  std::vector<Loop> loops;
  std::vector<Row> rows;
  std::vector<Symbol> tableColumns;
  Listing listing;
  const char* tableNote = "table.afterStep";

  /// Its place among `steps`, whose numbers may have gaps.
  std::optional<std::size_t> indexOf(int number) const;
  const Step& step(int number) const { return steps.at(indexOf(number).value_or(steps.size())); }
  std::optional<Symbol> symbolNamed(std::string_view name) const;
  /// The key of the method's own wording of a text, which starts with its id and may leave
  /// out an ending that names an axis, or else `key`.
  std::string keyFor(const std::string& key) const;
  std::string meaningOf(Symbol symbol, const Catalogue& words) const {
    return words.say(keyFor("meaning." + std::string(symbol.name)));
  }
};

/// The row of one of the course's variables, or of the pair that it is the X of.
Outline::Row rowOf(Variable variable);
/// The rows of the scene's inputs, and then the method's.
std::vector<Outline::Row> inputRowsAnd(const std::vector<Outline::Row>& specific);

}  // namespace raystep::app
