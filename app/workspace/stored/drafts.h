#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "workspace/stored/draft.h"

namespace raystep::app {

/// Tells one state of a window's work from another, without copying it.
struct WorkspaceRevision {
  std::uint64_t scene;
  std::vector<std::uint64_t> activities;
  Provenance provenance;

  bool operator==(const WorkspaceRevision&) const = default;
};

/// The folder of drafts, and the one among them that this window writes to.
class Drafts {
 public:
  explicit Drafts(Path root) : root_(std::move(root)) {}

  /// Those that no window has open, newest first.
  std::vector<DraftInfo> all() const;
  /// Those of them that are in no file, or cannot be read.
  std::vector<DraftInfo> unsaved() const;
  /// Throws a `UserError`.
  Grid gridOf(const Path& folder) const;
  /// Deletes one, unless another window has it open. Throws a `UserError`.
  void remove(const Path& folder);

  bool holds(const WorkspaceRevision& revision) const { return written_ == revision; }
  /// Counts a revision as needing no copy.
  void skip(WorkspaceRevision revision) { written_ = std::move(revision); }
  /// Throws a `UserError`.
  void write(const WorkspaceRevision& revision, const Editor& editor,
             const ActivityRecord& activities);

  bool hasOwn() const { return draft_.has_value(); }
  void adopt(Draft draft) { draft_ = std::move(draft); }
  /// Leaves the window's draft on disk. The next write starts another.
  void leave();
  void discard();
  /// Deletes the drafts whose work is in a file, unless another window has them open.
  void discardSaved();

  /// Holds work in memory until `retryUnwritten` succeeds, and lists it among the drafts.
  void addUnwritten(Draft::Contents contents);
  /// Nothing if that draft is on disk.
  std::optional<Draft::Contents> takeUnwritten(const Path& folder);
  bool hasUnwritten() const { return !unwritten_.empty(); }
  /// Throws a `UserError`.
  void retryUnwritten();

 private:
  struct Unwritten {
    Draft::Contents contents;
    std::int64_t leftAt;
  };

  Path root_;
  std::optional<Draft> draft_;
  std::optional<WorkspaceRevision> written_;
  std::map<Path, Unwritten> unwritten_;  ///< By the folder that each will have.
};

}  // namespace raystep::app
