#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/class_list/class_list.h"
#include "workspace/stored/homework_shelf.h"

namespace raystep::app {

/// The homework dialog's entries, which outlast a trip to another dialog.
struct HomeworkForm {
  /// Each kind has its own, so that a glance at another changes nothing.
  struct Entries {
    std::string count;
    int level;
    std::string code{};
  };

  Entries& entries() { return byKind.at(static_cast<std::size_t>(kind)); }
  const Entries& entries() const { return byKind.at(static_cast<std::size_t>(kind)); }

  /// Call after changing `list`.
  void takeStudents() {
    students.clear();
    listFault = failureOf([this] { students = list.students(); });
  }

  HomeworkKind kind = HomeworkKind::Sheet;
  std::array<Entries, 3> byKind{
      {{.count = "6", .level = 1}, {.count = "2", .level = 2}, {.count = "20", .level = 2}}};
  bool usesOpenScene = false;
  bool keepsOnDevice = false;
  /// Those that were saved or opened in this window. They go when it closes.
  std::vector<DatedSet> sets{};
  ClassList list{};
  std::vector<Student> students{};
  std::optional<Notice> listFault{};
};

}  // namespace raystep::app
