#pragma once

#include <vector>

#include "workspace/editor/editor.h"

// What hands and keys do to a scene. These stop quietly at a limit, as a drag should.

namespace raystep::app {

/// The ray, as it is seen from above.
Inputs inputsOf(const Editor& editor);
/// Where the camera faces.
Vec2 facingOf(const Editor& editor);
/// A new direction turns the camera with it. Throws `Refusal` past a limit.
void setRay(Editor& editor, const Inputs& inputs);

/// A target stays where it is.
void moveOrigin(Editor& editor, Vec2 position);
void aim(Editor& editor, Vec2 direction);
void setRange(Editor& editor, double range);

/// Steps a column of the 3D view, or with none the ray straight ahead. The camera stays as it is.
void pickColumn(Editor& editor, std::optional<int> column);
/// A column that is being stepped keeps its place on the screen.
void setLens(Editor& editor, const Lens& lens);

/// Of the stepped method or of the compared one, if either has one.
std::optional<double> stepLengthOf(const Editor& editor);
/// Throws a `UserError`, and changes nothing, past a limit.
void setStepLength(Editor& editor, double length);

/// Turns the ray and the camera, clockwise on screen, on to the next multiple of `degrees`.
void turn(Editor& editor, double degrees);

/// Moves the origin by `offset`, sliding along any wall in the way.
void walk(Editor& editor, Vec2 offset);

// These change the flat scene, whichever world is shown.
void setWalls(Editor& editor, const std::vector<Cell>& cells, bool wall);
/// Throws `Refusal` past a limit.
void replaceScene(Editor& editor, const Scene& scene);
/// Keeps the walls that still fit. Throws `Refusal` past a limit.
void resizeGrid(Editor& editor, double width, double height);

/// Both kinds at once, as one edit.
void replaceWorld(Editor& editor, const World& world);

/// Every cell that a stroke between two points of the world touches, with no gaps.
std::vector<Cell> cellsAlong(Segment stroke, const Scene& scene);

/// Degrees from +x towards +y, from 0 up to 360.
double angleOf(Vec2 direction);

}  // namespace raystep::app
