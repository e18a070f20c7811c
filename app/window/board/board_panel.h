#pragma once

#include "stage/stage.h"
#include "window/frame.h"

namespace raystep::app {

/// The room that the controls below need on a board in this panel.
BoardControls boardControlsOf(const Frame& f, const Rect& panel);
/// The board's text and foot, with their controls and the pen's strokes.
void drawBoardPanel(const Frame& f, const Stage& stage);

/// What the activity offers now.
std::vector<Item> activityItems(const Frame& f);
/// On the board, a hint or a long report would push them away.
bool hasItemsInBar(const Frame& f);

/// Otherwise the tabs are in the … menu only.
bool showsTabBar(const Frame& f, const Rect& panel);
std::vector<Item> tabItems(const Frame& f);
/// The open tab's own buttons.
std::vector<Item> footItems(const Frame& f);
void drawFoot(const Frame& f, const Board& board);
void drawSceneFields(const Frame& f, const Rect& rect);

/// The field for a lesson's question, or for an exercise's next value.
void drawAnswerField(const Frame& f, const Rect& rect, Symbol symbol);
/// Has what is typed in it judged.
void submitAnswer(const Controller& c);
}  // namespace raystep::app
