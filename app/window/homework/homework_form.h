#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/class_list/class_list.h"
#include "workspace/stored/homework_shelf.h"

namespace raystep::app {

/// The exercise that is chosen among a set's papers. Both numbers count from 0.
struct ExerciseChoice {
  HomeworkSet set;
  std::size_t paper = 0;
  std::size_t exercise = 0;

  const Scene& scene() const { return set.exercisesOn(paper)[exercise]; }
  bool hasNextPaper() const { return paper + 1 < set.paperCount(); }
};

/// The homework dialog's entries, which outlast a trip to another dialog.
struct HomeworkForm {
  /// Each kind has its own, so that a glance at another changes nothing.
  struct Entries {
    std::string count;
    int level = usualLevel;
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
  std::array<Entries, 3> byKind{{{.count = "6"}, {.count = "2"}, {.count = "20"}}};
  std::string title{};
  bool usesOpenScene = false;
  bool keepsOnDevice = false;
  /// Those that were saved or opened in this window. They go when it closes.
  std::vector<DatedSet> sets{};
  std::optional<ExerciseChoice> choice{};
  ClassList list{};
  std::vector<Student> students{};
  std::optional<Notice> listFault{};
};

}  // namespace raystep::app
