#include "teaching/starter/starter.h"

#include <algorithm>
#include <cmath>

#include "assets/assets.h"
#include "base/language/catalogue.h"
#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/load.h"
#include "teaching/starter/map_rows.h"

namespace raystep::app {
namespace {

constexpr std::size_t commentWidth = 96;

/// As a literal of either language. Neither takes -0 for a zero with a sign.
std::string literalOf(double value) {
  return value == 0 && std::signbit(value) ? "-0.0" : exactNumber(value);
}

/// What a ray may need besides one iteration for each of the map's rows and columns.
std::string spareIterations(const Scene& scene) {
  int spare = 8;
  for (const Axis axis : bothAxes) {
    const double cell = scene.inputs.rayPos[axis] / scene.inputs.cellSize()[axis];
    spare += static_cast<int>(std::max({0.0, -cell, cell - scene.grid.size()[axis]}));
  }
  return std::to_string(spare);
}

std::string sceneInCode(const Scene& scene, ProgrammingLanguage code) {
  const Grid& grid = scene.grid;
  const Inputs& in = scene.inputs;
  const bool isC = code == ProgrammingLanguage::C;
  const auto constants = [isC](const std::vector<std::pair<std::string, double>>& values) {
    const auto name = [](const auto& one) { return one.first; };
    const auto value = [](const auto& one) { return literalOf(one.second); };
    const auto both = [&](const auto& one) { return name(one) + " = " + value(one); };
    if (isC) return "const double " + joined(mapped(values, both), ", ") + ";\n";
    return joined(mapped(values, name), ", ") + " = " + joined(mapped(values, value), ", ") + '\n';
  };
  const std::string rows =
      quotedRows(grid.width(), grid.height(), isC ? "  " : "    ", [&grid](int x, int y) {
        return grid.isWall({x, y});
      });
  const std::string most = "mostIterations = mapWidth + mapHeight + " + spareIterations(scene);
  std::string text;
  if (isC) {
    text += "enum { mapWidth = " + std::to_string(grid.width()) +
            ", mapHeight = " + std::to_string(grid.height()) + " };\n";
    text += "const char map[mapHeight][mapWidth + 1] = {\n" + rows + "};\n";
    text += "enum { " + most + " };\n";
  } else {
    text += "MAP = [\n" + rows + "]\n";
    text += "mapWidth, mapHeight = len(MAP[0]), len(MAP)\n" + most + '\n';
  }
  text += constants({{"cellWidth", in.cellWidth}, {"cellHeight", in.cellHeight}});
  text += constants({{"startX", in.rayPos.x}, {"startY", in.rayPos.y}});
  text += constants({{"startDirX", in.rayDir.x}, {"startDirY", in.rayDir.y}});
  return text + constants({{"startRange", in.maxRayLength}});
}

/// What the comments call the things that the two languages spell differently.
Placeholders spellingsIn(ProgrammingLanguage code) {
  if (code == ProgrammingLanguage::C)
    return {{"ray", "ray->"}, {"infinity", "INFINITY"}, {"true", "true"}, {"false", "false"},
            {"sqrt", "sqrt"}, {"floor", "floor"},       {"abs", "fabs"}};
  return {{"ray", "ray."},       {"infinity", "math.inf"}, {"true", "True"}, {"false", "False"},
          {"sqrt", "math.sqrt"}, {"floor", "math.floor"},  {"abs", "abs"}};
}

std::size_t charactersIn(std::string_view utf8) {
  return countWhere(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// A sign stays with the words beside it, or "1 - wallX" could break into a new item of a list.
std::vector<std::string> unbreakablePieces(std::string_view paragraph) {
  std::vector<std::string> pieces;
  bool followsSign = false;
  for (const std::string_view word : split(paragraph, ' ')) {
    const bool isSign = containsOnly(word, "+-*/<>=");
    if (pieces.empty() || !(isSign || followsSign)) {
      pieces.emplace_back(word);
    } else {
      pieces.back() += ' ' + std::string(word);
    }
    followsSign = isSign;
  }
  return pieces;
}

/// An item of a list keeps its later lines under its first word.
std::string asComment(std::string_view text, const std::string& sign) {
  std::string comment;
  for (const std::string_view paragraph : split(text, '\n')) {
    std::string line = sign;
    for (const std::string& piece : unbreakablePieces(paragraph)) {
      if (charactersIn(line) + charactersIn(piece) >= commentWidth) {
        comment += line + '\n';
        line = sign + (paragraph.starts_with("- ") ? "  " : "");
      }
      line += ' ' + piece;
    }
    comment += std::string(trimmedEnd(line)) + '\n';
  }
  return comment;
}

/// Whether a shell takes it as one word, and a comment as plain text.
bool isPlainName(std::string_view name) {
  const auto isPlain = [](char c) {
    return (c & 0x80) != 0 || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') ||
           (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
  };
  return !name.empty() && allWhere(name, isPlain);
}

/// Fills in the file's name, and the text that a key in braces stands for.
std::string wordedLine(std::string line, ProgrammingLanguage code, const Catalogue& words,
                       std::string_view name) {
  const std::string sign = commentSignOf(code);
  const bool isComment = line.starts_with(sign);
  constexpr std::string_view nameField = "{name}";
  while (isComment && contains(line, nameField))
    line.replace(line.find(nameField), nameField.size(), name);
  const std::size_t open = line.find("{starter.");
  if (open == std::string::npos) return line + '\n';
  const std::size_t length = line.find('}', open) + 1 - open;
  const std::string text = words.say(line.substr(open + 1, length - 2), spellingsIn(code));
  return isComment ? asComment(text, sign) : line.replace(open, length, text) + '\n';
}

}  // namespace

Scene starterRoom() { return loadText(assets::lesson("starter")).document.world.flat; }

std::string starterText(const Scene& scene, ProgrammingLanguage code, Language language,
                        bool solved, std::string_view name) {
  if (!isPlainName(name)) name = usualStarterName;
  constexpr std::string_view stub = "stub ";
  std::string text;
  bool isLeftOut = false;
  for (const ListingLine& line : starterSource(code)) {
    const std::optional<std::string_view> directive = directiveIn(line, code);
    if (!directive) {
      if (!isLeftOut) text += wordedLine(line.code, code, Catalogue::of(language), name);
    } else if (directive == "scene") {
      text += sceneInCode(scene, code);
      isLeftOut = true;
    } else if (directive->starts_with(stub) && !solved) {
      text.append(line.code.find_first_not_of(' '), ' ');
      text += std::string(directive->substr(stub.size())) + '\n';
      isLeftOut = true;
    } else {
      isLeftOut = directive == "unsolved" && solved;
    }
  }
  return text;
}

}  // namespace raystep::app
