#include <windows.h>
// After windows.h, which it needs.
#include <shlobj.h>

#include <array>
#include <memory>

#include "base/system/user.h"

namespace raystep::app {
namespace {

Path knownFolder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  const HRESULT result = SHGetKnownFolderPath(id, 0, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(name, CoTaskMemFree);
  return SUCCEEDED(result) ? Path(name) : absolutePath(".");
}

std::vector<Path> driveRoots() {
  std::vector<Path> roots;
  const DWORD letters = GetLogicalDrives();
  for (int i = 0; i < 26; ++i) {
    if ((letters >> i & 1) != 0)
      roots.emplace_back(static_cast<char>('A' + i) + std::string(":\\"));
  }
  return roots;
}

/// The language of Windows' own menus, such as "tr-TR".
std::string displayLocale() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return toUtf8(name.data());
}

}  // namespace

UserEnvironment currentUser() {
  return {knownFolder(FOLDERID_Profile), knownFolder(FOLDERID_RoamingAppData) / "Raystep",
          knownFolder(FOLDERID_LocalAppData) / "Raystep", driveRoots(), displayLocale()};
}

}  // namespace raystep::app
