#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/system/user.h"
#include "teaching/worksheets/homework.h"

namespace raystep::app {

enum class HomeworkKind : std::uint8_t { Sheet, Papers, Moodle };

/// All that is needed to make a homework's files again.
struct HomeworkSet {
  HomeworkKind kind;
  HomeworkSpec homework;
  std::string mark;  ///< As printed on its pages.
  std::string made;  ///< The local time, as "2026-03-09 14:05".

  bool operator==(const HomeworkSet&) const = default;
};

/// Every homework that was saved here, each in a folder of its own.
class HomeworkShelf {
 public:
  explicit HomeworkShelf(const UserEnvironment& user) : root_(user.stateFolder / "homework") {}

  /// Newest first. A set that cannot be read stays on disk, and `faults` says why.
  std::vector<HomeworkSet> list(Notices& faults) const;
  /// In place of one of the same kind and mark. Throws a `UserError`.
  void keep(const HomeworkSet& set) const;
  void remove(const HomeworkSet& set) const;

 private:
  Path folderOf(const HomeworkSet& set) const;

  Path root_;
};

/// Marked and dated now. Throws a `UserError` if its exercises cannot be made.
HomeworkSet makeSet(HomeworkKind kind, HomeworkSpec homework);

}  // namespace raystep::app
