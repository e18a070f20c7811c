#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "draw/figure.h"
#include "methods/run.h"

namespace raystep::app {

struct GridCanvas;

/// What the camera at the origin sees, in any kind of world.
class CameraView {
 public:
  CameraView() = default;
  CameraView(const CameraView&) = delete;
  CameraView& operator=(const CameraView&) = delete;
  virtual ~CameraView() = default;

  /// The stepped method's picture, with its mistake if it has one.
  virtual std::shared_ptr<const Image> image() const = 0;
  /// Where `draw` puts its pictures.
  virtual std::vector<Rect> screensIn(const Rect& room) const = 0;
  /// With the stepped ray marked. With `upToRay`, the columns after it are veiled.
  virtual void draw(Figure& figure, const Rect& room, const Moment& moment, const Catalogue& words,
                    bool upToRay) const = 0;
  /// Whether a mistake can be seen in it.
  virtual bool differs() const { return false; }

  // For a camera over a flat grid.
  /// As plain strips, of which this share is drawn.
  virtual void drawStrips(Figure& /*figure*/, const Rect& /*room*/, double /*share*/) const {}
  /// Its rays. With `numbered` they are those of `drawStrips`.
  virtual void drawRays(const GridCanvas& /*canvas*/, bool /*numbered*/) const {}
  /// The part of the world that they cover.
  virtual std::optional<Rect> bounds() const { return std::nullopt; }
};

}  // namespace raystep::app
