#include "window/main_window.h"

#include "base/language/text.h"
#include "formats/load.h"
#include "formats/maps/map_import.h"
#include "stage/board.h"
#include "toolkit/imgui/painter.h"
#include "toolkit/text_field.h"
#include "window/accessibility_tree.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"
#include "window/file_actions.h"
#include "window/panels/panels.h"
#include "window/shortcuts.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/activities/practising.h"
#include "workspace/wall_pictures.h"
#include "workspace/workspace.h"

namespace raystep::app {
namespace {

constexpr Vec2 designSize{1280, 720};
/// Keeps the whole layout on a 1024-pixel screen.
constexpr double smallestShrink = 13.0 / 16;

/// In units. Text stops growing where less would be left.
constexpr Vec2 leastLayout{320, 240};
constexpr int mostFramesForFocus = 4;
constexpr int mostFailedFrames = 3;

/// Pixels per unit: the layout scales with the window, and reflows where it would get too small.
double scaleFor(Vec2 pixels, double monitorScale, double textSize) {
  const double fitted = std::min(pixels.x / designSize.x, pixels.y / designSize.y);
  const double base = std::max(smallestShrink * monitorScale, fitted);
  const double most = std::min(pixels.x / leastLayout.x, pixels.y / leastLayout.y);
  // In steps, so that dragging the window's edge does not rebuild the fonts at every pixel.
  return keepWithin(std::min(std::floor(base * 16 + 1e-6) * textSize, std::floor(most * 16)) / 16,
                    0.5, 8);
}

/// A lecture's text is large already, so the text size adds less to it.
double lectureScaleFor(Vec2 pixels, double textSize) {
  constexpr double narrowest = 1024;
  const double fitted = std::min(pixels.x / designSize.x, pixels.y / designSize.y);
  // A 4:3 projector has the height to spare, and keeps the full size.
  const double squeezed = std::min({1.0, pixels.x / narrowest, pixels.y / designSize.y});
  return keepWithin(
      std::max(fitted, squeezed) * sizes::lectureZoom * std::sqrt(std::max(1.0, textSize)), 0.5, 8);
}

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
  return a && b ? std::min(a, b) : a ? a : b;
}

/// While practising, Enter on Next would give the answer away.
const char* homeOfFocusIn(const Workspace& workspace) {
  const auto* practice = workspace.doing<Practising>();
  return practice != nullptr && !practice->exercise().done() ? "answer" : "transport.next";
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace, Host& host)
    : imgui_(host), workspace_(workspace), host_(host) {}

/// A dialog or a field must be ready for what is typed at it, and ImGui must see a key go up
/// before the same key can act again.
bool MainWindow::mustWait() const {
  const std::optional<GuiMemory::Edit>& edit = memory_.edit;
  const bool opening = edit && (edit->active ? edit->firstTyped.has_value()
                                             : edit->framesWaited < mostFramesForFocus);
  return opening || keyHeld_ || state_.nextPopup;
}

FrameInput& MainWindow::takeInput() {
  const std::optional<GuiMemory::Edit>& edit = memory_.edit;
  FrameInput& input = queue_.nextFrame(scale_, memory_.screenKeys, mustWait());
  keyHeld_ = edit && input.key;
  route(input, memory_, scale_);
  return input;
}

void MainWindow::act(const Action& action, double now) {
  if (const auto failure = failureOf([&] { action(controller(now)); })) {
    dropLastFailure();
    lastFailure_ = workspace_.notices.emplace_back(*failure).message;
  }
}

/// An error is about one try. The next one, or going on with the work, ends it.
void MainWindow::dropLastFailure() {
  std::erase_if(workspace_.notices,
                [this](const Notice& notice) { return notice.message == lastFailure_; });
  lastFailure_.reset();
}

bool MainWindow::mayClose() {
  if (state_.closeAnyway || workspace_.keepWork()) return true;
  state_.nextPopup = closingDialog();
  return false;
}

void MainWindow::copied(bool done, double now) {
  controller(now).toast(done ? state_.onceCopied : Message{"toast.notCopied"}, 5);
}

MainWindow::DrawnState MainWindow::seenNow() const {
  const Editor& editor = workspace_.editor();
  return {workspace_.sceneCount(), editor.revision(), &workspace_.activity(),
          editor.view().problem ? std::nullopt
                                : std::optional(Beat::of(editor.view(), editor.cursor()))};
}

/// Brings the window's own state in line with the workspace, before the model is held still.
void MainWindow::prepare(const DrawnState& seen, double now) {
  if (seen.scene != seen_.scene || seen.revision != seen_.revision) panels_.fieldError.reset();
  OpenDocument& document = workspace_.editor().document();
  memory_.homeOfFocus = homeOfFocusIn(workspace_);
  if (seen.scene != seen_.scene) {
    panels_.picture = {.viewport = panels_.picture.viewport};
    panels_.picture.viewport.reset();
    panels_.board.typedAnswer.clear();
    // What was opened from a menu is there to be stepped through.
    memory_.opener = memory_.homeOfFocus;
  }
  if (seen.activity != seen_.activity) {
    state_.playback.stop();
    if (workspace_.activity().isGuided()) state_.tool = Tool::Move;
  }
  // The tap that answers must not paint.
  const auto* lesson = workspace_.doing<InLesson>();
  const bool movedOn = seen.scene != seen_.scene || seen.beat != seen_.beat;
  if (movedOn && isBrush(state_.tool) && lesson != nullptr && lesson->asksForCell())
    state_.tool = Tool::Move;
  if (document.mapImport != askedAbout_.lock() && &document == &workspace_.home().document()) {
    askedAbout_ = document.mapImport;
    if (seen.scene != seen_.scene && document.mapImport && document.mapImport->wasOpen)
      state_.nextPopup = importDialog();
  }
  panels_.picture.walls.markChanged(document.takeChangedCells());
  loadPicturesIfNeeded(workspace_);
  if (state_.nextPopup) {
    state_.popup = std::move(*std::exchange(state_.nextPopup, std::nullopt));
    memory_.edit.reset();
  }
  if (!state_.popup) state_.awaited = Awaited::Scene;
  tidyNotices(controller(now));
}

void MainWindow::draw(const Frame& f) {
  drawScreen(f);
  // First, so that an action of the popup can open another.
  if (state_.popup && !state_.popup(f)) f.posted.insert(f.posted.begin(), showing({}));
  drawToastOverPopup(f);
  drawScreenKeyboard(f.gui);

  // A finger leaves the pointer where it tapped, so pointing and tapping are the same here.
  const auto& spots = figure_.symbolAreas();
  const auto spot =
      std::find_if(spots.rbegin(), spots.rend(), [&f](const Figure::SymbolArea& candidate) {
        return candidate.rect.contains(f.gui.input.pointer);
      });
  const bool dragging = f.gui.input.down &&
                        (panels_.picture.drag != PictureMemory::Drag::None || memory_.dragScrolled);
  lit_ = f.run().outline().symbolNamed(f.shown.view.variable);
  const FrameInput& input = f.gui.input;
  if (input.motion() != Vec2{}) pointing_ = true;
  if (f.stepped || input.key || input.typed || memory_.edit ||
      (input.released && !f.posted.empty()))
    pointing_ = false;
  if (spot != spots.rend() && pointing_ && !dragging && !isPen(state_.tool)) {
    lit_ = spot->symbol;
    drawMeaning(f, Figure::SymbolArea(*spot));
  }
  if (lit_ != figure_.lit()) f.gui.redraw();
}

void MainWindow::announce() {
  if (Browser* const browser = host_.browser())
    browser->announce(spokenBoard(workspace_.shownStep()), codeOf(workspace_.language()));
}

void MainWindow::updateTitle() {
  const OpenDocument& document = workspace_.editor().document();
  const Path& file = document.provenance.file;
  const std::string& sceneTitle = document.document().title.in(workspace_.language());
  std::vector<std::string> parts;
  if (!sceneTitle.empty()) parts.push_back(excerpt(sceneTitle, 120));
  if (!file.empty()) parts.push_back(excerpt(toUtf8(file.filename()), 120));
  parts.emplace_back("Raystep");
  std::string title = (document.unsaved() ? "* " : "") + joined(parts, " – ");
  if (title != title_) host_.setTitle(title_ = std::move(title));
}

std::optional<double> MainWindow::frame(Vec2 pixels, double monitorScale, double now) {
  try {
    const std::optional<double> wait = buildFrame(pixels, monitorScale, now);
    failedFrames_ = 0;
    return wait;
  } catch (const std::exception& error) {
    recoverFrom(error);
    return failedFrames_ <= mostFailedFrames ? std::optional(0.0) : std::nullopt;
  }
}

/// The last resort. A fault that comes back with every frame is in what is shown, so more and more
/// of that is let go: the dialog, the activity, and then the scene, which stays among the drafts.
void MainWindow::recoverFrom(const std::exception& error) {
  if (std::exchange(inImGuiFrame_, false)) endImGuiWindow();
  internalErrors_.emplace_back(error.what());
  state_.popup = {};
  state_.playback.stop();
  memory_.edit.reset();
  try {
    workspace_.flush();
    if (++failedFrames_ == 2) workspace_.endAllActivities();
    if (failedFrames_ == mostFailedFrames)
      workspace_.replaceHome(Editor(loadDefaultScene().document));
  } catch (const std::exception& second) {
    ++failedFrames_;
    internalErrors_.emplace_back(second.what());
  }
  workspace_.notices = {{{"notice.internalError", {{"cause", excerpt(error.what(), 120)}}}}};
}

std::optional<double> MainWindow::buildFrame(Vec2 pixels, double monitorScale, double now) {
  const Settings& settings = workspace_.settings();
  scale_ = state_.presenting ? lectureScaleFor(pixels, settings.textSize)
                             : scaleFor(pixels, monitorScale, settings.textSize);
  state_.size = pixels * (1 / scale_);
  if (fonts_.update(scale_)) host_.fontsChanged();

  const bool hadEvents = !queue_.empty() || keyHeld_;
  FrameInput& input = takeInput();
  if (input.cancelled) workspace_.editor().cancelGesture();
  if (!input.down) workspace_.editor().endGesture();
  if (state_.playback.takeDueStep(now, playRate(workspace_, state_))) act(playOn, now);

  const DrawnState seen = seenNow();
  prepare(seen, now);
  const bool stepped = seen.scene != seen_.scene || seen.beat != seen_.beat;
  const bool edited = seen.scene == seen_.scene && seen.revision != seen_.revision;
  if (stepped || edited) dropLastFailure();
  if (stepped || edited || input.pressed) state_.playback.finishMotion();
  if (std::exchange(state_.wentForward, false) && stepped && settings.animation)
    state_.playback.startMotion(now, settings.speed);
  seen_ = seen;

  beginImGuiWindow(pixels, now - std::exchange(lastFrameAt_, now));
  inImGuiFrame_ = true;
  figure_ = Figure(pixels * (1 / scale_), settings.dark ? Theme::dark() : Theme::light(), lit_);
  Gui gui(figure_, Catalogue::of(workspace_.language()), input, memory_, fonts_, scale_);
  std::vector<Action> posted;
  draw({gui, workspace_, state_, panels_, posted, workspace_.shownStep(), now,
        host_.browser() != nullptr, stepped, edited});
  const bool outOfDate = gui.finish();
  paint(figure_, scale_, fonts_, host_);
  inImGuiFrame_ = false;
  endImGuiWindow();

  for (const Action& action : posted) act(action, now);
  act([&](const Controller& c) { receiveInput(c, input); }, now);
  act([&](const Controller& c) { handleShortcuts(c, input, memory_); }, now);
  if (!input.down) announce();
  updateTitle();

  const std::size_t noticeCount = workspace_.notices.size();
  const std::optional<double> autosave = workspace_.autosave(now);
  // What an event did shows only in the frame after its own.
  if (hadEvents || outOfDate || mustWait() || fonts_.stale() ||
      workspace_.notices.size() != noticeCount)
    return 0.0;
  const auto toast =
      now < state_.toastUntil ? std::optional(state_.toastUntil - now) : std::nullopt;
  return sooner(sooner(autosave, toast),
                state_.playback.wakeAfter(now, playRate(workspace_, state_)));
}

}  // namespace raystep::app
