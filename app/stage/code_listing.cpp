#include "stage/code_listing.h"

#include "base/language/text.h"
#include "methods/explain/code_view.h"
#include "methods/mistakes/mistakes.h"

namespace raystep::app {
namespace {

constexpr double gutter = 26;

bool hasJustRun(const Moment& moment, const ListingLine& line) {
  const Run& run = moment.run;
  const int iteration = std::max(1, run.placeOf(moment.index).iteration);
  const std::optional<std::size_t> index =
      line.step ? run.find({*line.step, iteration}) : std::nullopt;
  return index && moment.covers(*index) &&
         (line.branch.empty() || (!moment.concealed && run.tookBranch(*index, line.branch)));
}

}  // namespace

ProgrammingLanguage codeLanguageOf(const ViewState& view, const Run& run) {
  return view.python && hasPythonListing(run.outline()) ? ProgrammingLanguage::Python
                                                        : ProgrammingLanguage::C;
}

CodeListing::CodeListing(const ShownStep& shown, double width)
    : outline_(&shown.moment.run.outline()), width_(width) {
  const Run& run = shown.moment.run;
  const Catalogue& words = shown.words();
  const Mistake* mistake = shown.moment.concealed ? nullptr : findMistake(shown.view.mistake);
  std::optional<int> lastStep;
  for (const ListingLine& line : listingOf(*outline_, codeLanguageOf(shown.view, run))) {
    const bool startsStep = line.step && std::exchange(lastStep, line.step) != line.step;
    // The listing is the right code, so what runs in its place stands above the step.
    if (mistake != nullptr && startsStep && mistake->shownStep() == line.step) {
      const std::string wrong =
          run.explain({run, run.last()}, words).fix.value_or(mistake->fix()).wrong;
      for (const std::string_view one : split(wrong, '\n'))
        add(std::string(one), {{}, "✗", false, true});
      spoken_.push_back(words.say("code.runsInstead", {{"code", wrong}}));
    }
    const bool ran = hasJustRun(shown.moment, line);
    add(line.code, {{}, startsStep ? std::to_string(*line.step) : "", ran, false});
    spoken_.push_back(
        (startsStep ? words.say("control.step", {{"number", *line.step}}) + ": " : "") +
        (ran ? words.say("code.justRan", {{"code", line.code}}) : line.code));
  }
}

void CodeListing::add(const std::string& code, Row row) {
  for (const std::string& text : wrapCode(code, width_ - gutter)) {
    for (std::string& piece : wrapText(text, styles::code, width_ - gutter)) {
      row.code = std::move(piece);
      rows_.push_back(row);
      row.mark.clear();
    }
  }
}

std::pair<double, double> CodeListing::litStretch() const {
  std::optional<std::pair<double, double>> stretch;
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const double top = rowHeight * static_cast<double>(index);
    if (rows_[index].lit) stretch = {stretch ? stretch->first : top, top + rowHeight};
  }
  return stretch.value_or(std::pair(0.0, 0.0));
}

void CodeListing::draw(Figure& figure, Vec2 corner) const {
  const Theme& theme = figure.theme();
  for (const Row& row : rows_) {
    const Rect place = Rect::at(corner, {width_, rowHeight});
    corner.y += rowHeight;
    if (!place.overlaps(figure.clip())) continue;
    if (row.lit || row.wrong)
      figure.box(place.inset(-4, 0), 0,
                 row.wrong ? theme.panel.mixed(theme.bad, 0.08) : theme.changed);
    figure.text({place.left + gutter / 2 - 3, place.centre().y}, row.mark, styles::small.bold(),
                row.wrong ? theme.bad : theme.accent, Align::Centre);
    const Vec2 start{place.left + gutter, place.centre().y};
    if (row.wrong) {
      figure.text(start, row.code, styles::code, theme.bad);
    } else {
      drawCode(figure, *outline_, start, row.code, row.lit ? theme.text : theme.muted);
    }
  }
}

}  // namespace raystep::app
