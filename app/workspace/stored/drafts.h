#pragma once

#include "workspace/stored/draft.h"

namespace raystep::app {

/// Tells one state of a window's work from another, without copying it.
struct WorkspaceRevision {
  std::uint64_t scene;
  std::uint64_t editor;
  std::size_t cursor;
  Provenance provenance;
  ActivityRecord activities;

  bool operator==(const WorkspaceRevision&) const = default;
};

/// The folder of drafts, and the one among them that this window writes to.
class Drafts {
 public:
  explicit Drafts(Path root) : root_(std::move(root)) {}

  /// Those that no window has open, newest first.
  std::vector<DraftInfo> all() const { return Draft::list(root_); }
  /// Those of them that are in no file.
  std::vector<DraftInfo> unsaved() const;

  bool holds(const WorkspaceRevision& revision) const { return written_ == revision; }
  /// Counts a revision as needing no copy.
  void skip(WorkspaceRevision revision) { written_ = std::move(revision); }
  /// Throws a `UserError`.
  void write(const WorkspaceRevision& revision, const Editor& editor, const World& asOpened);

  void adopt(Draft draft) { draft_ = std::move(draft); }
  /// Leaves the window's draft on disk. The next write starts another.
  void leave();
  void discard();
  /// Deletes the drafts whose work is in a file, unless another window has them open.
  void discardSaved() const;

 private:
  Path root_;
  std::optional<Draft> draft_;
  std::optional<WorkspaceRevision> written_;
};

}  // namespace raystep::app
