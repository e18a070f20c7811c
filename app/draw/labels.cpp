#include "draw/labels.h"

#include <limits>

namespace raystep::app {
namespace {

constexpr double clearance = 3;
constexpr double leaderFrom = 24;
constexpr double mostCostOfBetterPlace = 70;

/// A label that hangs from a point by the edge or corner that faces it.
Rect hungFrom(Vec2 point, Vec2 away, Vec2 size) {
  const Vec2 hang{keepWithin(away.x * 3, -1, 1) * size.x / 2,
                  keepWithin(away.y * 3, -1, 1) * size.y / 2};
  return Rect::around(point + hang, size);
}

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

int Labels::crowding(const Rect& rect) const {
  const auto covers = [&rect](const Rect& other) { return rect.overlaps(other); };
  const auto cuts = [&rect](Segment segment) { return clipped(segment, rect).has_value(); };
  return static_cast<int>(countWhere(taken_, covers) + countWhere(segments_, cuts));
}

bool Labels::isFree(const Rect& place) const {
  const Rect padded = place.inset(-clearance);
  const auto covers = [&padded](const Rect& other) { return padded.overlaps(other); };
  const auto cuts = [&padded](Segment segment) { return clipped(segment, padded).has_value(); };
  return bounds_.inset(-0.01).contains(place) && !anyWhere(taken_, covers) &&
         !anyWhere(segments_, cuts);
}

std::optional<Rect> Labels::placeAlong(const Label& label, Vec2 size) const {
  const Vec2 side = unit(label.side);
  std::optional<Rect> poor;
  for (const double apart : {2 * clearance, 4 * clearance}) {
    for (const double share : {0.5, 0.62, 0.38, 0.75, 0.25, 0.88, 0.12}) {
      const Vec2 point = between(label.along->from, label.along->to, share) + side * apart;
      const Rect place = hungFrom(point, side, size);
      if (!isFree(place)) continue;
      if (!isPoorPlace_(place)) return place;
      if (!poor) poor = place;
    }
  }
  return poor;
}

std::optional<Rect> Labels::placeNear(const Label& label, Vec2 size) const {
  const Vec2 side = unit(label.side);
  std::optional<Rect> poor;
  for (const Candidate& candidate : candidates()) {
    if (poor && candidate.cost > mostCostOfBetterPlace) break;
    const Vec2 away = rotated(side, candidate.turn);
    const Rect rect =
        hungFrom(label.anchor + away * candidate.distance, away, size).keptInside(bounds_);
    const Segment leader{label.anchor, rect.nearestTo(label.anchor)};
    const auto crossed = [leader](const Rect& other) { return clipped(leader, other).has_value(); };
    if (!isFree(rect) || anyWhere(placed_, crossed)) continue;
    if (!isPoorPlace_(rect)) return rect;
    if (!poor) poor = rect;
  }
  return poor ? poor : placeAnywhere(label.anchor, size);
}

std::optional<Rect> Labels::placeAnywhere(Vec2 anchor, Vec2 size) const {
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
  std::vector<std::optional<Rect>> places(labels_.size());
  const auto sizeOf = [this](const Label& label) {
    return Vec2{textWidth(label.text, style_) + 6, style_.size + 3};
  };
  const auto take = [this](const Rect& place) {
    placed_.push_back(place);
    taken_.push_back(place);
  };
  // A name beside its line has few places to choose from, so all of those go first.
  for (std::size_t i = 0; i < labels_.size(); ++i) {
    if (labels_[i].along) places[i] = placeAlong(labels_[i], sizeOf(labels_[i]));
    if (places[i]) take(*places[i]);
  }
  for (std::size_t i = 0; i < labels_.size(); ++i) {
    const Label& label = labels_[i];
    if (places[i]) continue;
    places[i] = placeNear(label, sizeOf(label));
    if (!places[i]) continue;
    take(*places[i]);
    const Segment leader{label.anchor, places[i]->nearestTo(label.anchor)};
    if (length(leader.to - leader.from) < leaderFrom) continue;
    figure.line(leader, {label.color.withOpacity(0.75), 1});
    avoid(leader);
  }
  for (std::size_t i = 0; i < labels_.size(); ++i) {
    if (!places[i]) continue;
    const Label& label = labels_[i];
    // The patch keeps its contrast over a wall.
    figure.box(*places[i], 5, figure.theme().panel.withOpacity(0.94));
    figure.text(places[i]->centre(), label.text, style_, label.color, Align::Centre, label.symbol);
  }
}

}  // namespace raystep::app
