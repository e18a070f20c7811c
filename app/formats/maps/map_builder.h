#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"

namespace raystep::app {

/// What the characters of one map form mean.
struct Legend {
  std::string_view walls;
  std::string_view empties;
  bool hasStarts = true;
};

/// Turns the cells that any map reader finds into a scene, refusing past the limits as it goes.
class MapBuilder {
 public:
  MapBuilder(Legend legend, const Overrides& overrides);

  /// Whether the legend gives this symbol, a character or a longer word, a meaning.
  bool knows(std::string_view symbol) const { return meaningOf(symbol) != Meaning::Unknown; }

  /// The line of the file that errors name from here on.
  void atLine(std::size_t line) { line_ = line; }

  /// Cells that are never put are empty.
  void put(std::size_t x, std::size_t y, std::string_view symbol) {
    const Meaning meaning =
        symbol.size() == 1 ? meanings_[static_cast<unsigned char>(symbol[0])] : Meaning::Unknown;
    if (meaning == Meaning::Empty || meaning == Meaning::Wall) {
      putWall(x, y, meaning == Meaning::Wall);
    } else {
      putRare(x, y, symbol);
    }
  }
  void putWall(std::size_t x, std::size_t y, bool wall) {
    putMark(x, y, wall ? MapMarks::wall : MapMarks::floor);
  }

  /// Whether most of what was put is foreign to the legend, as in prose.
  bool mostlyUnknown() const { return 2 * foreignCount_ > cellCount_; }
  /// Whether so much of it is that reading on would only delay the refusal.
  bool hopeless() const { return foreignCount_ > limits::maxGridCells / 2; }
  bool anyUnknown() const { return !unknown_.empty(); }

  Loaded finish(Notices notices = {}) const;

 private:
  enum class Meaning : std::uint8_t { Unknown, Empty, Wall, Door, Start };
  struct Start {
    Cell cell;
    char letter;
  };

  void putMark(std::size_t x, std::size_t y, char mark) {
    if (x >= width_ || y >= rows_.size()) grow(x, y);
    ++cellCount_;
    if (rows_[y].size() <= x) rows_[y].resize(std::max(width_, 2 * x), MapMarks::nothing);
    rows_[y][x] = mark;
  }

  Meaning meaningOf(std::string_view symbol) const;
  void putRare(std::size_t x, std::size_t y, std::string_view symbol);
  void grow(std::size_t x, std::size_t y);
  Grid buildGrid() const;
  Notice unknownSymbols() const;

  Overrides overrides_;
  std::array<Meaning, 256> meanings_{};
  std::vector<std::string> rows_;
  std::size_t width_ = 0;
  std::size_t line_ = 0;
  std::optional<Start> start_;
  std::size_t startCount_ = 0;
  std::vector<Cell> doors_;
  std::size_t cellCount_ = 0;
  std::size_t foreignCount_ = 0;
  std::map<std::string, std::size_t, std::less<>> unknown_;
};

}  // namespace raystep::app
