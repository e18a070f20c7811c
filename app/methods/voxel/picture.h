#pragma once

#include "draw/labels.h"
#include "methods/voxel/projection.h"
#include "methods/voxel/voxel_run.h"

namespace raystep::app::voxels {

/// From a handle, which moves along the floor, to its knob for up and down.
inline constexpr Vec2 toKnob{0, -38};

/// Of the cells round the ray's head. Steps 2 and 3 close in on the first of them.
Projection projectionOf(const Moment& moment, Vec2 orbit, const Rect& area);

/// Where the direction's tip is shown: at the tip, unless that is outside the box or at the origin.
Vec3 shownTip(const voxel::Inputs& inputs, const Projection& view);

/// The floor, its coordinates and the blocks. Those in front of `ray` are seen through.
void drawWorld(Figure& figure, Labels& labels, const voxel::Grid& grid, const Projection& view,
               std::pair<Vec3, Vec3> ray);
/// The three faces of a cell that look at the eye.
void drawCube(Figure& figure, const Projection& view, Cell3 cell, Color fill, Stroke edge);

/// What the camera at the origin sees, one ray for each pixel.
std::shared_ptr<const Image> imageOf(const voxel::Scene& scene, const Lens& lens);
std::unique_ptr<CameraView> cameraInVoxels(const World& world, const ViewState& view);

}  // namespace raystep::app::voxels
