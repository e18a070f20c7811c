#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/figure.h"

namespace raystep::app {

struct Label {
  std::string text;
  Color color;
  Vec2 anchor;
  Vec2 side;  ///< Where from the anchor it would best lie.
  std::optional<Symbol> symbol{};
  /// The line that it names. It may slide along that line to find room.
  std::optional<Segment> along{};
};

/// Puts level labels near their anchors, inside the bounds, off each other and off what they must
/// avoid.
class Labels {
 public:
  Labels(const Rect& bounds, TextStyle style) : bounds_(bounds.inset(3)), style_(style) {}

  TextStyle style() const { return style_; }
  void avoid(const Rect& rect) { taken_.push_back(rect); }
  void avoid(Vec2 centre, double radius) { avoid(Rect::around(centre, {2 * radius, 2 * radius})); }
  void avoid(Segment segment);
  /// A label keeps off the places that this picks, if there is another close by.
  void ratherAvoid(std::function<bool(const Rect&)> picks) { isPoorPlace_ = std::move(picks); }
  /// How many of the things to avoid a rectangle would cover.
  int crowding(const Rect& rect) const;

  /// Earlier labels get the better places. One whose anchor is out of sight is left out.
  void add(Label label);
  void draw(Figure& figure);

 private:
  bool isFree(const Rect& place) const;
  std::optional<Rect> placeAlong(const Label& label, Vec2 size) const;
  std::optional<Rect> placeNear(const Label& label, Vec2 size) const;
  std::optional<Rect> placeAnywhere(Vec2 anchor, Vec2 size) const;

  Rect bounds_;
  TextStyle style_;
  std::vector<Rect> taken_;
  std::vector<Rect> placed_;
  std::vector<Segment> segments_;
  std::vector<Label> labels_;
  std::function<bool(const Rect&)> isPoorPlace_ = [](const Rect& /*place*/) { return false; };
};

}  // namespace raystep::app
