#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "draw/geometry.h"
#include "formats/scene/run_options.h"
#include "methods/explain/annotation.h"
#include "methods/explain/listing.h"
#include "methods/explain/value.h"
#include "methods/outline.h"
#include "raystep/scene.h"

namespace raystep::app {

class Run;
class GridRun;
class Figure;
struct Handles;
struct PictureOptions;

/// What is being shown of a run: all that a card, a picture or a table is made from. Whatever it
/// hides is hidden from all of them.
struct Moment {
  enum class Scope : std::uint8_t {
    Step,
    Iteration,  ///< The whole iteration that the step ends, as one.
    Problem,    ///< The grid and the ray, before the first step.
  };

  const Run& run;
  std::size_t index;
  std::optional<int> part{};  ///< Of a step that is shown in parts.
  bool concealed = false;     ///< The class is asked first, so its results are not to be seen.
  Scope scope = Scope::Step;

  /// Whether the step at an index is the one shown, or one of those.
  bool covers(std::size_t other) const;
  /// Those of every step that it covers.
  Digits digits() const;
  /// Whether the run is seen to have ended.
  bool isEnd() const;
  /// Whether the class is asked where the ray goes next, so that its way ahead would tell.
  bool asksWhereTo() const;
  /// Whether a part of the step is among what is shown.
  bool shows(int which) const { return !part || part == which; }
  /// For code that only a run on a flat grid reaches. Throws `std::logic_error` for any other.
  const GridRun& gridRun() const;
};

/// A place on the ray that the method has looked at, or may look at next.
struct RayMark {
  double distance;                ///< In world units.
  std::optional<AnyAxis> axis{};  ///< Of the grid line that it lies on.
  std::optional<Cell> cell{};     ///< None while it is still ahead.
  std::optional<Symbol> symbol{};
};

/// How the ruler measures a run.
struct RulerSpec {
  double spacing;   ///< Between the closest marks, in world units.
  double unit = 1;  ///< The length that its numbers count as 1.
  bool hasAxes = true;
  bool hasZ = false;
  const char* rangeName = "maxRayLength";
  bool checksRange = false;    ///< This step compares the distance with the range.
  bool rangeIsTarget = false;  ///< So reaching it is no failure.
};

/// How a run ended.
struct RunSummary {
  Outcome outcome;
  int iterations;
  int checks;       ///< Cells that were looked up.
  double distance;  ///< In world units.
};

/// One ray, stepped to its end by one method. A step is an index into it, so going back, the table
/// and practice need no logic of their own. It knows steps, values, sentences and its picture; what
/// needs a flat grid is in `GridRun`.
class Run {
 public:
  Run() = default;
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  std::size_t last() const { return size() - 1; }
  /// A step that the ray does not get to stands for its end.
  std::size_t findOrLast(StepPlace place) const { return find(place).value_or(last()); }
  /// Throws a `UserError` that says where the ray ends, if it never gets there.
  std::size_t require(StepPlace place) const;
  /// Null unless it goes through a flat grid.
  virtual const GridRun* onGrid() const { return nullptr; }

  // The steps.
  virtual const Outline& outline() const = 0;
  virtual std::size_t size() const = 0;
  /// Its iteration is 0 before the first loop.
  virtual StepPlace placeOf(std::size_t index) const = 0;
  virtual std::optional<std::size_t> find(StepPlace place) const = 0;
  /// The step whose values are an iteration's row of the table; for 0, the last before the loop.
  virtual std::size_t rowIndex(int iteration) const = 0;
  virtual RunSummary summary() const = 0;

  // The values.
  /// The grid's size in cells along each axis, and then its count of walls.
  virtual Values gridValues() const = 0;
  virtual Values inputValues() const = 0;
  /// Those that have a value after the step, without the inputs.
  virtual Values values(std::size_t index) const = 0;
  virtual Values resultValues() const = 0;
  /// The fewest with which each of the step's lines comes out, and its comparisons read true.
  const Digits& digits(std::size_t index) const;
  virtual Arithmetic arithmetic() const = 0;
  /// Whether the step took the branch that a line of the listing names.
  virtual bool tookBranch(std::size_t index, std::string_view branch) const = 0;

  // The words.
  virtual StepExplanation explain(const Moment& moment, const Catalogue& words) const = 0;
  /// How many parts a lesson can show the step in.
  virtual int partCount(std::size_t /*index*/) const { return 1; }
  /// Whether an iteration is one cell's seven steps, so that it can be told as one.
  virtual bool foldsIterations() const { return false; }
  /// "Iteration 5 · Step 4"
  virtual Message position(std::size_t index) const;

  // A mistake's run.
  /// Where the mistake first changes a number.
  virtual std::optional<std::size_t> firstWrongStep() const { return std::nullopt; }
  /// What it does to this ray. Empty for a right run.
  virtual std::vector<Message> effectOfMistake() const { return {}; }

  // The picture and the ruler.
  virtual Handles drawPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                              const Rect& panel, const PictureOptions& options) const = 0;
  /// How far the ray has come, in world units.
  virtual double travelled(const Moment& moment) const = 0;
  virtual double range() const = 0;
  /// Those between two distances in the order that they were made, and then those still ahead.
  virtual std::vector<RayMark> visits(const Moment& moment, double from, double to) const = 0;
  virtual RulerSpec rulerSpec(std::size_t index) const = 0;

 private:
  mutable std::map<std::size_t, Digits> digits_;
};

}  // namespace raystep::app
