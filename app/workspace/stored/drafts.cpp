#include "workspace/stored/drafts.h"

namespace raystep::app {

std::vector<DraftInfo> Drafts::unsaved() const {
  std::vector<DraftInfo> drafts = all();
  std::erase_if(drafts, [](const DraftInfo& info) { return !info.provenance.unsaved; });
  return drafts;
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

void Drafts::discardSaved() const {
  for (const DraftInfo& info : all()) {
    if (info.provenance.unsaved) continue;
    failureOf([&] {
      if (auto stale = Draft::claim(info.folder)) std::move(*stale).discard();
    });
  }
}

}  // namespace raystep::app
