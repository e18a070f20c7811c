#include <algorithm>
#include <utility>

#include "base/checksum.h"
#include "base/language/text.h"
#include "formats/link/link.h"
#include "shell/web/page.h"
#include "teaching/lessons/lessons.h"
#include "workspace/activities/in_lesson.h"
#include "workspace/opening.h"
#include "workspace/resuming.h"
#include "workspace/sharing.h"
#include "workspace/wall_pictures.h"

namespace raystep::app {
namespace {

/// Valid only until the call that it is passed to returns.
emscripten::val viewOfBytes(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), data));
}

}  // namespace

Page::Page(emscripten::val services)
    : services_(std::move(services)), workspace_(currentUser()), mainWindow_(workspace_, *this) {}

bool Page::startGraphics() {
  const bool restarting = graphics_.has_value();
  if (const auto failure = failureOf([this] { graphics_.emplace(); })) {
    for (const Language language : {workspace_.language(), otherLanguage(workspace_.language())}) {
      services_.call<void>("showFailure", failure->in(Catalogue::of(language)),
                           std::string(codeOf(language)));
    }
    return false;
  }
  if (restarting) fontsChanged();
  return true;
}

void Page::arrive(const std::string& draft, const std::string& language,
                  const std::string& fragment) {
  const bool starting = !addressed_;
  const std::uint64_t before = workspace_.sceneCount();
  std::error_code ignored;
  const std::optional<Notice> failure = failureOf([&] {
    if (std::filesystem::exists(draft, ignored)) {
      openDraft(workspace_, draft);
    } else if (!fragment.empty()) {
      openLink(workspace_, readLink(fragment));
    }
  });
  if (starting && workspace_.sceneCount() == before) resume(workspace_);
  dropOldLinkFaults();
  if (failure) workspace_.notifyOnce(*failure);  // Resuming may have met the same draft.
  if (const auto chosen = languageFromCode(language)) workspace_.setLanguage(*chosen, false);
  addressed_ = viewMark();
}

void Page::offerLesson(const std::string& fragment) {
  const std::optional<Notice> failure = failureOf([&] {
    const Link link = readLink(fragment);
    // The menu has the built-in lessons already.
    if (!link.lesson.empty() && findBuiltIn(link.lesson) == nullptr)
      mainWindow_.offerLesson({lessonIn(link)->lesson().title, link});
  });
  if (failure) workspace_.notifyOnce(*failure);
}

/// Only the last link can be at fault, and only until something else has opened.
void Page::dropOldLinkFaults() {
  const auto isFault = [](const Notice& notice) {
    return notice.message.code == MessageCode::BadLink;
  };
  auto old = std::count_if(workspace_.notices.begin(), workspace_.notices.end(), isFault);
  if (std::exchange(sceneSeen_, workspace_.sceneCount()) == workspace_.sceneCount()) --old;
  std::erase_if(workspace_.notices, [&](const Notice& one) { return isFault(one) && old-- > 0; });
}

void Page::copyLink() {
  services_.call<void>("copyLink", writeLink(linkOf(workspace_)),
                       workspace_.settings().pageAddress);
  addressed_ = viewMark();
}

Page::ViewMark Page::viewMark() const {
  const Editor& editor = workspace_.editor();
  return {workspace_.sceneCount(), editor.storedRevision(), editor.cursor(), workspace_.language()};
}

void Page::act(double now) {
  // The browser may put its next key into a field, so one that is opening must be ready by then.
  const auto isBusy = [this] {
    const GuiMemory& memory = mainWindow_.memory();
    return mainWindow_.hasEvents() || memory.tabbedOn ||
           (memory.edit && (!memory.edit->active || memory.edit->firstTyped));
  };
  for (int frames = 0; frames < 16 && size_.x > 0 && isBusy(); ++frames)
    mainWindow_.frame(size_, pixelRatio_, now);
}

double Page::frame(int width, int height, double pixelRatio, double now) {
  const Vec2 size = size_ = {1.0 * width, 1.0 * height};
  pixelRatio_ = pixelRatio;
  dropOldLinkFaults();
  std::optional<double> wake = mainWindow_.frame(size, pixelRatio, now);
  // Building a frame is far cheaper than showing it, so a burst of events is shown once.
  for (int more = 0; more < 16 && mainWindow_.hasEvents(); ++more)
    wake = mainWindow_.frame(size, pixelRatio, now);
  graphics_->renderer().draw({width, height});
  // Back finds the work only if the tab's history entry has named its draft, so that cannot wait.
  if (!workspace_.drafts().hasOwn() && workspace_.holdsWork()) workspace_.flush();
  announceNotices();
  requestPictures();
  requestPersistence();
  return wake.value_or(-1);
}

void Page::announceNotices() {
  std::vector<std::string> lines;
  for (const Notice& notice : workspace_.notices)
    lines.push_back(notice.in(Catalogue::of(workspace_.language())));
  if (const auto& toast = mainWindow_.state().toast)
    lines.push_back(Catalogue::of(workspace_.language()).say(*toast));
  services_.call<void>("announceNotices", joined(lines, "\n"));
}

void Page::announce(const std::string& text, std::string_view languageCode) {
  services_.call<void>("announceStep", text, std::string(languageCode));
}

void Page::download(const std::string& name, const std::string& bytes) {
  services_.call<void>("download", name, viewOfBytes(bytes));
}

void Page::storePicture(std::string_view bytes) {
  services_.call<void>("storePicture", checksumOf(bytes), viewOfBytes(bytes));
}

void Page::requestPictures() {
  for (const std::string& checksum : awaitedPictures(workspace_)) {
    if (requestedPictures_.insert(checksum).second)
      services_.call<void>("requestPicture", checksum);
  }
}

void Page::restorePicture(const std::string& checksum, const std::string& bytes) {
  requestedPictures_.erase(checksum);
  app::restorePicture(workspace_, checksum, bytes);
}

/// Not before there is work to lose, since some browsers put the question to the user.
void Page::requestPersistence() {
  const bool hasWork = workspace_.holdsWork() || workspace_.lessonEditor() != nullptr;
  if (hasWork && !std::exchange(requestedPersistence_, true))
    services_.call<void>("requestPersistence");
}

void Page::copy(const std::string& text) { services_.call<void>("copy", text); }
void Page::requestPaste() { services_.call<void>("requestPaste"); }
std::string Page::address() { return services_.call<std::string>("ownAddress"); }

void Page::downloadPage(const std::string& name, const std::string& fragment) {
  services_.call<void>("downloadPage", name, fragment);
}

void Page::pickFile() { services_.call<void>("pickFile"); }
void Page::setFullScreen(bool on) { services_.call<void>("setFullScreen", on); }
void Page::setTitle(const std::string& title) { services_.call<void>("setTitle", title); }

std::uintptr_t Page::textureOf(const std::shared_ptr<const Image>& image) {
  return graphics_->renderer().textureOf(image);
}

std::uintptr_t Page::textureOf(const std::shared_ptr<const Mask>& mask) {
  return graphics_->renderer().textureOf(mask);
}

}  // namespace raystep::app
