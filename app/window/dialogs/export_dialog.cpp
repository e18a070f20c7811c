#include <sstream>

#include "export/exports.h"
#include "export/slide_show.h"
#include "formats/maps/map_writing.h"
#include "raystep/trace.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "workspace/sharing.h"

namespace raystep::app {
namespace {

enum class Subject : std::uint8_t { Step, AllSteps, Deck, Trace, View3d, Walls };

struct ExportChoice {
  Subject subject = Subject::Step;
  bool secondFormat = false;
  bool annotation = true;
  bool asQuestion = false;

  bool isSlides() const { return subject == Subject::AllSteps || subject == Subject::Deck; }

  const char* extension() const {
    if (isSlides()) return subject == Subject::Deck ? ".html" : ".zip";
    if (subject == Subject::Walls) return secondFormat ? ".c" : ".cub";
    if (subject == Subject::Trace) return secondFormat ? ".json" : ".csv";
    return secondFormat || subject == Subject::View3d ? ".png" : ".svg";
  }

  SlideOptions look(const Controller& c) const {
    const Editor& editor = c.editor();
    return {.withBoard = annotation,
            .dark = c.settings().dark,
            .world = c.memory.picture.viewport.chosenWorld(subject != Subject::Step),
            .title = editor.document().document().title.in(c.workspace.language())};
  }

  FileJob job(const Controller& c, const Path& name) const {
    if (!isSlides()) return FileJob::done(bytes(c, name));
    SlideShow::Options options{c.workspace.language(), look(c), c.workspace.pace(), asQuestion};
    const std::shared_ptr<const Lesson> lesson = lessonAtHand(c.workspace);
    if (lesson) {
      options.look.world.reset();
      options.look.title = lesson->title.in(options.language);
    }
    const auto show = std::make_shared<SlideShow>(
        lesson ? *lesson
               : SlideShow::lessonOf(c.editor().document().document(), c.editor().storedView()),
        options);
    return subject == Subject::Deck
               ? deckOf(show)
               : archiveOf(show, Path(name).replace_extension(secondFormat ? ".png" : ".svg"));
  }

  std::string bytes(const Controller& c, const Path& name) const {
    const Editor& editor = c.editor();
    if (subject == Subject::View3d)
      return renderView(name, *c.workspace.activity().camera().image());
    if (subject == Subject::Walls) {
      requireFlat(kindOf(editor.options()));
      if (!secondFormat) c.workspace.notices = noticesAboutCub(editor.world().flat);
      return writeWalls(editor.world().flat, name);
    }
    if (subject == Subject::Trace) {
      std::ostringstream text;
      writeTrace(text, editor.document().document(), editor.run(),
                 secondFormat ? TraceFormat::AsJson : TraceFormat::AsCsv, c.workspace.language());
      return text.str();
    }
    const ShownStep shown = c.workspace.shownStep(asQuestion);
    SlideOptions options = look(c);
    // The board names a lesson.
    if (!shown.narration.position.empty() && annotation) options.title.clear();
    return renderStep(name, shown, options);
  }
};

OutputFile fileFor(const Controller& c, const ExportChoice& choice) {
  const Editor& editor = c.editor();
  std::string stem = choice.isSlides() ? sharedName(c.workspace) : suggestedName(c.workspace);
  // Numbers and a bare picture have no other way to say that they are wrong on purpose.
  if (!editor.view().mistake.empty()) stem += '-' + editor.view().mistake;
  if (choice.subject == Subject::Trace) stem += '-' + c.words().say("export.traceName");
  // So that the next step's file does not replace this one.
  if (const StepPlace place = editor.place();
      choice.subject == Subject::Step && !editor.view().problem)
    stem += '-' + c.words().say(place.iteration > 0 ? "export.iterationName" : "export.stepName",
                                {{"step", place.step}, {"iteration", place.iteration}});
  return {choice.extension(), stem,
          [choice](const Controller& later, const Path& name) { return choice.job(later, name); }};
}

std::vector<Item> formatItems(ExportChoice& choice) {
  const auto format = [&](const char* name, bool second) {
    return Item{name,
                name,
                [&choice, second] { choice.secondFormat = second; },
                {choice.secondFormat == second},
                0,
                80};
  };
  const bool data = choice.subject == Subject::Trace || choice.subject == Subject::Walls;
  const bool bare = choice.subject == Subject::View3d;
  std::vector<Item> formats{format(data ? "CSV" : "SVG", false),
                            format(data ? "JSON" : "PNG", true)};
  if (bare) formats[0].look = {.enabled = false};
  if (bare) formats[1].look = {.selected = true};
  if (choice.subject == Subject::Deck) formats = {{"HTML", "HTML", [] {}, {true}, 0, 80}};
  if (choice.subject == Subject::Walls) formats = {format("cub3D", false), format("C", true)};
  return formats;
}

}  // namespace

Popup exportDialog() {
  return [choice = ExportChoice(), contents = Message()](const Frame& f) mutable {
    if (contents.key.empty()) contents = sharedContents(f.workspace);
    return dialog(f.gui, "export", f.say("export.title"), 780, [&](Stack& stack) {
      const auto subject = [&](const char* key, Subject which) {
        return command(f.gui, key, [&choice, which] { choice.subject = which; },
                       {choice.subject == which});
      };
      std::vector<Item> subjects{
          subject("export.step", Subject::Step), subject("export.allSteps", Subject::AllSteps),
          subject("export.deck", Subject::Deck), subject("export.trace", Subject::Trace)};
      if (f.editor().can().camera) subjects.push_back(subject("export.view", Subject::View3d));
      if (f.run().onGrid() != nullptr) subjects.push_back(subject("export.walls", Subject::Walls));
      stack.row(subjects);
      stack.row(formatItems(choice));
      stack.text(f.say(choice.isSlides() ? contents : Message{"share.scene"}));
      const bool hasCard = choice.isSlides() || choice.subject == Subject::Step;
      const Rect option = stack.take(sizes::button, sizes::gap);
      if (hasCard)
        checkRow(f.gui, "export.annotation", option, f.say("export.annotation"), choice.annotation);
      const Rect second = stack.take(sizes::button, sizes::gap);
      if (hasCard)
        checkRow(f.gui, "export.asQuestion", second, f.say("export.asQuestion"), choice.asQuestion);
      const Item go = atRight(
          f.command("export.go",
                    [choice](const Controller& c) { exportFile(c, fileFor(c, choice)); }, {true}));
      stack.row({go});
    });
  };
}

}  // namespace raystep::app
