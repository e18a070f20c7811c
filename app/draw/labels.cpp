#include "draw/labels.h"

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

int Labels::crowding(const Rect& rect) const {
  const TiltedRect place = TiltedRect::of(rect);
  const auto covers = [&place](const TiltedRect& other) { return place.overlaps(other); };
  const auto cuts = [&place](Segment segment) { return place.isCutBy(segment); };
  return static_cast<int>(std::count_if(taken_.begin(), taken_.end(), covers) +
                          std::count_if(segments_.begin(), segments_.end(), cuts));
}

bool Labels::isFree(const TiltedRect& place) const {
  const TiltedRect padded = place.grown(clearance);
  const auto covers = [&padded](const TiltedRect& other) { return padded.overlaps(other); };
  const auto cuts = [&padded](Segment segment) { return padded.isCutBy(segment); };
  return bounds_.inset(-0.01).contains(place.bounds()) && !anyWhere(taken_, covers) &&
         !anyWhere(segments_, cuts);
}

std::optional<TiltedRect> Labels::placeAlong(const Label& label, Vec2 size) const {
  const Segment line = *label.along;
  const double span = length(line.to - line.from);
  // Far longer than its line, a name would seem to belong to something else.
  if (span < size.x / 4) return std::nullopt;
  Vec2 direction = unit(line.to - line.from);
  if (direction.x < -1e-9 || (direction.x < 1e-9 && direction.y > 0)) direction = direction * -1;
  const double slack = std::max(std::abs(span - size.x) / 2, size.x / 4);
  for (const double apart : {clearance + 2, clearance + 9}) {
    for (const double shift : {0.0, -0.5, 0.5, -1.0, 1.0}) {
      const Vec2 centre = between(line.from, line.to, 0.5) + direction * (shift * slack) +
                          label.side * (size.y / 2 + apart);
      if (const TiltedRect place{centre, size, direction}; isFree(place)) return place;
    }
  }
  return std::nullopt;
}

std::optional<TiltedRect> Labels::placeNear(const Label& label, Vec2 size) const {
  const Vec2 side = unit(label.side);
  for (const Candidate& candidate : candidates()) {
    const Vec2 away = rotated(side, candidate.turn);
    // Hang the label by the edge or corner that faces the anchor.
    const Vec2 hang{keepWithin(away.x * 2, -1, 1) * size.x / 2,
                    keepWithin(away.y * 2, -1, 1) * size.y / 2};
    const Rect rect =
        Rect::around(label.anchor + away * candidate.distance + hang, size).keptInside(bounds_);
    const Segment leader{label.anchor, rect.nearestTo(label.anchor)};
    const auto crossed = [leader](const TiltedRect& other) { return other.isCutBy(leader); };
    if (isFree(TiltedRect::of(rect)) && !anyWhere(placed_, crossed)) return TiltedRect::of(rect);
  }
  return placeAnywhere(label.anchor, size);
}

std::optional<TiltedRect> Labels::placeAnywhere(Vec2 anchor, Vec2 size) const {
  constexpr double pitch = 12;
  constexpr double furthest = 700;
  const Rect near = bounds_.within(Rect::around(anchor, {2 * furthest, 2 * furthest}));
  std::optional<TiltedRect> best;
  double bestDistance = std::numeric_limits<double>::max();
  for (int row = 0; row * pitch + size.y <= near.height(); ++row) {
    for (int column = 0; column * pitch + size.x <= near.width(); ++column) {
      const Rect rect = Rect::at(near.min() + Vec2{column * pitch, row * pitch}, size);
      const double distance = length(rect.nearestTo(anchor) - anchor);
      if (distance < bestDistance && isFree(TiltedRect::of(rect))) {
        best = TiltedRect::of(rect);
        bestDistance = distance;
      }
    }
  }
  return best;
}

void Labels::draw(Figure& figure) {
  std::vector<std::optional<TiltedRect>> alongLines;
  const auto take = [this](const TiltedRect& place) {
    placed_.push_back(place);
    taken_.push_back(place);
  };
  // A name along its line has few places to choose from, so all of those go first.
  for (const Label& label : labels_) {
    alongLines.push_back(label.along
                             ? placeAlong(label, {textWidth(label.text, style_), style_.size})
                             : std::nullopt);
    if (alongLines.back()) take(*alongLines.back());
  }
  std::vector<std::pair<const Label*, Rect>> framed;
  for (std::size_t i = 0; i < labels_.size(); ++i) {
    const Label& label = labels_[i];
    const auto place =
        alongLines[i] ? std::nullopt
                      : placeNear(label, {textWidth(label.text, style_) + 12, style_.size + 8});
    if (!place) continue;
    take(*place);
    framed.emplace_back(&label, place->bounds());
    const Segment leader{label.anchor, place->bounds().nearestTo(label.anchor)};
    if (length(leader.to - leader.from) > (label.along ? 0 : leaderFrom)) {
      figure.line(leader, {label.color.withOpacity(0.75), 1});
      avoid(leader);
    }
  }
  for (std::size_t i = 0; i < labels_.size(); ++i) {
    const Label& label = labels_[i];
    if (const auto& place = alongLines[i])
      figure.textAlong(place->centre, place->direction, label.text, style_, label.color,
                       label.symbol);
  }
  for (const auto& [label, rect] : framed) {
    figure.box(rect, 5, figure.theme().panel, {label->color, 1.5});
    figure.text(rect.centre(), label->text, style_, label->color, Align::Centre, label->symbol);
  }
}

}  // namespace raystep::app
