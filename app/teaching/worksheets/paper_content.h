#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/language/catalogue.h"
#include "raystep/trace.h"
#include "teaching/worksheets/homework.h"

// What a paper or a key says, as plain text, for both the printed page and the window's preview.
namespace raystep::app {

struct PaperCell {
  std::string text;
  bool isHeading = false;
  std::optional<Axis> axis{};  ///< Gives a heading its colour.
};
using PaperRow = std::vector<PaperCell>;
using PaperTable = std::vector<PaperRow>;

/// One exercise's tables: blank on a paper, and filled in on its key.
struct PaperTables {
  PaperTable given;
  PaperTable setUp;
  PaperTable iterations;
};

/// `trace` is that of `inputs`. With `solved`, the answers have `decimals` places.
PaperTables paperTablesOf(const Inputs& inputs, const Trace& trace, bool solved, int decimals,
                          const Catalogue& words);

/// The teacher's title, or else the usual one.
std::string paperTitleOf(const HomeworkSet& set, const Catalogue& words);
std::string keyTitleOf(const HomeworkSet& set, const Catalogue& words);

/// The set's mark, for a page's corner. With the code, a student could make the key.
std::string paperLabelOf(const HomeworkSet& set, bool showsCode, const Catalogue& words);

/// What a page with these exercises asks of its student.
std::vector<Message> paperTaskOf(std::span<const Scene> exercises, int decimals);

/// The decimals of all of a set's answers: as many as its smallest cells need.
int answerDecimals(const HomeworkSet& set);

}  // namespace raystep::app
