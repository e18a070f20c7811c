#include "window/main_window.h"

#include <imgui.h>

#include "base/language/text.h"
#include "toolkit/imgui/imgui_version.h"
#include "toolkit/imgui/painter.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/panels.h"

namespace raystep::app {
namespace {

constexpr Vec2 designSize{1280, 720};
/// Keeps the whole layout on a 1024-pixel screen.
constexpr double smallestShrink = 13.0 / 16;
constexpr double presentingZoom = 1.125;
constexpr int mostFramesForFocus = 4;

/// Pixels per unit: the layout scales with the window, and reflows where it would get too small.
double scaleFor(Vec2 pixels, double monitorScale, double textSize, bool roomToSpare) {
  const double fitted = std::min(pixels.x / designSize.x, pixels.y / designSize.y);
  const double base =
      std::max(smallestShrink * monitorScale, fitted * (roomToSpare ? presentingZoom : 1));
  // In steps, so that dragging the window's edge does not rebuild the fonts at every pixel.
  return keepWithin(std::floor(base * 16 + 1e-6) / 16 * textSize, 0.5, 8);
}

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
  return a && b ? std::min(a, b) : a ? a : b;
}

void beginImGuiWindow() {
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("Raystep", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav);
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace, Host& host)
    : imgui_(ImGui::CreateContext(), ImGui::DestroyContext), workspace_(workspace), host_(host) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // Blinking would keep an idle window drawing.
  io.ConfigMacOSXBehaviors = false;       // The shell already maps Cmd to Ctrl.
  ImGui::GetStyle().WindowPadding = {0, 0};
  ImGui::GetStyle().WindowBorderSize = 0;
  prepareImGuiInput(host);
}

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
  giveImGuiInput(input, scale_, edit ? input.key : std::nullopt);
  if (edit && edit->active && edit->firstTyped) {
    ImGui::GetIO().AddInputCharacter(*std::exchange(memory_.edit->firstTyped, std::nullopt));
  }
  if (edit && input.typed) ImGui::GetIO().AddInputCharacter(*input.typed);
  if (edit && input.received && input.received->name.empty()) {
    ImGui::GetIO().AddInputCharactersUTF8(excerpt(trimmed(input.received->text), 1000).c_str());
    input.received.reset();
  }
  return input;
}

void MainWindow::noticeChanges(Context& c) {
  const Editor& editor = workspace_.editor();
  const bool otherScene =
      std::exchange(state_.seenScene, workspace_.sceneCount()) != workspace_.sceneCount();
  const bool edited = std::exchange(state_.seenRevision, editor.revision()) != editor.revision();
  state_.stepped =
      std::exchange(state_.seenCursor, editor.cursor()) != editor.cursor() || otherScene;
  state_.follow = state_.stepped || edited;
  if (edited || otherScene) state_.fieldError.reset();
  if (otherScene) {
    state_.grid = {};
    state_.playback = {};
  }
  if (state_.nextPopup) {
    state_.popup = std::move(*std::exchange(state_.nextPopup, std::nullopt));
    memory_.edit.reset();
  }
  updateStudy(c, otherScene, edited);
}

void MainWindow::draw(Context& c) {
  drawPage(c);
  if (state_.popup && !state_.popup(c) && !state_.nextPopup) c.show({});
  drawScreenKeyboard(c.gui);
  receiveInput(c);

  // A finger leaves the pointer where it tapped, so pointing and tapping are the same here.
  const auto& spots = figure_.spots();
  const auto spot = std::find_if(spots.rbegin(), spots.rend(), [&c](const Figure::Spot& candidate) {
    return candidate.rect.contains(c.gui.input.pointer);
  });
  const bool dragging =
      c.gui.input.down && (state_.grid.drag != GridPanelState::Drag::None || memory_.dragScrolled);
  lit_ = state_.study.lit;
  if (spot != spots.rend() && !dragging) {
    lit_ = spot->variable;
    drawMeaning(c, Figure::Spot(*spot));
  }
  if (lit_ != figure_.lit()) c.gui.redraw();
}

void MainWindow::updateTitle() {
  const Path& file = workspace_.provenance().file;
  const std::string& own = workspace_.editor().document().title.in(workspace_.language());
  std::vector<std::string> parts;
  if (!own.empty()) parts.push_back(excerpt(own, 120));
  if (!file.empty()) parts.push_back(excerpt(toUtf8(file.filename()), 120));
  parts.emplace_back("Raystep");
  std::string title = (workspace_.unsaved() ? "* " : "") + joined(parts, " – ");
  if (title != title_) host_.setTitle(title_ = std::move(title));
}

std::optional<double> MainWindow::frame(Vec2 pixels, double monitorScale, double now) {
  const Settings& settings = workspace_.settings();
  scale_ = scaleFor(pixels, monitorScale, settings.textSize,
                    state_.presenting && !workspace_.lesson() && !settings.bothLanguages);
  if (fonts_.update(scale_)) host_.fontsChanged();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  io.DeltaTime = static_cast<float>(std::max(now - std::exchange(lastFrameAt_, now), 1e-4));

  const bool hadEvents = !queue_.empty() || keyHeld_;
  FrameInput& input = takeInput();
  if (!input.down) workspace_.editor().endGesture();
  state_.playback.update(workspace_.editor(), now, settings.speed, settings.animation);

  beginImGuiWindow();
  figure_ = Figure(pixels * (1 / scale_), settings.dark ? Theme::dark() : Theme::light(), lit_);
  Gui gui(figure_, Catalogue::of(workspace_.language()), input, memory_, fonts_, scale_);
  Context context{gui, workspace_, host_, state_, now};
  noticeChanges(context);
  draw(context);
  const bool outOfDate = gui.finish();
  handleShortcuts(context);
  paint(figure_, scale_, fonts_, host_);
  ImGui::End();
  ImGui::Render();
  updateTitle();

  const std::size_t noticeCount = workspace_.notices.size();
  const std::optional<double> autosave = workspace_.autosave(now);
  // An event may change what was drawn earlier in its own frame, so one more always follows.
  if (hadEvents || outOfDate || mustWait() || fonts_.stale() ||
      workspace_.notices.size() != noticeCount) {
    return 0.0;
  }
  const auto toast =
      now < state_.toastUntil ? std::optional(state_.toastUntil - now) : std::nullopt;
  return sooner(sooner(autosave, toast), state_.playback.wakeAfter(now, settings.speed));
}

}  // namespace raystep::app
