#pragma once

#include <memory>
#include <vector>

#include "base/job.h"
#include "base/system/paths.h"
#include "export/slide.h"
#include "formats/lesson/lesson.h"
#include "teaching/lessons/beats.h"

namespace raystep::app {

inline constexpr std::size_t maxSlides = 400;

/// Every press of a lesson's pages. A plain ray is a lesson of one page with no text.
class SlideShow {
 public:
  struct Options {
    Language language = Language::English;
    SlideOptions look{};
    Pace pace = Pace::ByStep;
    bool asQuestions = false;  ///< No slide shows its step's results.
  };

  /// Throws a `UserError` past `maxSlides`.
  SlideShow(Lesson lesson, Options options);
  /// The one slide that shows a step of the lesson's first page.
  SlideShow(Lesson lesson, Options options, std::size_t cursor);

  static Lesson lessonOf(const Document& document, const ViewState& viewState);

  std::size_t size() const { return slides_.size(); }
  const Lesson& lesson() const { return lesson_; }
  Language language() const { return options_.language; }
  /// As `renderStep` gives it. `idPrefix` keeps several SVGs in one page apart.
  std::string render(std::size_t index, const Path& name, std::string_view idPrefix = "clip");
  /// "ray.svg" gives "ray-01.svg", "ray-02.svg" and so on.
  Path nameOf(std::size_t index, const Path& name) const;

 private:
  struct Slide {
    std::size_t page;
    Beat beat;
  };

  Lesson lesson_;
  Options options_;
  std::vector<Slide> slides_;
};

/// One page of HTML, which prints a slide to a sheet.
FileJob deckOf(const std::shared_ptr<SlideShow>& show);
/// A ZIP archive of pictures, named after `picture`.
FileJob archiveOf(const std::shared_ptr<SlideShow>& show, const Path& picture);

}  // namespace raystep::app
