#pragma once

#include <tuple>

#include "methods/picture/framing.h"

namespace raystep::app {

/// Keeps the grid's view. It frames each step's subject and glides to the next, unless the user has
/// asked for the whole grid or has zoomed.
class Viewport {
 public:
  /// What the view must know of a frame.
  struct Request {
    Rect area;
    double now;
    bool animate;
    bool edited;                    ///< The scene has changed since the frame before.
    bool held;                      ///< A hand is on the picture.
    bool painting;                  ///< The tool is a brush, so more strokes are likely.
    std::optional<Rect> subject{};  ///< In place of the step's own.
  };

  const View& view() const { return view_; }
  std::optional<View> glidesTo() const {
    return glideStart_ ? std::optional(target_) : std::nullopt;
  }
  bool showsWhole() const { return mode_ == Mode::Whole; }
  /// What is in view, if that is not simply the step's subject.
  std::optional<Rect> chosenWorld(bool forEveryStep) const;

  /// Call every frame, before `view`.
  void update(const Moment& moment, const Request& request);

  /// For another scene.
  void reset();
  /// Between the whole grid and the step's subject.
  void toggleWhole();
  /// This lasts until the next step, since a missed touch is a pan too.
  void pan(Vec2 pixels);
  void zoom(double factor, Vec2 around, const Scene& scene);
  /// Pans as little as it takes to show a part of the world.
  void bringIntoView(const Rect& world);

 private:
  enum class Mode : std::uint8_t { Following, Whole, Zoomed };

  void moveTo(const View& target, const Request& request);
  void glide(double now);
  void stop();

  View view_;
  View from_;
  std::optional<View> gridView_;  ///< To come back to, while a step has a picture of its own.
  View target_;
  std::optional<double> glideStart_;
  Mode mode_ = Mode::Following;
  bool due_ = true;       ///< To be framed anew.
  bool edited_ = false;   ///< Since it was framed.
  bool strayed_ = false;  ///< By a pan or an edit, from where framing would put it.
  std::tuple<Cell, Vec2> shape_;
  std::tuple<std::size_t, std::optional<int>, bool> shown_;
};

}  // namespace raystep::app
