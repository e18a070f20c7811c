#include "workspace/stored/drafts.h"

#include <algorithm>
#include <filesystem>
#include <string>
#include <tuple>

#include "formats/load.h"

namespace raystep::app {
namespace {

/// Reads all of the draft, where a listing reads only its state.
Readability readabilityOfDraft(const Path& folder) {
  bool partial = false;
  const std::optional<Notice> failure = failureOf([&] { partial = Draft::read(folder).partial; });
  return partial ? Readability::Damaged : readabilityOf(failure);
}

}  // namespace

std::vector<DraftInfo> Drafts::all() const {
  std::vector<DraftInfo> drafts = Draft::list(root_);
  // A failed write may have left a part of one behind.
  std::erase_if(drafts, [this](const DraftInfo& info) { return unwritten_.contains(info.folder); });
  for (const auto& [folder, work] : unwritten_) {
    drafts.push_back({folder, work.contents.provenance, work.contents.document.title, work.leftAt});
    drafts.back().provenance.unsaved = true;
  }
  std::sort(drafts.begin(), drafts.end(), [](const DraftInfo& a, const DraftInfo& b) {
    return std::tie(a.savedAt, a.folder) > std::tie(b.savedAt, b.folder);
  });
  return drafts;
}

std::vector<DraftInfo> Drafts::unsaved() const {
  std::vector<DraftInfo> drafts;
  for (DraftInfo& info : all()) {
    if (!info.provenance.unsaved) info.readability = readabilityOfDraft(info.folder);
    if (info.provenance.unsaved || info.readability != Readability::Whole)
      drafts.push_back(std::move(info));
  }
  return drafts;
}

Grid Drafts::gridOf(const Path& folder) const {
  if (unwritten_.contains(folder)) return unwritten_.at(folder).contents.document.world.flat.grid;
  return loadFile(folder / "scene.json").document.world.flat.grid;
}

void Drafts::remove(const Path& folder) {
  unwritten_.erase(folder);
  if (std::error_code ignored; !std::filesystem::exists(folder, ignored)) return;
  if (auto draft = Draft::claim(folder)) std::move(*draft).discard();
}

void Drafts::write(const WorkspaceRevision& revision, const Editor& editor,
                   const ActivityRecord& activities) {
  if (!draft_) draft_ = Draft::create(root_);
  draft_->write(editor, activities, millisecondsNow());
  written_ = revision;
}

void Drafts::leave() {
  draft_.reset();
  written_.reset();
}

void Drafts::discard() {
  if (draft_) std::move(*draft_).discard();
  leave();
}

void Drafts::discardSaved() {
  for (const DraftInfo& info : all()) {
    if (info.provenance.unsaved || readabilityOfDraft(info.folder) != Readability::Whole) continue;
    // Where one cannot be removed, the rest cannot either. They only take room.
    if (failureOf([&] { remove(info.folder); })) return;
  }
}

void Drafts::addUnwritten(Draft::Contents contents) {
  // It is older than the window's own draft, which the next start resumes.
  const std::int64_t now = millisecondsNow() - 1;
  // The suffix keeps it apart from the folders that `Draft::create` makes.
  Path folder = root_ / (std::to_string(now) + "-late");
  for (std::error_code ignored;
       unwritten_.contains(folder) || std::filesystem::exists(folder, ignored);)
    folder += "+";
  unwritten_.emplace(folder, Unwritten{std::move(contents), now});
}

std::optional<Draft::Contents> Drafts::takeUnwritten(const Path& folder) {
  if (!unwritten_.contains(folder)) return std::nullopt;
  Draft::Contents contents = std::move(unwritten_.at(folder).contents);
  unwritten_.erase(folder);
  removeFolder(folder);  // A failed write may have left a part behind.
  return contents;
}

void Drafts::retryUnwritten() {
  while (!unwritten_.empty()) {
    const Path& folder = unwritten_.begin()->first;
    const Draft::Contents& contents = unwritten_.begin()->second.contents;
    withErrorContext(toUtf8(root_), [&] { std::filesystem::create_directories(folder); });
    std::optional<Draft> draft = Draft::claim(folder);
    if (!draft) throw UserError({"notice.draftInUse"});
    draft->write(contents.editor(), contents.activities, unwritten_.begin()->second.leftAt);
    unwritten_.erase(unwritten_.begin());
  }
}

}  // namespace raystep::app
