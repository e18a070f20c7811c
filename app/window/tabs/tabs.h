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
const FirstPersonCache& firstPersonView(const Frame& f);

}  // namespace raystep::app
