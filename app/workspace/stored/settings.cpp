#include "workspace/stored/settings.h"

#include <algorithm>

#include "base/system/files.h"
#include "formats/json.h"
#include "formats/text_file.h"
#include "workspace/stored/readability.h"

namespace raystep::app {
namespace {

constexpr std::size_t mostRecentFiles = 12;
constexpr const char* usualSettingsName = "settings.json";

/// Brings settings that an earlier release stored to the present form.
Json upgradeSettings(Json root) {
  // Before these flags, only a choice could have changed the usual theme and animation.
  root.emplace("darkChosen", root.value("dark", false));
  root.emplace("animationChosen", !root.value("animation", true));
  return root;
}

Settings settingsFrom(const Json& root) {
  Settings settings;
  const auto number = [&root](const char* key, double usual, double low, double high) {
    return std::clamp(root.value(key, usual), low, high);
  };
  settings.language = languageFromCode(root.value("language", ""));
  settings.bothLanguages = root.value("bothLanguages", settings.bothLanguages);
  settings.dark = root.value("dark", settings.dark);
  settings.animation = root.value("animation", settings.animation);
  settings.darkChosen = root.value("darkChosen", settings.darkChosen);
  settings.animationChosen = root.value("animationChosen", settings.animationChosen);
  settings.snapping = root.value("snapping", settings.snapping);
  settings.wholeGrid = root.value("wholeGrid", settings.wholeGrid);
  settings.cellPace = root.value("cellPace", settings.cellPace);
  settings.textSize = number("textSize", settings.textSize, textSizes.front(), textSizes.back());
  settings.speed = number("speed", settings.speed, playSpeeds.front(), playSpeeds.back());
  settings.fieldOfView = number("fieldOfView", settings.fieldOfView, narrowestView, widestView);
  settings.recentFiles = root.value("recentFiles", settings.recentFiles);
  settings.lessonsDone = root.value("lessonsDone", settings.lessonsDone);
  settings.practice = {std::clamp(root.value("levelsDone", 0), 0, practiceLevels),
                       std::clamp(root.value("streak", 0), 0, raysPerLevel - 1)};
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
  root["lessonsDone"] = settings.lessonsDone;
  root["levelsDone"] = settings.practice.levelsDone;
  root["streak"] = settings.practice.streak;
  root["pageAddress"] = settings.pageAddress;
  if (settings.language) root["language"] = codeOf(*settings.language);
  return root;
}

/// Nothing if there is no such file. Throws a `UserError`.
std::optional<Settings> readSettingsFile(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return std::nullopt;
  try {
    return settingsFrom(
        upgradeSettings(parseVersionedFile(textOf(loadBytes(file)), "raystep-settings", 1)));
  } catch (const Json::type_error&) {
    throw UserError({"json.wrongFormat", {{"format", "raystep-settings"}}});
  }
}

/// The usual file, unless a newer Raystep has taken that over.
Path settingsFile(const Path& folder) {
  const std::optional<Notice> failure =
      failureOf([&] { readSettingsFile(folder / usualSettingsName); });
  const bool isTaken = readabilityOf(failure) == Readability::Newer;
  return folder / (isTaken ? "settings.v1.json" : usualSettingsName);
}

/// Nothing if the file is missing or damaged. Throws a `UserError` if it cannot be set aside.
std::optional<Settings> readOrSetAside(const Path& file, Notices& notices) {
  std::optional<Settings> settings;
  if (!failureOf([&] { settings = readSettingsFile(file); })) return settings;
  std::error_code ignored;
  Path aside = file.parent_path() / "settings.damaged.json";
  for (int number = 2; std::filesystem::exists(aside, ignored); ++number)
    aside.replace_filename("settings.damaged-" + std::to_string(number) + ".json");
  withErrorContext(toUtf8(file), [&] { renameFile(file, aside); });
  notices.push_back({{"notice.settingsReset", {{"file", toUtf8(aside)}}}});
  return std::nullopt;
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
  return readSettingsFile(settingsFile(folder)).value_or(Settings{});
}

Settings loadOrResetSettings(const Path& folder, Notices& notices) {
  const Path file = settingsFile(folder);
  std::optional<Settings> settings;
  if (failureOf([&] { settings = readOrSetAside(file, notices); }))
    notices.push_back({{"notice.settingsUnusable"}});
  else if (!settings && file != folder / usualSettingsName)
    notices.push_back({{"notice.settingsNewer"}});
  return settings.value_or(Settings{});
}

void saveSettings(const Path& folder, const Settings& settings, const Settings& before,
                  Notices& notices) {
  const Path file = settingsFile(folder);
  Settings stored = readOrSetAside(file, notices).value_or(before);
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
  withErrorContext(toUtf8(folder), [&] { return std::filesystem::create_directories(folder); });
  saveBytes(file, root.dump(2) + '\n');
}

}  // namespace raystep::app
