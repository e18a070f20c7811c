#pragma once

#include <cstddef>
#include <numbers>

/// Every threshold that a verdict depends on. Lengths are in cells, and angles in radians.
namespace raystep::app::tolerance {

inline constexpr double degree = std::numbers::pi / 180;

// Arithmetic

/// One step of `float`, relative to the value. A formula loses a few, and a sum one per term.
inline constexpr double floatStep = 1.0 / (1 << 23);
inline constexpr double formulaDrift = 10 * floatStep;
inline constexpr double loopDrift = 40 * floatStep;
/// cos(pi / 2) is not quite 0, and programs take what is this small for 0.
inline constexpr double nearlyZero = 1e-6;
/// No map is this large, so a larger number stands for infinity, or for no result.
inline constexpr double endless = 1e5;
/// Not even in pixels is a real distance this long.
inline constexpr double standIn = 1e9;
/// Some programs stand such a number in for the deltaDist of a component that is this small.
inline constexpr double smallComponent = 0.02;
inline constexpr double hugeDeltaDist = 1e4;
/// Two values count as the same within this share, where only their meaning is in question.
inline constexpr double sameValue = 0.01;
/// A direction is taken for a unit vector this near length 1: it may have only two decimals.
inline constexpr double unitLength = 0.02;

// Where a right ray may end

/// Programs that cast with tan nudge each point into its cell.
inline constexpr double nudge = 1.1e-3;
/// A point is on a grid line within this, and this share of its distance, which covers a nudge.
inline constexpr double onLine = 3e-3;
/// Programs that count whole pixels end this far from the face, and those that march a whole step.
inline constexpr double roughness = 0.04;
inline constexpr double longestMarch = 0.11;
/// An error across a face grows along a slanting ray. Flatter rays get no more than these do.
inline constexpr double flattestRay = 0.02;
inline constexpr double flattestRoughRay = 0.25;
/// Only this share of the rays can pass so near a corner that a nudge decides.
inline constexpr double grazingShare = 0.1;
/// With more ways than this to have broken its ties, a ray has too few digits to follow.
inline constexpr std::size_t mostPaths = 64;

// The camera

/// Fewer rays say nothing reliable about their spacing or their width.
inline constexpr std::size_t fewestRaysInFan = 8;
/// A fan goes on while a turn is this many times the last: a column or two may be missing.
inline constexpr double leastTurnRatio = 0.3;
inline constexpr double mostTurnRatio = 3.4;
/// Evenly spaced rays are within this share of a column of their places.
inline constexpr double evenSpacing = 0.1;
/// A thinned fan lacks its last columns, so its middle may be this many of its steps off the view.
inline constexpr double thinning = 1.6;
/// A fan with this share of the screen's columns, or of the largest fan's, is a whole frame.
inline constexpr double wholeFrame = 0.85;
/// The cosine to a view that was only guessed from the fan's middle is no better than this.
inline constexpr double guessedCosine = 0.005;
/// A ray whose cosine to the view is lower than this is far enough aside to show a fisheye.
inline constexpr double asideCosine = 0.95;
/// `dir + plane * cameraX` is no longer than this, up to a field of view of 130 degrees.
inline constexpr double longestPlaneRay = 2.5;
/// Games use 60 to 90 degrees. Outside the outer bounds, a slip is likelier than a choice.
inline constexpr double narrowestView = 20 * degree;
inline constexpr double usualView = 90 * degree;
inline constexpr double widestView = 150 * degree;
/// A plane or a first view that is off by less than this cannot be seen on the screen.
inline constexpr double visibleAngle = 3 * degree;

// Walking

/// Turning in `float` changes a length far less than this share, even over minutes.
inline constexpr double lengthDrift = 0.005;
/// A player who moves this many usual steps at once has been put there, as by a restart.
inline constexpr double longestStride = 3;

// The column

/// Halving and truncating a height moves a wall's end by up to this many pixels.
inline constexpr double pixels = 2.5;
/// A texture's column or row may be truncated or rounded, and counted from either end.
inline constexpr double texels = 1.6;
/// A texture's width that is only guessed from its columns may be off by this share.
inline constexpr double guessedWidth = 0.05;
/// Walls this many times lower or taller than a cell is wide are likelier a slip than a choice.
inline constexpr double oddHeight = 8;
/// With no screen size given, only a wall that is lower than this from one cell away is odd.
inline constexpr double lowestWall = 32;
/// This share of the rays may have met what the map does not show, such as a sprite.
inline constexpr double strayShare = 0.02;

// Explaining a fault

/// Fewer rays would fit some convention, or some slip, by chance.
inline constexpr std::size_t fewestRays = 4;
/// A slip explains a fault if it misses no more than this share of the rays that show it.
inline constexpr double unexplainedShare = 0.05;
/// A loop counts pixels if it starts this many map sides out, and this near the position.
inline constexpr double beyondCells = 2;
inline constexpr double firstPixel = 3;
/// Shares of the rays: too many to match by chance, and as few as one bug may leave right.
inline constexpr double mostRays = 0.7;
inline constexpr double someRays = 0.3;

// Finding the convention

/// A smaller factor between two units is likelier a wrong formula than a count of pixels.
inline constexpr double fewestPixels = 4;
/// Two estimates of a scale are one within this share. It keeps chance agreements rare.
inline constexpr double sameScale = 3e-4;
/// How alike the corners of the log's picture and the map's must be, where 1 is the same.
inline constexpr double sameOutline = 0.5;
/// No single jump in the distances counts for more than this, as a logarithm.
inline constexpr double largestKink = 0.5;
/// Penalties on a convention's score, which is up to 20 for walls that fit. They break ties against
/// a wrong first view and unusual choices. `underBug` raises them where the walls fit badly.
inline constexpr double perFault = 0.08;
inline constexpr double perChoice = 0.2;
inline constexpr double underBug = 5;
/// A wrong wall test stops in few floor cells, or beside walls. This many show another map.
inline constexpr std::size_t foreignWalls = 3;

}  // namespace raystep::app::tolerance
