#include "support/rig.h"

#include <utf8.h>

#include <stdexcept>

#include "workspace/opening.h"

namespace raystep::app {

Rig::Rig(Vec2 windowPixels) : pixels(windowPixels) {
  workspace.settings().animation = false;
  editor().goTo(0);
  settle();
}

void Rig::load(const World& scene, const LocalText& sceneTitle) {
  const World::Kind kind = scene.voxels ? World::Kind::Voxels : World::Kind::Flat;
  open(workspace, {.document = {scene, sceneTitle}, .kind = kind});
  workspace.notices.clear();
  settle();
}

std::optional<double> Rig::frame() {
  const std::size_t known = mainWindow.internalErrors().size();
  const std::optional<double> wake = mainWindow.frame(pixels, 1, now += 1.0 / 60);
  if (mainWindow.internalErrors().size() > known)
    throw std::runtime_error(mainWindow.internalErrors().back());
  return wake;
}

std::optional<double> Rig::settle() {
  for (int frames = 0; frames < 2000; ++frames) {
    const std::optional<double> wake = frame();
    if (wake != 0.0) return wake;
  }
  throw std::runtime_error("the window never comes to rest");
}

void Rig::tap(Vec2 point) {
  moveTo(point);
  button(true);
  button(false);
  mainWindow.feed(PointerLeft{});
  settle();
}

void Rig::tap(const std::string& id) {
  for (int tries = 0; tries < 40 && find(id) != nullptr && find(id)->visible.height() < 20;
       ++tries) {
    const GuiMemory::Control hidden = *find(id);
    const bool below = hidden.visible.bottom < hidden.rect.bottom;
    const Vec2 grip{hidden.rect.centre().x,
                    below ? hidden.visible.bottom - 12 : hidden.visible.top + 12};
    drag(grip, grip + Vec2{0, below ? -60.0 : 60.0});
  }
  tap(rectOf(id).centre());
}

void Rig::tapScreenKey(char32_t face) {
  for (const ScreenKey& key : mainWindow.memory().screenKeys) {
    if (key.face == face) return tap(key.rect.centre());
  }
  throw std::runtime_error("no such key on screen");
}

void Rig::drag(Vec2 from, Vec2 to) {
  moveTo(from);
  button(true);
  moveTo(to);
  button(false);
  mainWindow.feed(PointerLeft{});
  settle();
}

void Rig::press(Key key, bool shift) {
  mainWindow.feed(KeyPress{key, shift});
  settle();
}

void Rig::control(char character) {
  mainWindow.feed(KeyPress{Key::Character, false, true, character});
  settle();
}

void Rig::type(const std::string& text) {
  for (const char32_t character : utf8::utf8to32(text)) mainWindow.feed(TypedCharacter{character});
  settle();
}

void Rig::fill(const std::string& id, const std::string& text) {
  if (!mainWindow.memory().edit) tap(id);
  type(text);
  press(Key::Enter);
}

const GuiMemory::Control* Rig::find(const std::string& id) const {
  for (const GuiMemory::Control& candidate : mainWindow.memory().controls) {
    if (candidate.id == id) return &candidate;
  }
  return nullptr;
}

Rect Rig::rectOf(const std::string& id) const {
  const GuiMemory::Control* found = find(id);
  if (found == nullptr || found->visible.empty())
    throw std::runtime_error("no control in sight: " + id);
  return found->visible;
}

std::string Rig::screenText() const {
  std::string all;
  for (const Shape& shape : mainWindow.figure().shapes()) {
    if (const auto* text = std::get_if<Text>(&shape)) all += text->text + ' ';
  }
  return all;
}

}  // namespace raystep::app
