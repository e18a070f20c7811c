#include "workspace/stored/settings.h"

#include <algorithm>

#include "formats/json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostRecentFiles = 12;

Path settingsFile(const Path& folder) { return folder / "settings.json"; }

Settings settingsFrom(const Json& root) {
  Settings settings;
  const auto number = [&root](const char* key, double usual, double low, double high) {
    return std::clamp(root.value(key, usual), low, high);
  };
  settings.language = languageFromCode(root.value("language", ""));
  settings.bothLanguages = root.value("bothLanguages", settings.bothLanguages);
  settings.dark = root.value("dark", settings.dark);
  settings.animation = root.value("animation", settings.animation);
  settings.darkChosen = root.value("darkChosen", settings.dark);
  settings.animationChosen = root.value("animationChosen", !settings.animation);
  settings.snapping = root.value("snapping", settings.snapping);
  settings.wholeGrid = root.value("wholeGrid", settings.wholeGrid);
  settings.cellPace = root.value("cellPace", settings.cellPace);
  settings.textSize = number("textSize", settings.textSize, textSizes.front(), textSizes.back());
  settings.speed = number("speed", settings.speed, playSpeeds.front(), playSpeeds.back());
  settings.fieldOfView = number("fieldOfView", settings.fieldOfView, narrowestView, widestView);
  settings.recentFiles = root.value("recentFiles", settings.recentFiles);
  settings.pageAddress = root.value("pageAddress", "");
  return settings;
}

Json settingsJson(const Settings& settings) {
  Json root{{"format", "raystep-settings"},
            {"version", 1},
            {"bothLanguages", settings.bothLanguages},
            {"dark", settings.dark},
            {"animation", settings.animation},
            {"darkChosen", settings.darkChosen},
            {"animationChosen", settings.animationChosen},
            {"snapping", settings.snapping},
            {"wholeGrid", settings.wholeGrid},
            {"cellPace", settings.cellPace},
            {"textSize", settings.textSize},
            {"speed", settings.speed},
            {"fieldOfView", settings.fieldOfView},
            {"recentFiles", settings.recentFiles}};
  root["pageAddress"] = settings.pageAddress;
  if (settings.language) root["language"] = codeOf(*settings.language);
  return root;
}

}  // namespace

void Settings::addRecent(const Path& path) {
  const std::string name = toUtf8(path);
  std::erase(recentFiles, name);
  recentFiles.insert(recentFiles.begin(), name);
  recentFiles.resize(std::min(recentFiles.size(), mostRecentFiles));
}

void Settings::stepTextSize(int direction) {
  const auto index =
      std::lower_bound(textSizes.begin(), textSizes.end(), textSize) - textSizes.begin();
  textSize = textSizes[std::clamp<std::ptrdiff_t>(index + direction, 0, textSizes.size() - 1)];
}

Settings loadSettings(const Path& folder) {
  const Path file = settingsFile(folder);
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  try {
    return settingsFrom(parseVersionedFile(textOf(loadBytes(file)), "raystep-settings", 1));
  } catch (const Json::type_error&) {
    throw UserError({"json.wrongFormat", {{"format", "raystep-settings"}}});
  }
}

Settings loadOrResetSettings(const Path& folder, Notices& notices) {
  try {
    return loadSettings(folder);
  } catch (const UserError&) {
    std::error_code ignored;
    Path aside = folder / "settings.damaged.json";
    for (int number = 2; std::filesystem::exists(aside, ignored); ++number)
      aside = folder / ("settings.damaged-" + std::to_string(number) + ".json");
    std::filesystem::rename(settingsFile(folder), aside, ignored);
    notices.push_back({{"notice.settingsReset", {{"file", toUtf8(aside)}}}});
    return {};
  }
}

void saveSettings(const Path& folder, const Settings& settings, const Settings& before) {
  Settings stored = before;
  failureOf([&] { stored = loadSettings(folder); });
  Json root = settingsJson(stored);
  const Json old = settingsJson(before);
  const Json current = settingsJson(settings);
  for (const auto& [key, value] : current.items()) {
    const bool justChosen =
        current.value(key + "Chosen", false) && !old.value(key + "Chosen", false);
    if (justChosen || value != old.value(key, Json())) root[key] = value;
  }
  if (settings.recentFiles != before.recentFiles && stored.recentFiles != before.recentFiles) {
    for (std::size_t index = settings.recentFiles.size(); index-- > 0;)
      stored.addRecent(pathFromUtf8(settings.recentFiles[index]));
    root["recentFiles"] = stored.recentFiles;
  }
  about(toUtf8(folder), [&] { return std::filesystem::create_directories(folder); });
  saveBytes(settingsFile(folder), root.dump(2) + '\n');
}

}  // namespace raystep::app
