#pragma once

#include "methods/dda/moment.h"
#include "methods/registry.h"

namespace raystep::app::dda {

Method method();
const Outline& outline();

/// The course's seven steps.
class SevenSteps : public Run {
 public:
  SevenSteps(const Grid& grid, const Inputs& inputs) : Run(grid, inputs), trace_(grid, inputs) {}
  /// With other code in some of them.
  SevenSteps(const Grid& grid, const Inputs& inputs, const StepTable& steps)
      : Run(grid, inputs), trace_(grid, inputs, steps) {}

  const Trace& trace() const { return trace_; }
  Moment at(std::size_t index) const { return {grid(), inputs(), trace_, index}; }

  const Outline& outline() const override { return dda::outline(); }
  std::size_t size() const override { return trace_.size(); }
  StepPlace placeOf(std::size_t index) const override;
  std::optional<std::size_t> find(StepPlace place) const override {
    return trace_.find(place.step, place.iteration);
  }
  std::size_t rowIndex(int iteration) const override {
    return findOrLast({iteration == 0 ? 3 : 4, iteration});
  }
  Result result() const override;
  Values values(std::size_t index) const override;
  int decimals(std::size_t index) const override { return at(index).decimals(); }
  bool took(std::size_t index, std::string_view branch) const override;
  Telling tell(std::size_t index, const Catalogue& words) const override;
  std::vector<Question> questions(std::size_t index) const override;

 private:
  Trace trace_;
};

std::vector<Message> sentencesFor(const Moment& moment);
Formulas formulasFor(const Moment& moment, const Catalogue& words);
std::vector<Question> questionsAbout(const Moment& coming);

}  // namespace raystep::app::dda
