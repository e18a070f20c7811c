#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stage/board_blocks.h"
#include "stage/code_listing.h"
#include "stage/value_table.h"

namespace raystep::app {

/// Room that the window keeps on the board for its own controls.
struct BoardControls {
  double buttons = 0;    ///< After the text.
  double underFoot = 0;  ///< For the tab's own buttons.
  bool answerField = false;
  bool mayScroll = false;  ///< Otherwise the type shrinks until all is there.

  bool operator==(const BoardControls&) const = default;
};

/// The question at the top, the working in the middle, and what is known so far at the foot.
struct Board {
  Rect text;
  std::vector<BoardBlock> blocks{};
  double textHeight = 0;
  Rect foot{};  ///< Empty if there is none.
  Rect underFoot{};
  std::optional<ValueTable> table{};
  std::optional<CodeListing> code{};
};

/// The shown step must outlive it.
Board layOutBoard(const ShownStep& shown, const Rect& rect, const BoardControls& controls);

/// Gives each block its place, from `corner` down.
std::vector<Rect> drawBlocks(Figure& figure, const Board& board, Vec2 corner);
/// The text and the foot's table or code, with what matters scrolled into sight.
void drawBoard(Figure& figure, const Board& board);

/// All that its text says, for a screen reader.
std::string spokenBoard(const ShownStep& shown);

}  // namespace raystep::app
