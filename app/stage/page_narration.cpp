#include "stage/page_narration.h"

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "teaching/lessons/lessons.h"
#include "teaching/lessons/page_text.h"

namespace raystep::app {
namespace {

class PageNarrator {
 public:
  PageNarrator(const PagePlace& place, const ViewRuns& runs, Language language,
               bool withTranslation)
      : place_(place),
        page_(place.lesson.pages[place.page]),
        run_(*runs.stepped),
        words_(Catalogue::of(language)),
        withTranslation_(withTranslation),
        stop_(stopOf(page_, run_)),
        question_(questionOf(page_, run_)),
        answered_(place.beat.cursor >= stop_ && !place.beat.asking),
        names_(namesAt({run_, stop_, {}, question_ && !answered_}, runs.compared.get())) {}

  Narration narration() const {
    const Beat& beat = place_.beat;
    const std::vector<Beat> beats = beatsOf(place_.lesson, place_.page, run_, place_.pace);
    // A slider may have set a count of rays that no beat has.
    const bool concludes =
        page_.after != LocalText{} && answered_ && (beat == beats.back() || !contains(beats, beat));
    const bool titled = page_.title != LocalText{};
    const bool wordsAlone =
        page_.show.problem || hasOwnDiagram() || (page_.textOnly && beat.cursor == stop_);

    Narration narration{.position = position()};
    if (titled) narration.title = paragraphOf(page_.title);
    if (!titled || beat.asking || (!concludes && (wordsAlone || !beats.front().asking)))
      add(narration.before, page_.text, titled ? Tone::Normal : Tone::Strong);
    if (question_ && beat.asking) addQuestion(narration);
    if (question_ && answered_) addAnswer(narration);
    if (concludes) add(narration.after, page_.after, Tone::Normal);
    const bool poses = beat.asking && !(question_ && question_->field);
    narration.working = wordsAlone || poses        ? Narration::Working::None
                        : concludes || beat.asking ? Narration::Working::Formulas
                                                   : Narration::Working::Whole;
    const bool showsNoStep =
        page_.textOnly || (hasOwnDiagram() && page_.show.diagram != Diagram::OtherChoice);
    narration.showsKnown = !showsNoStep;
    return narration;
  }

 private:
  bool hasOwnDiagram() const {
    return page_.show.diagram != Diagram::Step && page_.show.diagram != Diagram::WrongLine;
  }

  std::string position() const {
    const Lesson& lesson = place_.lesson;
    const std::string& title = lesson.title.in(words_.language());
    if (lesson.pages.size() == 1 && title.empty()) return {};
    return words_.say(
        "lesson.heading",
        {{"title", title.empty() ? words_.say("lessonEditor.untitled") : excerpt(title, 100)},
         {"page", place_.page + 1},
         {"pages", lesson.pages.size()}});
  }

  Paragraph paragraphOf(const LocalText& text, Tone tone = Tone::Normal) const {
    return {RichText::read(text.in(words_.language()), names_), tone};
  }

  void add(std::vector<Paragraph>& paragraphs, const LocalText& text, Tone tone) const {
    if (text == LocalText{}) return;
    paragraphs.push_back(paragraphOf(text, tone));
    const std::string& other = text.in(otherLanguage(words_.language()));
    if (withTranslation_ && other != text.in(words_.language()))
      paragraphs.push_back({RichText::read(other, names_), Tone::Muted});
  }

  void addQuestion(Narration& narration) const {
    for (const PageQuestion::Choice& choice : page_.question->choices)
      narration.choices.push_back(paragraphOf(choice.text));
    if (question_->field) narration.asksFor = question_->field->value.symbol;
    if (question_->kind == PageQuestion::Kind::Cell)
      narration.before.push_back(Paragraph::of(words_.say("lesson.ask.cell")));
    if (!place_.reply) return;
    narration.after = {Paragraph::of(words_.say(place_.reply->feedback), Tone::Bad)};
    if (const std::optional<std::size_t> chosen = place_.reply->choice) {
      narration.choices.at(*chosen).tone = Tone::Bad;
      add(narration.after, page_.question->choices.at(*chosen).reason, Tone::Normal);
    }
  }

  void addAnswer(Narration& narration) const {
    std::vector<Paragraph>& said = narration.before;
    if (place_.reply && place_.reply->right)
      said.push_back(Paragraph::of(words_.say("practice.right"), Tone::Good));
    if (question_->kind == PageQuestion::Kind::Cell)
      said.push_back(
          Paragraph::of(words_.say("lesson.answer.cell", {{"cell", showCell(question_->cell)}})));
    if (const std::optional<Field>& field = question_->field; field && page_.textOnly)
      said.push_back(Paragraph::of(words_.say(
          "lesson.answer.value",
          {{"name", field->value.symbol.name}, {"value", run_.digits(stop_).show(field->value)}})));
    for (const PageQuestion::Choice& choice : page_.question->choices) {
      if (!choice.right) continue;
      add(said, choice.text, Tone::Good);
      add(said, choice.reason, Tone::Normal);
    }
  }

  const PagePlace& place_;
  const LessonPage& page_;
  const Run& run_;
  const Catalogue& words_;
  bool withTranslation_;
  std::size_t stop_;
  std::optional<Question> question_;
  bool answered_;
  VariableLookup names_;
};

}  // namespace

Overlay overlayOf(const PagePlace& place, const ViewRuns& runs, Language language,
                  bool withTranslation) {
  const LessonPage& page = place.lesson.pages[place.page];
  const bool isAboutEnd = page.textOnly || !page.show.compare.empty();
  const bool asksAboutEnd = place.beat.asking && isAboutEnd && page.start == endOfRun &&
                            page.show.diagram == Diagram::Step && page.show.mistake.empty() &&
                            (!page.question || !page.question->choices.empty());
  return {.narration = PageNarrator(place, runs, language, withTranslation).narration(),
          .withRuler = page.show.ruler,
          .pace = paceOf(page, place.pace),
          .hidesRun = asksAboutEnd};
}

}  // namespace raystep::app
