#pragma once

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
  bool framed = true;
  std::optional<Segment> span{};  ///< Other points of this will do as the anchor too.
};

/// Puts labels near their anchors, inside the bounds, off each other and off what they must avoid.
class Labels {
 public:
  explicit Labels(const Rect& bounds) : bounds_(bounds.inset(3)) {}

  void avoid(const Rect& rect) { rects_.push_back(rect); }
  void avoid(Vec2 centre, double radius) { avoid(Rect::around(centre, {2 * radius, 2 * radius})); }
  void avoid(Segment segment);

  /// Earlier labels get the better places. One whose anchor is out of sight is left out.
  void add(Label label);

  void draw(Figure& figure);

 private:
  bool isFree(const Rect& rect) const;
  /// May move the label's anchor along its span.
  std::optional<Rect> findPlace(Label& label, Vec2 size) const;
  bool leaderIsFree(Segment leader) const;
  std::optional<Rect> findAnyPlace(Vec2 anchor, Vec2 size) const;

  Rect bounds_;
  std::vector<Rect> rects_;
  std::vector<Rect> placed_;
  std::vector<Segment> segments_;
  std::vector<Label> labels_;
};

}  // namespace raystep::app
