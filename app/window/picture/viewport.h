#pragma once

#include <tuple>

#include "methods/picture/framing.h"

namespace raystep::app {

/// Keeps the grid's view. It glides to where `framedStep` puts each step, unless the user has asked
/// for the whole grid, has zoomed, or has edited the scene in a view that still holds the step.
class Viewport {
 public:
  /// What the view must know of a frame.
  struct Request {
    Rect area;
    double now;
    bool animate;
    bool edited;  ///< The scene has changed since the frame before.
    bool held;    ///< A hand is on the picture.
    bool atEdge;  ///< It has dragged a handle to the picture's edge.
    bool whole;   ///< The whole grid is wanted, by the button or by a brush.
    bool ofGrid;  ///< Otherwise the step has a picture of its own.
    const GridRun* pinned;
    std::optional<Rect> subject;  ///< In place of the step's.
  };

  const View& view() const { return view_; }
  std::optional<View> glidesTo() const {
    return glideStart_ ? std::optional(target_) : std::nullopt;
  }
  bool showsWhole() const { return whole_ && !zoomed_; }
  bool isZoomed() const { return zoomed_; }
  /// What is in view, if that is not where `framedStep` would put it.
  std::optional<Rect> chosenWorld(bool forEveryStep) const;

  /// Call every frame, before `view`.
  void update(const Moment& moment, const Request& request);

  /// Frames the step anew, whatever the user has done to the view.
  void reset();
  /// This lasts until the next step, since a missed touch is a pan too.
  void pan(Vec2 pixels);
  void zoom(double factor, Vec2 around, const Scene& scene);
  /// Pans as little as it takes to show a part of the world.
  void bringIntoView(const Rect& world);

 private:
  /// With `inPlace`, the world stays where it is on the screen.
  void resize(const Rect& area, bool inPlace);
  void frame(const Moment& moment, const Request& request, bool animate);
  void widen(const GridRun& run, const Request& request);
  void moveTo(const View& target, double now, bool animate);
  void glide(double now);
  void stop();

  View view_;
  View from_;
  std::optional<View> gridView_;  ///< To come back to, while a step has a picture of its own.
  View target_;
  std::optional<double> glideStart_;
  bool whole_ = false;
  bool zoomed_ = false;
  bool due_ = true;      ///< To be framed anew.
  bool edited_ = false;  ///< Since it was framed.
  bool kept_ = false;    ///< After an edit the view is not framed again while the steps fit it.
  bool panned_ = false;
  bool hasSubject_ = false;
  std::pair<Cell, Vec2> shape_;
  std::size_t index_ = 0;
  std::tuple<std::optional<int>, bool, Moment::Scope> shown_;
};

}  // namespace raystep::app
