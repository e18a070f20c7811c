#include <emscripten/bind.h>

#include "base/system/stored_files.h"
#include "formats/text_file.h"
#include "shell/web/dom_keys.h"
#include "shell/web/page.h"
#include "window/accessibility_tree.h"

// What the page's scripts may call. shell/page.d.ts gives them the same list.

namespace raystep::app {
namespace {

using emscripten::val;

void pointerMoved(Page& page, double x, double y) { page.feed(PointerMoved{{x, y}}); }
void pointerButton(Page& page, bool down, bool secondary, bool byTouch) {
  page.feed(PointerButton{down, secondary, byTouch});
}
void pointerLeft(Page& page) { page.feed(PointerLeft{}); }
void pointerCancelled(Page& page) { page.feed(PointerCancelled{}); }

void pinch(Page& page, double fromX, double fromY, double toX, double toY, double factor) {
  page.feed(Pinch{{fromX, fromY}, {toX, toY}, factor});
}

void moveFocus(Page& page, const std::string& id) { page.feed(FocusMoved{id}); }

void copied(Page& page, bool done, double now) { page.mainWindow().copied(done, now); }

void followSystem(Page& page, bool dark, bool lessMotion) {
  page.workspace().followSystem(dark, lessMotion);
}

std::string accessibilityTree(Page& page) {
  return accessibilityTreeOf(page.mainWindow(), page.workspace());
}

void wheel(Page& page, double steps) { page.feed(Wheel{steps}); }

bool key(Page& page, const std::string& name, const std::string& code, bool shift, bool ctrl) {
  const std::vector<InputEvent> events = eventsFromDomKey(name, code, shift, ctrl);
  for (const InputEvent& event : events) page.feed(event);
  return !events.empty();
}

void editField(Page& page, std::string text, unsigned anchor, unsigned caret) {
  page.feed(FieldText{std::move(text), anchor, caret});
}

val editedField(Page& page) {
  const std::optional<GuiMemory::Edit>& edit = page.mainWindow().memory().edit;
  if (!edit) return val::null();
  const FieldText shown =
      edit->firstTyped.value_or(FieldText{edit->text, edit->anchor, edit->caret});
  val field = val::object();
  field.set("id", edit->id);
  field.set("text", shown.text);
  field.set("anchor", shown.anchor);
  field.set("caret", shown.caret);
  field.set("hasScreenKeyboard", edit->byTouch);
  return field;
}

void receive(Page& page, std::string bytes, const std::string& name) {
  page.feed(ReceivedText{std::move(bytes), pathFromUtf8(name)});
}

void receiveFiles(Page& page, const val& contents, const val& names) {
  std::vector<ReceivedText> files;
  for (unsigned index = 0; index < names["length"].as<unsigned>(); ++index)
    files.push_back(
        {contents[index].as<std::string>(), pathFromUtf8(names[index].as<std::string>())});
  if (!files.empty())
    page.feed(ReceivedText{files[0].text, files[0].name, {files.begin() + 1, files.end()}});
}

void clipboardRefused(Page& page) { page.workspace().notices.push_back({{"window.noClipboard"}}); }
void pageNotSaved(Page& page) { page.workspace().notices.push_back({{"link.noPage"}}); }
void pictureNotStored(Page& page) { page.workspace().notifyOnce({{"picture.notKept"}}); }
void leaveDraft(Page& page) { page.workspace().drafts().leave(); }
bool keepWork(Page& page) { return page.workspace().keepWork(); }
std::string language(Page& page) { return std::string(codeOf(page.workspace().language())); }

val inPixels(const Page& page, Vec2 point) {
  const double scale = page.mainWindow().scale();
  return val::array(std::vector{point.x * scale, point.y * scale});
}

val placeOfControl(Page& page, const std::string& id) {
  for (const GuiMemory::Control& control : page.mainWindow().memory().controls) {
    if (control.id == id && !control.visible.empty())
      return inPixels(page, control.visible.centre());
  }
  return val::null();
}

val placeOfScreenKey(Page& page, unsigned character) {
  for (const auto& key : page.mainWindow().memory().screenKeys) {
    if (key.face == character) return inPixels(page, key.rect.centre());
  }
  return val::null();
}

bool showsWholeGrid(Page& page) { return page.mainWindow().panels().picture.viewport.showsWhole(); }

val placeOfPoint(Page& page, double x, double y) {
  return inPixels(page, page.mainWindow().panels().picture.viewport.view().toScreen(Vec2{x, y}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(raystep) {  // NOLINT(readability-identifier-naming): the macro's own names
  emscripten::constant("maxFileBytes", maxFileBytes);
  emscripten::function("listStoredFiles", listStoredFiles);
  emscripten::class_<Page>("Page")
      .constructor<val>()
      .function("startGraphics", &Page::startGraphics)
      .function("arrive", &Page::arrive)
      .function("offerLesson", &Page::offerLesson)
      .function("frame", &Page::frame)
      .function("addressIsCurrent", &Page::addressIsCurrent)
      .function("pointerMoved", pointerMoved)
      .function("pointerButton", pointerButton)
      .function("pointerLeft", pointerLeft)
      .function("act", &Page::act)
      .function("pointerCancelled", pointerCancelled)
      .function("pinch", pinch)
      .function("moveFocus", moveFocus)
      .function("copied", copied)
      .function("followSystem", followSystem)
      .function("accessibilityTree", accessibilityTree)
      .function("wheel", wheel)
      .function("key", key)
      .function("editField", editField)
      .function("editedField", editedField)
      .function("receive", receive)
      .function("receiveFiles", receiveFiles)
      .function("clipboardRefused", clipboardRefused)
      .function("pageNotSaved", pageNotSaved)
      .function("pictureNotStored", pictureNotStored)
      .function("restorePicture", &Page::restorePicture)
      .function("leaveDraft", leaveDraft)
      .function("keepWork", keepWork)
      .function("language", language)
      .function("placeOfControl", placeOfControl)
      .function("placeOfScreenKey", placeOfScreenKey)
      .function("showsWholeGrid", showsWholeGrid)
      .function("placeOfPoint", placeOfPoint);
}

}  // namespace raystep::app
