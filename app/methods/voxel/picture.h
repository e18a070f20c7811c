#pragma once

#include "draw/labels.h"
#include "methods/voxel/projection.h"
#include "methods/voxel/voxel_run.h"

namespace raystep::app::voxels {

/// From a handle, which moves along the floor, to its knob for up and down.
inline constexpr Vec2 toKnob{0, -38};

/// Of the cells round the ray's head.
Projection projectionOf(const Moment& moment, Vec2 orbit, const Rect& area);

/// Where the direction's tip is shown: at the tip, unless that is outside the box or at the origin.
Vec3 shownTip(const voxel::Inputs& inputs, const Projection& view);

/// The world of cubes, with the ray and the step's own picture over it. `ofStep` is false while a
/// student predicts where the ray goes.
void drawPicture(Figure& figure, const Moment& moment, const Catalogue& words,
                 const Projection& view, bool ofStep = true);

/// The floor, its coordinates and the blocks. Those in front of `ray` are seen through.
void drawWorld(Figure& figure, Labels& labels, const voxel::Grid& grid, const Projection& view,
               std::pair<Vec3, Vec3> ray);
/// The three faces of a cell that look at the eye.
void drawCube(Figure& figure, const Projection& view, Cell3 cell, Color fill, Stroke edge);

/// What the camera at the origin sees, one ray for each pixel.
std::shared_ptr<const Image> imageOf(const voxel::Scene& scene, const Lens& lens);
/// Fits the image into `room`, and marks the pixel that is stepped. Returns where it lies.
Rect drawImage(Figure& figure, const Rect& room, const std::shared_ptr<const Image>& image,
               const RunOptions& options);

}  // namespace raystep::app::voxels
