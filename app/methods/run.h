#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/scene/run_options.h"
#include "methods/explain/annotation.h"
#include "methods/explain/listing.h"
#include "methods/explain/question.h"
#include "methods/explain/value.h"
#include "raystep/scene.h"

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

  const Step& step(int number) const;
  std::optional<Symbol> symbolNamed(std::string_view name) const;
  /// From the method's own entry for the name if it has one, or else from the shared one.
  std::string meaningOf(Symbol symbol, const Catalogue& words) const;
};

/// The row of one of the course's variables, or of the pair that it is the X of.
Outline::Row rowOf(Variable variable);
/// The rows of the scene's inputs, and then `own`.
std::vector<Outline::Row> inputRowsAnd(const std::vector<Outline::Row>& own);

/// How a ray ended, in world units.
struct Result {
  Outcome outcome;
  int iterations;
  int checks;  ///< Cells that were looked up.
  Cell cell;
  std::optional<Axis> side;
  double distance;
  Vec2 point;

  bool hit() const { return outcome == Outcome::Hit; }
};

/// One ray, stepped to its end by one method. A step is an index into it, so going back, the table
/// and the quiz need no logic of their own. The grid must outlive it.
class Run {
 public:
  Run(const Grid& grid, const Inputs& inputs) : grid_(&grid), inputs_(inputs) {}
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  const Grid& grid() const { return *grid_; }
  const Inputs& inputs() const { return inputs_; }
  std::size_t last() const { return size() - 1; }
  /// A step that the ray does not get to stands for its end.
  std::size_t findOrLast(StepPlace place) const { return find(place).value_or(last()); }
  /// Throws a `UserError` that says where the ray ends, if it never gets there.
  std::size_t require(StepPlace place) const;

  virtual const Outline& outline() const = 0;
  virtual std::size_t size() const = 0;
  /// Its iteration is 0 before the first loop.
  virtual StepPlace placeOf(std::size_t index) const = 0;
  virtual std::optional<std::size_t> find(StepPlace place) const = 0;
  /// The step whose values are an iteration's row of the table; for 0, the last before the loop.
  virtual std::size_t rowIndex(int iteration) const = 0;
  virtual Result result() const = 0;

  /// Those that have a value after the step, without the inputs.
  virtual Values values(std::size_t index) const = 0;
  /// Enough to show apart what the step compares.
  virtual int decimals(std::size_t index) const = 0;
  /// Whether the step took the branch that a line of the listing names.
  virtual bool took(std::size_t index, std::string_view branch) const = 0;
  virtual Telling tell(std::size_t index, const Catalogue& words) const = 0;
  virtual std::vector<Question> questions(std::size_t index) const = 0;

 private:
  const Grid* grid_;
  Inputs inputs_;
};

}  // namespace raystep::app
