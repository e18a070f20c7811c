#include <cmath>

#include "base/language/text.h"
#include "draw/qr_code.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/dialogs/dialogs.h"

namespace raystep::app {
namespace {

/// Whether another device could open it. A browser gives the address in its normal form.
bool isPublic(const std::string& address) {
  if (!address.starts_with("http")) return false;
  const std::string site = address.substr(address.find("//") + 2);
  const std::string name = site.substr(0, site.find_first_of(":/"));
  const bool isNumber = containsOnly(name, "0123456789.");
  return !('.' + name).ends_with(".localhost") && !site.starts_with("[::1]") &&
         !(isNumber && (name.starts_with("127.") || name == "0.0.0.0"));
}

struct SharedLink {
  std::string fragment;
  Message contents;
  std::string pageAddress;
  std::string coded{};
  std::shared_ptr<const Image> code{};
};

void drawQrCode(const Frame& f, const Rect& room, SharedLink& link, const std::string& whole) {
  if (std::exchange(link.coded, whole) != whole) link.code = qrCodeOf(whole);
  // Whole pixels to a module, or a camera may not read it.
  const double modules = link.code->size.x;
  const double pixels = std::min(room.width(), room.height()) * f.gui.scale;
  const double side =
      (pixels < modules ? pixels : std::floor(pixels / modules) * modules) / f.gui.scale;
  const Vec2 corner = Rect::around(room.centre(), {side, side}).min() * f.gui.scale;
  f.gui.figure.picture(
      Rect::at(Vec2{std::round(corner.x), std::round(corner.y)} * (1 / f.gui.scale), {side, side}),
      link.code);
}

}  // namespace

Popup linkDialog(const Controller& c, std::optional<LinkStart> chosen) {
  const LinkStart start = chosen.value_or(usualLinkStart(c.workspace));
  Browser* const browser = c.host.browser();
  return [start, ofLesson = lessonAtHand(c.workspace) != nullptr,
          link = SharedLink{writeLink(linkOf(c.workspace, start)), sharedContents(c.workspace),
                            browser == nullptr ? "" : browser->address()}](const Frame& f) mutable {
    const std::optional<Rect> inside = dialogFrame(f.gui, f.say("link.title"), {1100, 1100});
    if (!inside) return false;
    const std::string address =
        isPublic(link.pageAddress) ? link.pageAddress : f.settings().pageAddress;
    const std::string whole = (address.empty() ? link.pageAddress : address) + '#' + link.fragment;
    Rect room = inside->inset(sizes::padding, sizes::gap);
    Stack stack{f.gui, room.min(), room.width()};
    if (const auto typed = isPublic(link.pageAddress)
                               ? std::nullopt
                               : labelledField(stack, "link.address", address))
      f.post([text = std::string(trimmed(split(*typed, '#').front()))](const Controller& later) {
        later.settings().pageAddress = text;
      });
    stack.text(f.say(link.contents));
    if (bool fromStart = start == LinkStart::FirstPage;
        ofLesson &&
        checkRow(f.gui, "link.fromStart", stack.take(), f.say("link.fromStart"), fromStart))
      f.post([fromStart](const Controller& later) {
        later.show(linkDialog(later, fromStart ? LinkStart::FirstPage : LinkStart::WhatIsShown));
      });
    std::vector<Item> buttons{f.command("link.copy", copying(whole), {true})};
    if (f.inBrowser)
      buttons.push_back(
          f.command("link.savePage", [fragment = link.fragment](const Controller& later) {
            later.host.browser()->downloadPage(sharedName(later.workspace) + ".html", fragment);
          }));
    stack.row(buttons);
    room.cutTop(stack.height);
    if (address.empty() || whole.size() > longestQrText) {
      stack.text(f.say(address.empty() ? "link.needsAddress" : "link.tooLongForCode",
                       {{"count", whole.size()}, {"high", longestQrText}}));
    } else if (!room.empty()) {
      drawQrCode(f, room, link, whole);
    }
    return true;
  };
}

}  // namespace raystep::app
