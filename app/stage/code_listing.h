#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stage/shown_step.h"

namespace raystep::app {

/// C, unless the view asks for Python and the method has it.
ProgrammingLanguage codeLanguageOf(const ViewState& view, const Run& run);

/// The method's code, with the lines that have just run lit.
class CodeListing {
 public:
  static constexpr double rowHeight = 22;

  CodeListing(const ShownStep& shown, double width);

  double height() const { return rowHeight * static_cast<double>(rows_.size()); }
  /// The stretch that the lit lines take, from the top.
  std::pair<double, double> litStretch() const;
  void draw(Figure& figure, Vec2 corner) const;
  /// For a screen reader, a line each.
  const std::vector<std::string>& spoken() const { return spoken_; }

 private:
  struct Row {
    std::string code;
    std::string mark;  ///< A step's number, or a cross for a wrong line.
    bool lit;
    bool wrong;
  };

  void add(const std::string& code, Row row);

  const Outline* outline_;
  double width_;
  std::vector<Row> rows_;
  std::vector<std::string> spoken_;
};

}  // namespace raystep::app
