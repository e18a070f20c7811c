#include "workspace/editor/cell_list.h"

#include <cstdlib>

namespace raystep::app {
namespace {

constexpr int longestMove = 7;
constexpr std::uint8_t jumpMark = 0xff;

}  // namespace

void CellList::add(Cell cell) {
  const Cell move{cell.x - last_.x, cell.y - last_.y};
  if (std::abs(move.x) <= longestMove && std::abs(move.y) <= longestMove) {
    moves_.push_back(static_cast<std::uint8_t>((move.x + longestMove) * 16 + move.y + longestMove));
  } else {
    moves_.push_back(jumpMark);
    jumps_.push_back(cell);
  }
  last_ = cell;
}

std::vector<Cell> CellList::cells() const {
  std::vector<Cell> all;
  all.reserve(moves_.size());
  auto jump = jumps_.begin();
  Cell at;
  for (const std::uint8_t move : moves_) {
    at = move == jumpMark ? *jump++
                          : Cell{at.x + move / 16 - longestMove, at.y + move % 16 - longestMove};
    all.push_back(at);
  }
  return all;
}

void CellList::shrink() {
  moves_.shrink_to_fit();
  jumps_.shrink_to_fit();
}

}  // namespace raystep::app
