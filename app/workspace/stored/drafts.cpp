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
  for (const auto& [folder, work] : unwritten_)
    drafts.push_back({folder, work.contents.provenance, work.contents.document.title, work.leftAt});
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
  if (unwritten_.contains(folder)) return unwritten_.at(folder).contents.document.scene.grid;
  return loadFile(folder / "scene.json").document.scene.grid;
}

void Drafts::remove(const Path& folder) {
  unwritten_.erase(folder);
  failureOf([&] {
    if (auto draft = Draft::claim(folder)) std::move(*draft).discard();
  });
}

void Drafts::write(const WorkspaceRevision& revision, const Editor& editor, const World& asOpened) {
  if (!draft_) draft_ = Draft::create(root_);
  draft_->write(editor, asOpened, revision.provenance, revision.activities);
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
    if (!info.provenance.unsaved && readabilityOfDraft(info.folder) == Readability::Whole)
      remove(info.folder);
  }
}

void Drafts::addUnwritten(Draft::Contents contents) {
  const std::int64_t now = millisecondsNow();
  // The suffix keeps it apart from the folders that `Draft::create` makes.
  Path folder = root_ / (std::to_string(now) + "-late");
  while (unwritten_.contains(folder)) folder += "+";
  unwritten_.emplace(folder, Unwritten{std::move(contents), now});
}

std::optional<Draft::Contents> Drafts::takeUnwritten(const Path& folder) {
  if (!unwritten_.contains(folder)) return std::nullopt;
  Draft::Contents contents = std::move(unwritten_.at(folder).contents);
  remove(folder);
  return contents;
}

void Drafts::retryUnwritten() {
  while (!unwritten_.empty()) {
    const Path& folder = unwritten_.begin()->first;
    const Draft::Contents& contents = unwritten_.begin()->second.contents;
    about(toUtf8(root_), [&] { std::filesystem::create_directories(folder); });
    std::optional<Draft> draft = Draft::claim(folder);
    if (!draft) throw UserError({"notice.draftInUse"});
    Editor editor(contents.document, contents.viewState);
    editor.setInkOfTwin(contents.inkOfTwin);
    if (!contents.viewState.problem) editor.goTo(contents.cursor);
    draft->write(editor, contents.asOpened.value_or(editor.scene()), contents.provenance,
                 contents.activities);
    unwritten_.erase(unwritten_.begin());
  }
}

}  // namespace raystep::app
