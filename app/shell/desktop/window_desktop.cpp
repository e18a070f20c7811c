#include <GLFW/glfw3.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <span>
#include <utility>

#include "shell/desktop/glfw_keys.h"
#include "shell/desktop/quit_signals.h"
#include "shell/desktop/window.h"
#include "shell/gl.h"
#include "shell/renderer.h"
#include "window/main_window.h"

namespace raystep::app {
namespace {

std::string lastGlfwError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description == nullptr ? "" : description;
}

struct Glfw {
  Glfw() {
#ifdef GLFW_PLATFORM_X11
    // On Wayland GLFW has no touch, and a classroom's board has nothing else.
    if (std::getenv("DISPLAY") != nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
      glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_FALSE)
      throw UserError({"window.noDisplay", {{"cause", lastGlfwError()}}});
  }
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  ~Glfw() { glfwTerminate(); }
};

using WindowHandle = std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)>;

WindowHandle createWindow(Cell size, bool coreProfile) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, coreProfile ? 2 : 0);
  glfwWindowHint(GLFW_OPENGL_PROFILE,
                 coreProfile ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_ANY_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, coreProfile ? GLFW_TRUE : GLFW_FALSE);
  return {glfwCreateWindow(size.x, size.y, "Raystep", nullptr, nullptr), glfwDestroyWindow};
}

/// The title bar needs room too, or the buttons at the bottom go under the taskbar.
void keepFrameOnScreen(GLFWwindow* window) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return;
  Cell corner;
  Cell room;
  Cell before;
  Cell after;
  Cell size;
  Cell at;
  glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
  glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
  glfwGetWindowSize(window, &size.x, &size.y);
  glfwGetWindowPos(window, &at.x, &at.y);
  const bool onThisMonitor =
      at.x >= corner.x && at.x < corner.x + room.x && at.y >= corner.y && at.y < corner.y + room.y;
  if (!onThisMonitor || at.y + size.y + after.y <= corner.y + room.y) return;
  glfwSetWindowSize(window, std::min(size.x, room.x - before.x - after.x),
                    std::min(size.y, room.y - before.y - after.y));
  glfwSetWindowPos(window, corner.x + before.x, corner.y + before.y);
}

WindowHandle openWindow() {
  Cell size{1280, 720};
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    Cell room;
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    for (const Axis axis : bothAxes) {
      size[axis] = static_cast<int>(static_cast<float>(size[axis]) * std::max(1.0F, scale));
      if (room[axis] > 0) size[axis] = std::min(size[axis], room[axis]);
    }
  }
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // A projector is often the second screen.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "raystep");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "raystep");
  // A Mac has OpenGL 3 only as a core profile, and an old PC only without one.
  WindowHandle window = createWindow(size, false);
  if (!window) window = createWindow(size, true);
  if (window) glfwMakeContextCurrent(window.get());
  if (!window || gladLoadGL(glfwGetProcAddress) == 0)
    throw UserError({"window.noOpenGl", {{"cause", lastGlfwError()}}});
  glfwSwapInterval(1);
  keepFrameOnScreen(window.get());
  return window;
}

class Desktop final : public Host {
 public:
  Desktop(Workspace& workspace, const std::optional<Path>& dropped)
      : window_(openWindow()),
        mainWindow_(workspace, *this),
        renderer_(glfwGetWindowAttrib(window(), GLFW_OPENGL_PROFILE) == GLFW_OPENGL_CORE_PROFILE
                      ? "#version 150"
                      : "#version 130") {
    listen();
    if (dropped) feed(DroppedFile{*dropped});
  }

  void run(const std::atomic<bool>& quitting) {
    std::optional<double> dueAt = 0;
    while (!quitting && !mainWindow_.state().closeAnyway) {
      if (glfwWindowShouldClose(window()) == GLFW_TRUE) {
        if (mainWindow_.mayClose()) break;
        glfwSetWindowShouldClose(window(), GLFW_FALSE);
        changed_ = true;
      }
      if (std::exchange(changed_, false) || (dueAt && glfwGetTime() >= *dueAt)) dueAt = drawFrame();
      const double wait = dueAt.value_or(0) - glfwGetTime();
      if (!dueAt && !changed_) {
        glfwWaitEvents();
      } else if (wait > 0 && !changed_) {
        glfwWaitEventsTimeout(wait);
      } else {
        glfwPollEvents();
      }
    }
  }

  void copy(const std::string& text) override { glfwSetClipboardString(window(), text.c_str()); }
  void requestPaste() override {
    const char* text = glfwGetClipboardString(window());
    feed(ReceivedText{text == nullptr ? "" : text});
  }
  void setTitle(const std::string& title) override { glfwSetWindowTitle(window(), title.c_str()); }
  void fontsChanged() override { renderer_.uploadFonts(); }
  std::uintptr_t textureOf(const std::shared_ptr<const Image>& image) override {
    return renderer_.textureOf(image);
  }
  std::uintptr_t textureOf(const std::shared_ptr<const Mask>& mask) override {
    return renderer_.textureOf(mask);
  }

  void setFullScreen(bool on) override {
    if (!on) {
      glfwSetWindowMonitor(window(), nullptr, windowedAt_.x, windowedAt_.y, windowedSize_.x,
                           windowedSize_.y, 0);
      return;
    }
    glfwGetWindowPos(window(), &windowedAt_.x, &windowedAt_.y);
    glfwGetWindowSize(window(), &windowedSize_.x, &windowedSize_.y);
    if (GLFWmonitor* monitor =
            monitorAt({windowedAt_.x + windowedSize_.x / 2, windowedAt_.y + windowedSize_.y / 2})) {
      const GLFWvidmode* mode = glfwGetVideoMode(monitor);
      glfwSetWindowMonitor(window(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
  }

 private:
  GLFWwindow* window() const { return window_.get(); }
  static Desktop& of(GLFWwindow* window) {
    return *static_cast<Desktop*>(glfwGetWindowUserPointer(window));
  }

  static GLFWmonitor* monitorAt(Cell point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
      Cell corner;
      glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
      const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
      if (point.x >= corner.x && point.x < corner.x + mode->width && point.y >= corner.y &&
          point.y < corner.y + mode->height)
        return monitors[i];
    }
    return glfwGetPrimaryMonitor();
  }

  /// Returns when the next frame is due.
  std::optional<double> drawFrame() {
    Cell pixels;
    float scale = 1;
    glfwGetFramebufferSize(window(), &pixels.x, &pixels.y);
    glfwGetWindowContentScale(window(), &scale, nullptr);
    const Vec2 size{1.0 * std::max(1, pixels.x), 1.0 * std::max(1, pixels.y)};
    double now = glfwGetTime();
    std::optional<double> wake = mainWindow_.frame(size, scale, now);
    // Building a frame is far cheaper than showing it, so a burst of events is shown once.
    for (int more = 0; more < 16 && mainWindow_.hasEvents(); ++more)
      wake = mainWindow_.frame(size, scale, now = glfwGetTime());
    renderer_.draw(pixels);
    glfwSwapBuffers(window());
    return wake ? std::optional(now + *wake) : std::nullopt;
  }

  void feed(const InputEvent& event) {
    mainWindow_.feed(event);
    changed_ = true;
  }

  void pointerMoved(double x, double y) {
    Cell points;
    Cell pixels;
    glfwGetWindowSize(window(), &points.x, &points.y);
    glfwGetFramebufferSize(window(), &pixels.x, &pixels.y);
    feed(PointerMoved{Vec2{x, y} * (points.x > 0 ? 1.0 * pixels.x / points.x : 1)});
  }

  void listen() {
    GLFWwindow* w = window();
    glfwSetWindowUserPointer(w, this);
    glfwSetCursorPosCallback(
        w, [](GLFWwindow* from, double x, double y) { of(from).pointerMoved(x, y); });
    glfwSetCursorEnterCallback(w, [](GLFWwindow* from, int entered) {
      if (entered == GLFW_FALSE) of(from).feed(PointerLeft{});
    });
    glfwSetMouseButtonCallback(w, [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
      of(from).feed(PointerButton{action == GLFW_PRESS, button != GLFW_MOUSE_BUTTON_LEFT});
    });
    glfwSetScrollCallback(
        w, [](GLFWwindow* from, double /*x*/, double y) { of(from).feed(Wheel{y}); });
    glfwSetCharCallback(w, [](GLFWwindow* from, unsigned character) {
      of(from).feed(TypedCharacter{character, std::exchange(of(from).blankKeyDown_, false)});
    });
    glfwSetKeyCallback(w, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
      of(from).blankKeyDown_ = action != GLFW_RELEASE && isBlankKey(key, modifiers);
      if (action == GLFW_RELEASE) return;
      if (const auto press = keyPressFromGlfw(key, scancode, modifiers)) of(from).feed(*press);
    });
    glfwSetDropCallback(w, [](GLFWwindow* from, int count, const char** paths) {
      std::vector<Path> files;
      for (const char* path : std::span(paths, static_cast<std::size_t>(count)))
        files.push_back(pathFromUtf8(path));
      if (!files.empty()) of(from).feed(DroppedFile{files[0], {files.begin() + 1, files.end()}});
    });
    glfwSetWindowRefreshCallback(w, [](GLFWwindow* from) { of(from).changed_ = true; });
    glfwSetFramebufferSizeCallback(w, [](GLFWwindow* from, int, int) { of(from).changed_ = true; });
    glfwSetWindowContentScaleCallback(
        w, [](GLFWwindow* from, float, float) { of(from).changed_ = true; });
  }

  Glfw glfw_;
  WindowHandle window_;
  MainWindow mainWindow_;
  Renderer renderer_;
  Cell windowedAt_;
  Cell windowedSize_;
  bool changed_ = true;
  bool blankKeyDown_ = false;  ///< A key's character comes in a callback of its own, after the key.
};

}  // namespace

void showWindow(Workspace& workspace, const std::optional<Path>& dropped) {
  struct Quitting {
    std::atomic<bool> asked = false;
    std::mutex mutex;
    bool canWake = false;
  };
  const auto quitting = std::make_shared<Quitting>();
  onQuitSignal([quitting] {
    const std::lock_guard lock(quitting->mutex);
    quitting->asked = true;
    if (quitting->canWake) glfwPostEmptyEvent();
  });
  const auto setCanWake = [&quitting](bool can) {
    const std::lock_guard lock(quitting->mutex);
    quitting->canWake = can;
  };
  Desktop desktop(workspace, dropped);
  setCanWake(true);
  desktop.run(quitting->asked);
  setCanWake(false);
}

}  // namespace raystep::app
