#pragma once

#include <cstdint>
#include <tuple>

#include "methods/picture/view.h"
#include "workspace/editor/editor.h"

namespace raystep::app {

/// Keeps the grid's view: it fits the scene until the user pans or zooms, and follows the ray.
class Viewport {
 public:
  const View& view() const { return view_; }

  /// What the user has panned or zoomed to, if they have.
  std::optional<Rect> chosenWorld() const {
    if (mode_ == Mode::Automatic || view_.area.empty()) return std::nullopt;
    return Rect::spanning(view_.toWorld(view_.area.min()), view_.toWorld(view_.area.max()));
  }

  /// Call every frame, before `view`.
  void update(const Editor& editor, const Rect& area, bool dragging);

  /// Starts afresh: the whole scene if it is readable, else the ray.
  void reset() {
    mode_ = Mode::Automatic;
    stale_ = true;
  }
  void fit() {
    mode_ = Mode::Fitted;
    stale_ = true;
  }
  void pan(Vec2 pixels);
  void zoom(double factor, Vec2 around, const Scene& scene);
  /// Pans as little as it takes to show a part of the world.
  void bringIntoView(const Rect& world);

 private:
  enum class Mode : std::uint8_t { Automatic, Fitted, Free };

  void refit(const Editor& editor);

  View view_;
  Mode mode_ = Mode::Automatic;
  bool stale_ = true;
  bool showsWhole_ = true;
  std::tuple<Cell, Vec2> shape_;
  std::size_t cursor_ = 0;
  Vec2 origin_;
};

}  // namespace raystep::app
