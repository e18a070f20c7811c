#pragma once

#include <string>

namespace raystep::app {

/// The lines that hold a map's rows in C or Python, as strings with # for a wall.
template <typename IsWall>
std::string quotedRows(int width, int height, const std::string& indent, IsWall isWall) {
  std::string rows;
  for (int y = 0; y < height; ++y) {
    rows += indent + '"';
    for (int x = 0; x < width; ++x) rows += isWall(x, y) ? '#' : '.';
    rows += "\",\n";
  }
  return rows;
}

}  // namespace raystep::app
