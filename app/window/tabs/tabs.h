#pragma once

#include "window/frame.h"

namespace raystep::app {

/// The bar of tabs, and the open one under it.
void drawTabs(const Frame& f, Rect rect);

void drawOpenTab(const Frame& f, const Rect& rect);

/// `follow` is set when the list should scroll to the step.
void drawValuesTab(const Frame& f, Rect rect, bool follow);
void drawCodeTab(const Frame& f, Rect rect, bool follow);
void drawTableTab(const Frame& f, Rect rect, bool follow);
void drawFirstPersonTab(const Frame& f, Rect rect);
void drawSceneTab(const Frame& f, const Rect& rect);

/// What the Copy button of the Table tab gives.
std::string tableText(const Frame& f);
const column::FirstPerson& firstPersonView(const Frame& f);
/// The picture alone, in which a tap picks a column.
void drawFirstPersonPanel(const Frame& f, const Rect& room);

}  // namespace raystep::app
