#pragma once

#include <deque>
#include <map>
#include <string>

#include "support/rig.h"
#include "support/scenes.h"

namespace raystep::app {

/// Uses the window at random. It finds the controls in each frame, so it reaches new ones too.
class Monkey {
 public:
  Monkey(Rig& rig, unsigned seed);

  /// Sends one event and runs the frames that take it. Returns what it was.
  std::string act();

  /// How often it went for each control.
  const std::map<std::string, int>& visits() const { return visits_; }

 private:
  struct Resize {
    Vec2 pixels;
  };
  struct Wait {
    double seconds;
  };
  using Event = std::variant<InputEvent, Resize, Wait>;

  template <typename T, std::size_t Count>
  const T& anyOf(const std::array<T, Count>& choices) {
    return choices[dice_.below(Count)];
  }
  Vec2 anyPointIn(const Rect& rect);
  Vec2 anyPoint();
  Vec2 pointOnControl();
  InputEvent anyKey();
  std::string anyText();

  void plan();
  void planTap(Vec2 point);
  void planDrag(Vec2 from);
  void planTyping();
  void planFile();
  void planMove(Vec2 point);

  bool wouldLeaveSandbox(const InputEvent& event);
  void send(const InputEvent& event);

  Rig& rig_;
  Dice dice_;
  std::deque<Event> planned_;
  Vec2 pointer_;  ///< In pixels.
  std::map<std::string, int> visits_;
};

}  // namespace raystep::app
