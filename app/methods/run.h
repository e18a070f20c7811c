#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "draw/geometry.h"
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
  const char* tableNote = "table.afterStep";

  /// Its place among `steps`, whose numbers may have gaps.
  std::optional<std::size_t> indexOf(int number) const;
  const Step& step(int number) const { return steps.at(indexOf(number).value_or(steps.size())); }
  std::optional<Symbol> symbolNamed(std::string_view name) const;
  /// From the method's own entry for the name if it has one, or else from the shared one.
  std::string meaningOf(Symbol symbol, const Catalogue& words) const;
};

/// The row of one of the course's variables, or of the pair that it is the X of.
Outline::Row rowOf(Variable variable);
/// The rows of the scene's inputs, and then the method's.
std::vector<Outline::Row> inputRowsAnd(const std::vector<Outline::Row>& specific);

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

/// As the last state of the seven steps would have it.
State stateOf(const Result& result, const Grid& grid, const Inputs& inputs);

class Run;
struct GridCanvas;

/// What is being shown of a run: all that an annotation or a picture is made from.
struct Moment {
  const Run& run;
  std::size_t index;
  std::optional<int> part{};  ///< Of a step that is shown in parts.
  bool concealed = false;     ///< The class is asked first, so its results are not to be seen.

  /// Whether a part of the step is among what is shown.
  bool shows(int which) const { return !part || part == which; }
};

/// Where the ray stands.
struct RayHead {
  std::optional<Cell> cell{};
  double travelled = 0;  ///< In world units.
};

/// A place on the ray that the method has looked at, or may look at next.
struct Visit {
  double distance;             ///< In world units.
  std::optional<Axis> axis{};  ///< Of the grid line that it lies on.
  std::optional<Cell> cell{};  ///< None while it is still ahead.
  std::optional<Symbol> symbol{};
};

/// How the ruler measures a run.
struct RulerSpec {
  double spacing;   ///< Between the closest marks, in world units.
  double unit = 1;  ///< The length that its numbers count as 1.
  bool hasAxes = true;
  const char* caption = "figure.ruler";
  const char* rangeName = "maxRayLength";
  bool checksRange = false;  ///< This step compares the distance with the range.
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
  /// The unit vector along the ray.
  Vec2 heading() const { return unit(inputs_.rayDir); }
  Vec2 pointAt(double distance) const { return inputs_.rayPos + heading() * distance; }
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
  /// What a trace's result holds besides.
  virtual Values moreResults() const { return {}; }
  /// The way through the grid alone, where more steps are built round it.
  virtual const Run& walk() const { return *this; }

  /// Those that have a value after the step, without the inputs.
  virtual Values values(std::size_t index) const = 0;
  /// Enough to show apart what the step compares.
  virtual int decimals(std::size_t index) const = 0;
  /// Whether the step took the branch that a line of the listing names.
  virtual bool took(std::size_t index, std::string_view branch) const = 0;
  virtual std::vector<Question> questions(std::size_t index) const = 0;
  /// How many parts the step falls into where it does not fit whole.
  virtual int partCount(std::size_t /*index*/) const { return 1; }
  /// Whether its parts would crowd each other in a lecture's picture, even if its card fits.
  virtual bool needsParts(std::size_t /*index*/) const { return false; }
  virtual StepExplanation explain(const Moment& moment, const Catalogue& words) const = 0;
  /// "Iteration 5 · Step 4"
  virtual Message position(std::size_t index) const;

  virtual RayHead head(const Moment& moment) const = 0;
  /// Those between two distances in the order that they were made, and then those still ahead.
  virtual std::vector<Visit> visits(const Moment& moment, double from, double to) const = 0;
  virtual RulerSpec rulerSpec(std::size_t index) const = 0;
  /// The part of the world that the step is about.
  virtual Rect subject(const Moment& moment) const = 0;
  /// The picture that shows why the step's formula is true.
  virtual void draw(const GridCanvas& canvas) const = 0;
  /// What goes over the ray, and where the rest has left room: cells' names, a small picture.
  virtual void drawInsets(const GridCanvas& /*canvas*/) const {}
  /// Whether the step is shown by another picture than the grid, such as a view from the side.
  virtual bool replacesGrid(std::size_t /*index*/) const { return false; }
  /// The direction that the user set.
  virtual Vec2 facing() const { return inputs_.rayDir; }

 private:
  const Grid* grid_;
  Inputs inputs_;
};

}  // namespace raystep::app
