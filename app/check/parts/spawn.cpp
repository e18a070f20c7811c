#include <cmath>

#include "base/language/numbers.h"
#include "check/parts/check_context.h"
#include "methods/picture/view.h"

namespace raystep::app {
namespace {

std::optional<Message> doubtAboutPlace(const CheckContext& context, Cell start) {
  const Inputs& inputs = context.rays().front().inputs;
  const Vec2 offset{inputs.rayPos.x / inputs.cellWidth - start.x,
                    inputs.rayPos.y / inputs.cellHeight - start.y};
  const Vec2 centre = boundsOf(start, inputs).centre();
  const Placeholders values{{"position", context.pairText(inputs.rayPos)},
                            {"cell", context.cellText(start)},
                            {"centre", context.pairText(centre)}};
  // A player who has walked is hardly at a whole or a half number on both axes.
  const auto isRound = [](double cells) {
    return std::abs(2 * cells - std::round(2 * cells)) < 1e-6;
  };
  if (!isRound(offset.x) || !isRound(offset.y) || length(offset - Vec2{0.5, 0.5}) < 1e-3)
    return std::nullopt;
  const Vec2 exchanged{inputs.rayPos.y / inputs.cellHeight - start.x,
                       inputs.rayPos.x / inputs.cellWidth - start.y};
  if (start.x != start.y && Rect{0, 0, 0.5, 0.5}.inset(-1e-3).contains(exchanged))
    return Message{"check.spawn.exchanged", values};
  const bool onEdge = Rect{0, 0, 0.5, 0.5}.inset(-1e-3).contains(offset);
  return Message{onEdge ? "check.spawn.corner" : "check.spawn.elsewhere", values};
}

std::optional<Message> doubtAboutFacing(const CheckContext& context, Cell start) {
  const ComparedRay& compared = context.rays().front();
  const bool unmoved = length(compared.inputs.rayPos - boundsOf(start, compared.inputs).centre()) <
                       1e-3 * compared.inputs.cellWidth;
  if (!unmoved || !compared.facing) return std::nullopt;
  const Vec2 facing{compared.facing->x, compared.facing->y * context.handedness()};
  if (std::min(std::abs(facing.x), std::abs(facing.y)) > 0.04) return std::nullopt;
  const char looks =
      std::abs(facing.x) > 0.5 ? (facing.x > 0 ? 'E' : 'W') : (facing.y > 0 ? 'S' : 'N');
  const char letter = context.map().markAt(start);
  if (looks == letter) return std::nullopt;
  return Message{"check.spawn.facing",
                 {{"letter", std::string(1, letter)}, {"looks", std::string(1, looks)}}};
}

}  // namespace

void testSpawn(const CheckContext& context, Verdicts& verdicts) {
  if (!context.log().has(Variable::RayPosX) || !context.map().start) return;
  const Inputs& inputs = context.rays().front().inputs;
  const Cell cell = cellAt(inputs.rayPos, inputs);
  std::optional<Message> doubt = doubtAboutPlace(context, *context.map().start);
  if (!doubt) doubt = doubtAboutFacing(context, *context.map().start);
  if (!doubt && context.grid().isWall(cell) && !context.map().isDoor(cell))
    doubt = {"check.spawn.inWall",
             {{"position", context.pairText(inputs.rayPos)}, {"cell", context.cellText(cell)}}};
  if (doubt)
    verdicts.add(Fault{.part = Part::Spawn,
                       .ray = 0,
                       .sentences = {*doubt},
                       .sure = false,
                       .mistake = doubt->key == "check.spawn.corner" ? "corner-spawn" : ""});
}

}  // namespace raystep::app
