#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/system/paths.h"
#include "teaching/practice/levels.h"

namespace raystep::app {

inline constexpr std::array textSizes{0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0};
inline constexpr std::array playSpeeds{0.5, 1.0, 2.0, 4.0, 8.0};
inline constexpr double narrowestView = 30;
inline constexpr double widestView = 120;

struct Settings {
  std::optional<Language> language;  ///< Only once the user has chosen one.
  bool bothLanguages = false;
  bool dark = false;
  bool animation = true;
  /// Until then a browser's wish holds.
  bool darkChosen = false;
  bool animationChosen = false;
  bool snapping = true;
  bool wholeGrid = false;  ///< In place of the view that closes in on the ray.
  bool cellPace = false;   ///< One press per cell.
  double textSize = 1;
  double speed = 1;  ///< Steps a second in autoplay.
  double fieldOfView = 66;
  std::vector<std::string> lessonsDone;  ///< The ids of built-in ones.
  PracticeProgress practice;
  std::vector<std::string> recentFiles;
  std::string pageAddress;  ///< Where the teacher has put the web page, for links from the desktop.

  void addRecent(const Path& path);
  /// One size up for +1, down for -1.
  void stepTextSize(int direction);
  bool operator==(const Settings&) const = default;
};

/// The defaults if there is no file. Throws a `UserError` if it is damaged.
Settings loadSettings(const Path& folder);

/// Like `loadSettings`, but sets a damaged file aside. Says in `notices` if the file is damaged or
/// from a newer version.
Settings loadOrResetSettings(const Path& folder, Notices& notices);

/// Writes what differs from `before`, and keeps what other windows have written meanwhile. A file
/// that has been damaged since is set aside first. Throws a `UserError`.
void saveSettings(const Path& folder, const Settings& settings, const Settings& before,
                  Notices& notices);

}  // namespace raystep::app
