#include "check/log/log_record.h"

#include <cmath>
#include <map>

#include "base/language/text.h"
#include "check/tolerances.h"

namespace raystep::app {
namespace {

/// In the order of `Extra`.
constexpr std::array<std::string_view, LogField::count - variableCount> extraNames{
    "perpWallDist", "distance", "dirX",         "dirY",     "ray.dirX",  "ray.dirY",   "angle",
    "iteration",    "rayAngle", "playerAngle",  "planeX",   "planeY",    "cameraX",    "column",
    "screenWidth",  "fullTurn", "screenHeight", "texWidth", "texHeight", "lineHeight", "drawStart",
    "drawEnd",      "face",     "wallX",        "texX",     "texPos",    "texStep"};

std::string bareName(std::string_view name) {
  std::string bare;
  for (const char character : name) {
    // Not tolower: under a Turkish locale it would not give i for I.
    const char lower =
        character >= 'A' && character <= 'Z' ? static_cast<char>(character + 32) : character;
    if (std::string_view("_.-> ").find(lower) == std::string_view::npos) bare += lower;
  }
  return bare;
}

std::map<std::string, LogField, std::less<>> knownNames() {
  using V = Variable;
  std::map<std::string, LogField, std::less<>> names;
  for (const VariableInfo& info : allVariables()) names.emplace(bareName(info.name), info.variable);
  for (std::size_t extra = 0; extra < extraNames.size(); ++extra) {
    std::string name = bareName(extraNames[extra]);
    names.emplace(name, static_cast<Extra>(extra));
    if (name.starts_with("tex")) names.emplace(name.insert(3, "ture"), static_cast<Extra>(extra));
  }
  const auto add = [&names](LogField field, std::string_view aliases) {
    for (const std::string_view alias : split(aliases, ' ')) {
      const bool pair = field.partner() != field;
      names.emplace(std::string(alias) + (pair ? "x" : ""), field);
      if (pair) names.emplace(std::string(alias) + "y", field.partner());
    }
  };
  add(V::RayPosX, "pos player playerpos origin");
  add(V::RayDirX, "raydirection");
  add(V::MapX, "cell mappos");
  add(V::DeltaDistX, "deltadistance");
  add(V::SideDistX, "sidedistance");
  add(V::IntrsX, "hit hitpoint hitpos wallhit");
  add(V::MaxRayLength, "range maxdist maxdistance");
  add(V::RayTravelDistance, "traveldistance");
  add(Extra::FacingX, "playerdir");
  add(Extra::PerpWallDist, "perpwalldistance perpdist perp");
  add(Extra::Distance, "dist walldist walldistance");
  add(Extra::PlayerAngle, "viewangle");
  add(Extra::PlaneX, "cameraplane");
  add(Extra::CameraX, "camx");
  add(Extra::Column, "col");
  add(Extra::ScreenWidth, "winwidth windowwidth");
  add(Extra::ScreenHeight, "winheight windowheight");
  add(Extra::LineHeight, "wallheight");
  add(Extra::Face, "wallface");
  add(Extra::Iteration, "iter");
  return names;
}

}  // namespace

LogField LogField::partner() const {
  for (const auto& [x, y] : {std::pair{Extra::FacingX, Extra::FacingY},
                             {Extra::RayStructDirX, Extra::RayStructDirY},
                             {Extra::PlaneX, Extra::PlaneY}}) {
    if (*this == x || *this == y) return *this == x ? y : x;
  }
  if (!variable() || !infoOf(*variable()).axis) return *this;
  return static_cast<Variable>(infoOf(*variable()).axis == Axis::X ? index + 1 : index - 1);
}

std::string_view LogField::name() const {
  return variable() ? infoOf(*variable()).name : extraNames[index - variableCount];
}

int LogField::step() const {
  if (variable()) return infoOf(*variable()).firstStep;
  return isOfColumn() ? 9 : followsFromDistance() ? 8 : 0;
}

std::optional<Cell> LogRecord::cell() const {
  const std::optional<Vec2> map = pair(Variable::MapX);
  if (!map || !(std::abs(map->x) + std::abs(map->y) < tolerance::endless)) return std::nullopt;
  return Cell{static_cast<int>(map->x), static_cast<int>(map->y)};
}

void LogRecord::set(const LoggedNumber& printed) {
  const auto at = std::find_if(values.begin(), values.end(), [&printed](const LoggedNumber& other) {
    return other.field.index >= printed.field.index;
  });
  if (at != values.end() && at->field == printed.field) {
    *at = printed;
  } else {
    values.insert(at, printed);
  }
}

std::optional<WallFace> faceNamed(std::string_view name) {
  constexpr std::array<std::string_view, 4> faces{"north", "south", "west", "east"};
  const std::string bare = bareName(name);
  for (std::size_t face = 0; face < faces.size(); ++face) {
    if (!bare.empty() && faces[face].starts_with(bare)) return static_cast<WallFace>(face);
  }
  return std::nullopt;
}

std::optional<LogField> fieldNamed(std::string_view name) {
  constexpr std::size_t longestName = 64;
  static const auto names = knownNames();
  while (name.size() >= 3 && name.size() <= longestName) {
    const std::string bare = bareName(name);
    const std::size_t owner = name.find_first_of(".>");
    if (owner <= 4 && bare == "raydirx") return Extra::RayStructDirX;
    if (owner <= 4 && bare == "raydiry") return Extra::RayStructDirY;
    if (const auto found = names.find(bare); found != names.end()) return found->second;
    if (owner == std::string_view::npos) break;
    name.remove_prefix(owner + 1);
  }
  return std::nullopt;
}

}  // namespace raystep::app
