#pragma once

#include "methods/run.h"

namespace raystep::app {

/// How a ray ended, in world units.
struct RayResult {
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
State stateOf(const RayResult& result, const Grid& grid, const Inputs& inputs,
              Arithmetic arithmetic);

/// Where the ray stands.
struct RayHead {
  std::optional<Cell> cell{};
  double travelled = 0;  ///< In world units.
};

enum class PictureKind : std::uint8_t {
  Ray,      ///< Of the ray's way through the cells.
  CloseUp,  ///< Of a vector at the origin, which may be far smaller or larger than a cell.
  OffGrid,  ///< Not of the grid at all, such as a view from the side.
};

struct GridCanvas;

/// A run through a flat grid, which must outlive it.
class GridRun : public Run {
 public:
  GridRun(const Grid& grid, const Inputs& inputs, Arithmetic arithmetic)
      : grid_(&grid), inputs_(inputs), arithmetic_(arithmetic) {}

  const Grid& grid() const { return *grid_; }
  const Inputs& inputs() const { return inputs_; }
  /// The unit vector along the ray.
  Vec2 heading() const { return unit(inputs_.rayDir); }
  Vec2 pointAt(double distance) const { return inputs_.rayPos + heading() * distance; }
  Cell startCell() const;

  Arithmetic arithmetic() const final { return arithmetic_; }
  const GridRun* onGrid() const final { return this; }
  RunSummary summary() const final;
  Values gridValues() const final;
  Values inputValues() const final { return valuesOf(inputs_); }
  Values resultValues() const override;
  double travelled(const Moment& moment) const final { return head(moment).travelled; }
  double range() const final { return inputs_.maxRayLength; }

  Handles drawPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                      const Rect& panel, const PictureOptions& options) const final;

  virtual RayResult result() const = 0;
  /// The way through the grid alone, where more steps are built round it.
  virtual const GridRun& walk() const { return *this; }
  /// The direction that the user set.
  virtual Vec2 facing() const { return inputs_.rayDir; }
  virtual RayHead head(const Moment& moment) const = 0;
  /// The part of the world that the step is about. Along the ray it only grows, and it never
  /// depends on what the moment hides.
  virtual Rect subject(const Moment& moment) const = 0;
  /// Whether the step's subject should fill the view, as a small triangle must.
  virtual bool closesIn(const Moment& /*moment*/) const { return false; }
  /// What the view holds when it first closes in on the ray.
  virtual Rect firstSubject() const;
  virtual PictureKind pictureKind(std::size_t index) const {
    return index == 0 ? PictureKind::CloseUp : PictureKind::Ray;
  }
  /// The picture that shows why the step's formula is true.
  virtual void draw(const GridCanvas& canvas) const = 0;
  /// What stays on the grid at every step, even before the first: a target.
  virtual void drawGoal(const GridCanvas& /*canvas*/) const {}
  /// What goes over the ray, and where the rest has left room: the cells' names.
  virtual void drawInsets(const GridCanvas& /*canvas*/) const {}
  bool replacesGrid(std::size_t index) const { return pictureKind(index) == PictureKind::OffGrid; }

 private:
  const Grid* grid_;
  Inputs inputs_;
  Arithmetic arithmetic_;
};

}  // namespace raystep::app
