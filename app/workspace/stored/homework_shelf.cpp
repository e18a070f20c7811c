#include "workspace/stored/homework_shelf.h"

#include <algorithm>
#include <array>
#include <ctime>
#include <tuple>

#include "base/system/files.h"
#include "formats/text_file.h"

namespace raystep::app {

Path HomeworkShelf::fileOf(const HomeworkSet& set) const {
  return root_ / (nameOf(set.kind) + '-' + set.mark) / "homework.json";
}

std::vector<DatedSet> HomeworkShelf::list(Notices& faults) const {
  std::vector<DatedSet> sets;
  for (const Path& folder : foldersHolding(root_, "homework.json")) {
    const Path file = folder / "homework.json";
    const auto read = [&file] { return readHomeworkJson(textOf(loadBytes(file))); };
    if (const auto fault = failureOf([&] { sets.push_back(withErrorContext(toUtf8(file), read)); }))
      faults.push_back(*fault);
  }
  std::sort(sets.begin(), sets.end(), [](const DatedSet& a, const DatedSet& b) {
    return std::tie(a.made, a.set.mark) > std::tie(b.made, b.set.mark);
  });
  return sets;
}

bool HomeworkShelf::holds(const HomeworkSet& set) const {
  return contains(foldersHolding(root_, "homework.json"), fileOf(set).parent_path());
}

void HomeworkShelf::keep(const DatedSet& dated) const {
  const Path file = fileOf(dated.set);
  withErrorContext(toUtf8(file), [&] { std::filesystem::create_directories(file.parent_path()); });
  saveBytes(file, writeHomeworkJson(dated));
}

void HomeworkShelf::remove(const HomeworkSet& set) const {
  removeFolder(fileOf(set).parent_path());
}

DatedSet datedNow(HomeworkSet set) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> made{};
  std::strftime(made.data(), made.size(), "%Y-%m-%d %H:%M", std::localtime(&now));
  return {std::move(set), made.data()};
}

}  // namespace raystep::app
