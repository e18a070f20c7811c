#include "window/dialogs/folder_listing.h"

#include <algorithm>
#include <chrono>

#include "base/language/text.h"
#include "formats/load.h"

namespace raystep::app {
namespace {

std::string displayName(const Path& path) {
  return excerpt(toUtf8(path.has_filename() ? path.filename() : path), 300);
}

Message ageOf(std::int64_t savedAt) {
  using namespace std::chrono;
  const auto age =
      duration_cast<minutes>(system_clock::now().time_since_epoch() - milliseconds(savedAt))
          .count();
  if (age < 1) return {"age.now"};
  if (age < 120) return {"age.minutes", {{"count", age}}};
  if (age / 60 < 48) return {"age.hours", {{"count", age / 60}}};
  return {"age.days", {{"count", age / 60 / 24}}};
}

Message detailOf(const DraftInfo& draft) {
  if (draft.readability == Readability::Damaged) return {"dialog.damaged"};
  if (draft.readability == Readability::Newer) return {"dialog.newer"};
  return ageOf(draft.savedAt);
}

}  // namespace

std::vector<FolderEntry> listFolder(const Path& folder, std::string_view extension) {
  std::vector<FolderEntry> entries;
  withErrorContext(toUtf8(folder), [&] {
    for (const auto& item : std::filesystem::directory_iterator(folder)) {
      std::error_code ignored;
      const Path& path = item.path();
      const bool wanted = extension.empty() ? looksLoadable(path) : hasExtension(path, extension);
      const std::string name = displayName(path);
      if (name.starts_with('.')) continue;
      if (item.is_directory(ignored)) {
        entries.push_back({FolderEntry::Kind::Folder, path, name, {"dialog.folder"}});
      } else if (wanted && item.is_regular_file(ignored)) {
        entries.push_back({FolderEntry::Kind::File, path, name});
      }
    }
  });
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
    return std::tie(a.kind, a.name) < std::tie(b.kind, b.name);
  });
  return entries;
}

std::vector<FolderEntry> listRecent(const Settings& settings) {
  std::vector<FolderEntry> entries;
  for (const std::string& file : settings.recentFiles) {
    const Path path = pathFromUtf8(file);
    entries.push_back({FolderEntry::Kind::File,
                       path,
                       displayName(path),
                       {"dialog.inFolder", {{"folder", displayName(path.parent_path())}}}});
  }
  return entries;
}

std::vector<FolderEntry> listUnsaved(const Workspace& workspace) {
  std::vector<FolderEntry> entries;
  for (const DraftInfo& draft : workspace.drafts().unsaved()) {
    std::string name = draft.provenance.file.empty() ? draft.title.in(workspace.language())
                                                     : displayName(draft.provenance.file);
    if (name.empty()) name = Catalogue::of(workspace.language()).say("dialog.untitled");
    entries.push_back({FolderEntry::Kind::Draft, draft.folder, name, detailOf(draft)});
  }
  return entries;
}

std::vector<FolderEntry> listDrives(const UserEnvironment& user) {
  std::vector<FolderEntry> entries;
  for (const Path& drive : user.drives) {
    std::error_code ignored;
    if (std::filesystem::is_directory(drive, ignored))
      entries.push_back({FolderEntry::Kind::Folder, drive, toUtf8(drive), {"dialog.folder"}});
  }
  return entries;
}

}  // namespace raystep::app
