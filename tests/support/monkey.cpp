#include "support/monkey.h"

#include <utf8.h>

#include <stdexcept>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "formats/link/link.h"
#include "formats/scene/scene_json.h"
#include "workspace/sharing.h"

namespace raystep::app {
namespace {

constexpr std::array<Vec2, 13> monkeyWindows{{{1280, 720},
                                              {1280, 720},
                                              {1280, 720},
                                              {1280, 720},
                                              {1920, 1080},
                                              {1024, 768},
                                              {800, 600},
                                              {390, 844},
                                              {844, 390},
                                              {200, 150},
                                              {1, 1},
                                              {2000, 40},
                                              {40, 900}}};

constexpr std::array monkeyWords{
    "0",     "-0",     "1",     "-1",          "2,5",         "0.3",         "45",
    "90",    "64",     "300",   "0.001",       "1e6",         "1e-9",        "1e9",
    "1e308", "1e-320", "-1024", "nan",         "inf",         "ışın",        "%s{}##<&",
    "a b",   "日本😀",  "../x",  "$\\frac{1}{", "{sideDistX}", "$a_{b^c}\\x$"};

constexpr std::array monkeyPastes{
    "1111\n1E01\n1111",
    "1",
    "0",
    "1,0,0\n0,N,0\n0,0,1",
    "{{1,1},{1,0},{1}}",
    "",
    "\xff\xfe",
    "Not a map at all.",
    "2 2 2 2\n2 0 3 2\n2 2 2 2",
    "a = {{1,1,1},{1,0,1},{1,1,1}}; b = {{7,7,7},{7,4,7},{7,7,7}};",
    "No;Ad Soyad\n20260001;Işık Çağ\n20260002;<b>",
    "raystep.html#v1.AAAA",
    R"({"format": "raystep-scene", "version": 1, "rayPos": [)",
    "RAY posX=1.6 posY=1.4 rayDirX=4 rayDirY=3\nmapX=2 mapY=1 sideDistX=1.75 sideDistY=1\n",
    "RAY posX=1.6 posY=1.4 rayDirX=-4 rayDirY=3\nmapX=0 mapY=1 sideDistX=-0.5 sideDistY=nan\n"};

std::string nameOfEvent(const InputEvent& event) {
  if (const auto* moved = std::get_if<PointerMoved>(&event))
    return "move to " + showPair(moved->position);
  if (const auto* button = std::get_if<PointerButton>(&event))
    return button->down ? "press" : "release";
  if (const auto* key = std::get_if<KeyPress>(&event)) {
    return key->ctrl ? std::string("Ctrl+") + key->character
                     : "key " + std::to_string(static_cast<int>(key->key));
  }
  if (const auto* typed = std::get_if<TypedCharacter>(&event)) {
    return "type " + utf8::utf32to8(std::u32string(1, typed->character));
  }
  if (const auto* text = std::get_if<ReceivedText>(&event)) return "paste " + excerpt(text->text);
  if (std::holds_alternative<Wheel>(event)) return "wheel";
  if (std::holds_alternative<Pinch>(event)) return "pinch";
  if (std::holds_alternative<PointerCancelled>(event)) return "cancel";
  if (const auto* focus = std::get_if<FocusMoved>(&event)) return "focus " + focus->id;
  return std::holds_alternative<DroppedFile>(event) ? "drop a file" : "leave";
}

}  // namespace

Monkey::Monkey(Rig& rig, unsigned seed) : rig_(rig), dice_(seed) {}

Vec2 Monkey::anyPointIn(const Rect& rect) {
  return {dice_.between(rect.left, rect.right), dice_.between(rect.top, rect.bottom)};
}

Vec2 Monkey::anyPoint() {
  return anyPointIn(Rect::at({}, rig_.mainWindow.figure().size()).inset(-30));
}

/// Of a few controls in sight, the one that it has tried least.
Vec2 Monkey::pointOnControl() {
  const auto& controls = rig_.mainWindow.memory().controls;
  const GuiMemory::Control* chosen = nullptr;
  for (int tries = 0; tries < 3 && !controls.empty(); ++tries) {
    const GuiMemory::Control& control = controls[dice_.below(static_cast<int>(controls.size()))];
    if (control.visible.empty()) continue;
    const auto visitsTo = [this](const std::string& id) {
      return visits_.contains(id) ? visits_[id] : 0;
    };
    if (chosen == nullptr || visitsTo(control.id) < visitsTo(chosen->id)) chosen = &control;
  }
  if (chosen == nullptr) return anyPoint();
  ++visits_[chosen->id];
  return anyPointIn(chosen->visible);
}

InputEvent Monkey::anyKey() {
  constexpr std::string_view letters = "plfwasdqebmhcrto";
  constexpr std::string_view withCtrl = "zzzzyyosvva+-00";
  const auto oneOf = [this](std::string_view all) {
    return all[dice_.below(static_cast<int>(all.size()))];
  };
  if (dice_.oneIn(4)) return TypedCharacter{static_cast<char32_t>(oneOf(letters))};
  if (dice_.oneIn(5)) return KeyPress{Key::Character, dice_.oneIn(6), true, oneOf(withCtrl)};
  return KeyPress{static_cast<Key>(dice_.below(static_cast<int>(Key::Character))), dice_.oneIn(4)};
}

std::string Monkey::anyText() {
  if (dice_.oneIn(2)) return anyOf(monkeyPastes);
  if (dice_.oneIn(6)) return "raystep.html#" + writeLink(linkOf(rig_.workspace));
  if (dice_.oneIn(4))
    return writeSceneJson(
        {World::of(dice_.oneIn(2) ? randomVoxels(dice_) : tidyVoxels(dice_)), {}});
  Scene scene = dice_.oneIn(12)  ? denseScene(150)
                : dice_.oneIn(2) ? randomScene(dice_)
                                 : tidyScene(dice_);
  if (dice_.oneIn(10)) scene.inputs.maxRayLength = 1e300;
  return writeSceneJson({scene, {anyOf(monkeyWords), anyOf(monkeyWords)}});
}

void Monkey::planMove(Vec2 point) {
  planned_.emplace_back(PointerMoved{point * rig_.mainWindow.scale()});
}

void Monkey::planTap(Vec2 point) {
  planMove(point);
  planned_.emplace_back(PointerButton{true});
  planned_.emplace_back(PointerButton{false});
}

void Monkey::planDrag(Vec2 from) {
  const bool secondary = dice_.oneIn(10);
  planMove(from);
  planned_.emplace_back(PointerButton{true, secondary});
  for (int moves = 1 + dice_.below(5); moves > 0; --moves) {
    planMove(dice_.oneIn(4) ? anyPoint() : anyPointIn(Rect::around(from, {240, 240})));
    if (dice_.oneIn(8)) planned_.emplace_back(KeyPress{Key::Character, false, true, 'z'});
    if (dice_.oneIn(8)) planned_.emplace_back(anyKey());
    if (dice_.oneIn(16)) planned_.emplace_back(PointerCancelled{});
  }
  // Now and then the button stays down through whatever comes next.
  if (!dice_.oneIn(10)) planned_.emplace_back(PointerButton{false, secondary});
}

void Monkey::planTyping() {
  for (const char32_t character : utf8::utf8to32(std::string(anyOf(monkeyWords)))) {
    planned_.emplace_back(TypedCharacter{character});
  }
  if (!dice_.oneIn(4)) planned_.emplace_back(KeyPress{Key::Enter});
}

void Monkey::planFile() {
  rig_.clipboard = anyText();
  if (dice_.oneIn(2)) {
    planned_.emplace_back(ReceivedText{rig_.clipboard});
    return;
  }
  constexpr std::array names{"a.json", "b.txt", "c.cub", "sınıf/d.json", "e.log"};
  planned_.emplace_back(
      DroppedFile{pathFromUtf8(rig_.sandbox.write(anyOf(names), rig_.clipboard))});
}

void Monkey::plan() {
  const GuiMemory& memory = rig_.mainWindow.memory();
  const Handles& handles = rig_.mainWindow.panels().picture.handles;
  if (memory.edit && dice_.oneIn(2)) return planTyping();
  if (!memory.screenKeys.empty() && dice_.oneIn(2)) {
    return planTap(
        memory.screenKeys[dice_.below(static_cast<int>(memory.screenKeys.size()))].rect.centre());
  }
  // Little can be reached in a tiny window, so it does not stay long in one.
  const int roll =
      std::min(rig_.pixels.x, rig_.pixels.y) < 300 && dice_.oneIn(6) ? 99 : dice_.below(100);
  if (roll < 42) return planTap(pointOnControl());
  if (roll < 46) return planTap(anyPoint());
  if (roll < 52) return planDrag(pointOnControl());
  if (roll < 56) return planDrag(anyPointIn(rig_.view().area));
  if (roll < 62) {
    return planDrag(
        anyOf(std::array{handles.origin, handles.tip, handles.range.value_or(handles.tip)}));
  }
  if (roll < 63) return planFile();
  if (roll < 69) {
    planMove(anyPoint());
    planned_.emplace_back(Wheel{dice_.oneIn(5) ? dice_.between(-60, 60) : dice_.between(-4, 4)});
  } else if (roll < 71) {
    planned_.emplace_back(Pinch{anyPoint(), anyPoint(), dice_.between(0.01, 5)});
  } else if (roll < 73 && !memory.controls.empty()) {
    planned_.emplace_back(
        FocusMoved{memory.controls[dice_.below(static_cast<int>(memory.controls.size()))].id});
  } else if (roll < 95) {
    planned_.emplace_back(anyKey());
  } else if (roll < 96) {
    planned_.emplace_back(PointerLeft{});
  } else if (roll < 98) {
    planned_.emplace_back(Wait{dice_.between(0, 4)});
  } else {
    planned_.emplace_back(Resize{anyOf(monkeyWindows)});
  }
}

/// The file dialog's Up button is one way out; `act` closes the other, a typed path.
bool Monkey::wouldLeaveSandbox(const InputEvent& event) {
  if (std::holds_alternative<PointerMoved>(event) || !rig_.mainWindow.state().popup) return false;
  rig_.settle();  // So that the controls are where the event will find them.
  const GuiMemory::Control* up = rig_.find("dialog.up");
  if (up == nullptr) return false;
  const auto* key = std::get_if<KeyPress>(&event);
  const auto* button = std::get_if<PointerButton>(&event);
  const bool confirms = key != nullptr && (key->key == Key::Enter || key->key == Key::Space);
  const bool presses = button != nullptr && button->down;
  const bool onIt = up->rect.inset(-2).contains(pointer_ * (1 / rig_.mainWindow.scale()));
  return (presses && onIt) || ((confirms || presses) && rig_.mainWindow.memory().focus == up->id);
}

void Monkey::send(const InputEvent& event) {
  if (const auto* moved = std::get_if<PointerMoved>(&event)) pointer_ = moved->position;
  rig_.mainWindow.feed(event);
  for (int frames = 0; rig_.mainWindow.hasEvents(); ++frames) {
    if (frames == 100) throw std::runtime_error("an event is never taken");
    rig_.frame();
  }
  // Often the next event comes before the window has caught up, as on a slow machine.
  if (rig_.mainWindow.memory().edit || dice_.oneIn(4)) rig_.frame();
}

std::string Monkey::act() {
  if (planned_.empty()) plan();
  const Event event = std::move(planned_.front());
  planned_.pop_front();
  if (const auto* resize = std::get_if<Resize>(&event)) {
    rig_.pixels = resize->pixels;
    rig_.frame();
    return "resize to " + showPair(rig_.pixels);
  }
  if (const auto* wait = std::get_if<Wait>(&event)) {
    rig_.now += wait->seconds;
    rig_.settle();
    return "wait";
  }
  const auto& input = std::get<InputEvent>(event);
  if (wouldLeaveSandbox(input)) return act();
  send(input);
  const auto& edit = rig_.mainWindow.memory().edit;
  while (edit && (holds(edit->text, "/") || holds(edit->text, ".."))) send(KeyPress{Key::Escape});
  return nameOfEvent(input);
}

}  // namespace raystep::app
