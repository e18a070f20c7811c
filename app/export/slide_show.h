#pragma once

#include <memory>
#include <vector>

#include "base/job.h"
#include "base/system/paths.h"
#include "check/parts/fault.h"
#include "export/slide.h"
#include "formats/lesson/lesson.h"
#include "teaching/view_runs.h"

namespace raystep::app {

inline constexpr std::size_t maxSlides = 400;

/// Every step of a lesson's pages. A plain ray is a lesson of one page with no text.
class SlideShow {
 public:
  /// `look` gives what the pages do not. With `asQuestions` no slide shows its step's results.
  /// Throws a `UserError` past `maxSlides`.
  SlideShow(Lesson lesson, SlideOptions look, bool asQuestions);

  static Lesson lessonOf(const Document& document, const ViewState& viewState);

  std::size_t size() const { return slides_.size(); }
  const Lesson& lesson() const { return lesson_; }
  Language language() const { return look_.language; }
  /// As `renderStep` gives it. `idPrefix` keeps several SVGs in one page apart.
  std::string render(std::size_t index, const Path& name, std::string_view idPrefix = "clip");
  /// "ray.svg" gives "ray-01.svg", "ray-02.svg" and so on.
  Path nameOf(std::size_t index, const Path& name) const;

 private:
  struct Slide {
    std::size_t page;
    std::size_t step;
    std::optional<int> column;
    bool asks = false;
    bool concludes = false;
  };

  void addSlidesOf(std::size_t index);
  void turnTo(const Slide& slide);

  Lesson lesson_;
  SlideOptions look_;
  std::vector<Slide> slides_;
  std::optional<std::pair<std::size_t, std::optional<int>>> shown_;  ///< A page and its column.
  ViewRuns runs_;
  std::optional<column::FirstPerson> view_;
  bool asQuestions_;
};

/// One page of HTML, which prints a slide to a sheet.
FileJob deckOf(const std::shared_ptr<SlideShow>& show);
/// A ZIP archive of pictures, named after `picture`.
FileJob archiveOf(const std::shared_ptr<SlideShow>& show, const Path& picture);

}  // namespace raystep::app
