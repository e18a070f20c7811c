#pragma once

#include "methods/picture/picture_options.h"
#include "stage/board.h"

namespace raystep::app {

/// Where a shown step's picture and board go. A rectangle is empty for what is not shown.
struct Stage {
  Rect picture;  ///< All that is not the board.
  Rect boardPanel;
  Board board;
  Rect world{};     ///< The grid or the cubes, which give way to a large 3D view.
  Rect compared{};  ///< The other method's grid.
  Rect camera{};
  Rect band{};  ///< Under the world: the ruler, the merged ladders, or what an exercise gives.
};

struct StageOptions {
  BoardControls controls{};
  double aboveBoard = 0;  ///< Room for the window's bars, within the board's panel.
  double underBoard = 0;
  bool withBoard = true;
  bool forRoom = false;  ///< Presented or on a slide, whose larger type needs a wider board.

  bool operator==(const StageOptions&) const = default;
};

/// The board's panel alone, which is the same for every step.
Rect boardPanelIn(Rect rect, const StageOptions& options);
/// The width of its text.
double boardWidthIn(const Rect& panel);

/// The shown step must outlive it.
Stage layOutStage(const ShownStep& shown, const Rect& rect, const StageOptions& options = {});

/// For the world's picture. The window adds its own view, handles and motion.
PictureOptions pictureOptionsOf(const ShownStep& shown);

/// Everything but the board's text and tables. With `upToRay` the 3D view is drawn only as far as
/// the stepped column.
Handles drawPictures(Figure& figure, const ShownStep& shown, const Stage& stage,
                     const PictureOptions& options, bool upToRay = false);

/// Whether the band holds the ruler now.
bool showsRuler(const ShownStep& shown, const Stage& stage);

}  // namespace raystep::app
