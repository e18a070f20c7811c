#pragma once

#include <vector>

#include "base/error.h"
#include "base/system/user.h"
#include "teaching/worksheets/homework_json.h"

namespace raystep::app {

/// The homework that a teacher chose to keep on this device, each set in a folder of its own.
class HomeworkShelf {
 public:
  explicit HomeworkShelf(const UserEnvironment& user) : root_(user.stateFolder / "homework") {}

  /// Newest first. A set that cannot be read stays on disk, and `faults` says why.
  std::vector<DatedSet> list(Notices& faults) const;
  bool holds(const HomeworkSet& set) const;
  /// In place of one of the same kind and mark. Throws a `UserError`.
  void keep(const DatedSet& dated) const;
  void remove(const HomeworkSet& set) const;

 private:
  Path fileOf(const HomeworkSet& set) const;

  Path root_;
};

DatedSet datedNow(HomeworkSet set);

}  // namespace raystep::app
