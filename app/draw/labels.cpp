#include "draw/labels.h"

#include <array>
#include <limits>

namespace raystep::app {
namespace {

constexpr double clearance = 3;
constexpr double leaderFrom = 14;

struct Candidate {
  double distance;
  Vec2 turn;
  double cost;
};

/// Near before far, and the wanted side before the others.
const std::vector<Candidate>& candidates() {
  static const std::vector<Candidate> sorted = [] {
    std::vector<Candidate> all;
    for (const double distance : {8, 16, 28, 44, 64, 90, 125, 170}) {
      for (int degrees = -160; degrees <= 180; degrees += 20) {
        const double radians = degrees * std::acos(-1.0) / 180;
        all.push_back(
            {distance, {std::cos(radians), std::sin(radians)}, distance + 0.3 * std::abs(degrees)});
      }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; });
    return all;
  }();
  return sorted;
}

}  // namespace

void Labels::avoid(Segment segment) {
  if (const auto visible = clipped(segment, bounds_.inset(-clearance)))
    segments_.push_back(*visible);
}

void Labels::add(Label label) {
  if (bounds_.inset(-6).contains(label.anchor)) labels_.push_back(std::move(label));
}

bool Labels::isFree(const Rect& rect) const {
  const Rect padded = rect.inset(-clearance);
  const auto covers = [&padded](const Rect& other) { return padded.overlaps(other); };
  const auto cuts = [&padded](Segment segment) { return clipped(segment, padded).has_value(); };
  return bounds_.inset(-0.01).contains(rect) &&
         std::none_of(rects_.begin(), rects_.end(), covers) &&
         std::none_of(segments_.begin(), segments_.end(), cuts);
}

bool Labels::leaderIsFree(Segment leader) const {
  return std::none_of(placed_.begin(), placed_.end(),
                      [leader](const Rect& rect) { return clipped(leader, rect).has_value(); });
}

std::optional<Rect> Labels::findPlace(Label& label, Vec2 size) const {
  const Vec2 side = unit(label.side);
  const Segment span = label.span.value_or(Segment{label.anchor, label.anchor});
  const std::array anchors{label.anchor, between(span.from, span.to, 0.4),
                           between(span.from, span.to, 0.88)};
  for (const Candidate& candidate : candidates()) {
    const Vec2 away = rotated(side, candidate.turn);
    // Hang the label by the edge or corner that faces the anchor.
    const Vec2 hang{keepWithin(away.x * 2, -1, 1) * size.x / 2,
                    keepWithin(away.y * 2, -1, 1) * size.y / 2};
    for (const Vec2 anchor : anchors) {
      const Rect rect =
          Rect::around(anchor + away * candidate.distance + hang, size).keptInside(bounds_);
      if (isFree(rect) && leaderIsFree({anchor, rect.nearestTo(anchor)})) {
        label.anchor = anchor;
        return rect;
      }
      if (!label.span) break;
    }
  }
  return findAnyPlace(label.anchor, size);
}

std::optional<Rect> Labels::findAnyPlace(Vec2 anchor, Vec2 size) const {
  constexpr double pitch = 12;
  constexpr double furthest = 700;
  const Rect near = bounds_.within(Rect::around(anchor, {2 * furthest, 2 * furthest}));
  std::optional<Rect> best;
  double bestDistance = std::numeric_limits<double>::max();
  for (int row = 0; row * pitch + size.y <= near.height(); ++row) {
    for (int column = 0; column * pitch + size.x <= near.width(); ++column) {
      const Rect rect = Rect::at(near.min() + Vec2{column * pitch, row * pitch}, size);
      const double distance = length(rect.nearestTo(anchor) - anchor);
      if (distance < bestDistance && isFree(rect)) {
        best = rect;
        bestDistance = distance;
      }
    }
  }
  return best;
}

void Labels::draw(Figure& figure) {
  std::vector<std::pair<const Label*, Rect>> placed;
  for (Label& label : labels_) {
    const Vec2 size{textWidth(label.text, styles::code) + (label.framed ? 12 : 6),
                    label.framed ? 24.0 : 20};
    const std::optional<Rect> rect = findPlace(label, size);
    if (!rect) continue;
    placed.emplace_back(&label, *rect);
    placed_.push_back(*rect);
    avoid(*rect);
    const Segment leader{label.anchor, rect->nearestTo(label.anchor)};
    if (length(leader.to - leader.from) > leaderFrom) {
      figure.line(leader, {label.color.withOpacity(0.75), 1});
      avoid(leader);
    }
  }
  for (const auto& [label, rect] : placed) {
    figure.box(rect, 5, figure.theme().panel, label->framed ? Stroke{label->color, 1.5} : Stroke{});
    figure.text(rect.centre(), label->text, styles::code, label->color, Align::Centre,
                label->symbol);
  }
}

}  // namespace raystep::app
