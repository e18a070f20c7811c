#include <sstream>

#include "export/exports.h"
#include "export/slide_show.h"
#include "formats/maps/map_writing.h"
#include "methods/voxel/picture.h"
#include "raystep/trace.h"
#include "toolkit/overlay.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"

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
    std::string title = c.editor().document().title.in(c.workspace.language());
    if (const Mistake* mistake = c.workspace.rules().mistake)
      title = c.words().say("export.mistake", {{"name", c.words().say(mistake->name())}});
    return {.language = c.workspace.language(),
            .annotation = annotation,
            .dark = c.settings().dark,
            .world = c.memory.grid.viewport.chosenWorld(subject != Subject::Step),
            .title = title,
            .pace = c.editor().pace()};
  }

  FileJob job(const Controller& c, const Path& name) const {
    if (!isSlides()) return FileJob::done(bytes(c, name));
    SlideOptions options = look(c);
    const std::shared_ptr<const Lesson> lesson = c.workspace.lessonAtHand();
    if (lesson) {
      options.world.reset();
      options.title = lesson->title.in(options.language);
    }
    ViewState viewState = c.workspace.editor().view();
    viewState.tab = c.workspace.tab();
    const auto show = std::make_shared<SlideShow>(
        lesson ? *lesson : SlideShow::lessonOf(c.editor().document(), viewState), options,
        asQuestion);
    return subject == Subject::Deck
               ? deckOf(show)
               : archiveOf(show, Path(name).replace_extension(secondFormat ? ".png" : ".svg"));
  }

  std::string bytes(const Controller& c, const Path& name) const {
    const Editor& editor = c.editor();
    if (subject == Subject::View3d && editor.voxels() != nullptr)
      return renderView(name, *voxels::imageOf(*editor.voxels(), editor.options().lens));
    if (subject == Subject::Walls) {
      requireFlat(editor.scene());
      if (!secondFormat) c.workspace.notices = noticesAboutCub(editor.scene());
      return writeWalls(editor.scene(), name);
    }
    if (subject == Subject::Trace) {
      std::ostringstream text;
      writeTrace(text, editor.document(), editor.run(),
                 secondFormat ? TraceFormat::AsJson : TraceFormat::AsCsv, c.workspace.language());
      return text.str();
    }
    std::optional<column::FirstPerson> view;
    if (subject == Subject::View3d ||
        (editor.can().column && showsFirstPerson(c.workspace, c.window)))
      view = c.workspace.activity().firstPerson(c.workspace.editor());
    if (view && subject == Subject::View3d)
      return renderView(name, *view->wrong.value_or(view->right).image);
    SlideOptions options = look(c);
    options.pinned = editor.pinnedRun();
    options.ink = editor.markup().ink;
    options.view = view ? &*view : nullptr;
    options.largeView = c.workspace.largeView();
    options.rival = editor.rivalRun();
    options.show = editor.view();
    const Moment moment = c.workspace.moment();
    return renderStep(name, asQuestion ? asked(moment) : moment, options);
  }
};

OutputFile fileFor(const Controller& c, const ExportChoice& choice) {
  std::string stem = choice.isSlides() ? c.workspace.sharedName() : c.workspace.suggestedName();
  // Numbers and a bare picture have no other way to say that they are wrong on purpose.
  if (const Mistake* mistake = c.workspace.rules().mistake) stem += '-' + std::string(mistake->id);
  if (choice.subject == Subject::Trace) stem += '-' + c.words().say("export.traceName");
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
    if (contents.key.empty()) contents = f.workspace.sharedContents();
    return dialog(f.gui, "export", f.say("export.title"), 780, [&](Stack& stack) {
      const auto subject = [&](const char* key, Subject which) {
        return command(f.gui, key, [&choice, which] { choice.subject = which; },
                       {choice.subject == which});
      };
      std::vector<Item> subjects{
          subject("export.step", Subject::Step), subject("export.allSteps", Subject::AllSteps),
          subject("export.deck", Subject::Deck), subject("export.trace", Subject::Trace),
          subject("export.view", Subject::View3d)};
      if (f.editor().voxels() == nullptr)
        subjects.push_back(subject("export.walls", Subject::Walls));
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
