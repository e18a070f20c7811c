#include <fcntl.h>
#include <sys/mman.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <thread>

#include "base/system/files.h"
#include "bench/comparison.h"
#include "support/process.h"
#include "support/sandbox.h"

namespace raystep::bench {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// An Xvfb whose last pixel is shared with this process. Both programs fill the screen with a
/// light colour, so that pixel tells when a frame is shown without asking the program.
class WatchedScreen {
 public:
  WatchedScreen()
      : server_("Xvfb -screen 0 1280x720x24 -br -nolisten tcp -nolock -noreset -fbdir " +
                app::toUtf8(folder_.path("")) + " -displayfd 3 3>" + folder_.write("display", "") +
                " 2>/dev/null") {
    if (!app::eventually([this] { return folder_.read("display").ends_with('\n'); })) {
      throw std::runtime_error("Xvfb did not start");
    }
    const app::Path file = folder_.path("Xvfb_screen0");
    size_ = std::filesystem::file_size(file);
    const app::FileHandle handle(open(file.c_str(), O_RDWR));
    bytes_ = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_SHARED, handle.descriptor(), 0);
    if (bytes_ == MAP_FAILED) throw std::runtime_error("Xvfb's screen cannot be read");
  }
  WatchedScreen(const WatchedScreen&) = delete;
  WatchedScreen& operator=(const WatchedScreen&) = delete;
  ~WatchedScreen() { munmap(bytes_, size_); }

  /// The program as a new user would start it, but with the driver's shader cache kept.
  std::string command(const std::string& program, const app::Sandbox& home) const {
    return "env -u XDG_CONFIG_HOME -u XDG_STATE_HOME -u WAYLAND_DISPLAY XDG_CACHE_HOME=" +
           app::toUtf8(folder_.path("cache")) + " HOME=" + app::toUtf8(home.path("")) +
           " DISPLAY=:" + std::to_string(std::stoi(folder_.read("display"))) + " '" + program + "'";
  }

  /// Blanks the pixel, and returns whether a frame covers it again in time.
  bool frameComesBefore(Clock::time_point deadline) {
    volatile std::uint8_t& green = static_cast<std::uint8_t*>(bytes_)[size_ - 3];
    green = 0;
    while (green == 0 && Clock::now() < deadline) std::this_thread::sleep_for(250us);
    return green != 0;
  }

 private:
  app::Sandbox folder_;
  app::Process server_;
  void* bytes_ = nullptr;
  std::size_t size_ = 0;
};

WatchedScreen& watchedScreen() {
  static WatchedScreen screen;
  return screen;
}

double peakMegabytes(const app::Process& process) {
  std::ifstream status("/proc/" + std::to_string(process.id()) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::stod(line.substr(6)) * 1024 / 1e6;
  }
  throw std::runtime_error("the program has ended");
}

void startWindow(benchmark::State& state, const std::string& program, bool thenIdle) {
  WatchedScreen& screen = watchedScreen();
  std::this_thread::sleep_for(100ms);  // Until the window before is gone.
  const app::Sandbox home;
  const std::string command = screen.command(program, home);
  while (state.KeepRunning()) {
    const Clock::time_point start = Clock::now();
    const app::Process window(command);
    if (!screen.frameComesBefore(start + 30s)) throw std::runtime_error("no frame: " + program);
    state.counters["start"] =
        std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    std::this_thread::sleep_for(thenIdle ? 3s : 300ms);
    state.counters["peak"] = peakMegabytes(window);
    if (!thenIdle) continue;
    const Clock::time_point end = Clock::now() + 10s;
    int frames = 0;
    while (screen.frameComesBefore(end)) ++frames;
    state.counters["frames"] = frames;
  }
}

}  // namespace

void addProcessRows(Comparisons& rows) {
  if (app::runShell("command -v Xvfb").status != 0) {
    std::cerr << "Start-up, peak memory and idling are left out: they need Xvfb.\n";
    return;
  }
  const auto window = [](const std::string& name, const char* program) {
    measure("start/" + name, 1, 15, [=](auto& state) { startWindow(state, program, false); });
    measure("idle/" + name, 1, 1, [=](auto& state) { startWindow(state, program, true); });
  };
  window("raystep", RAYSTEP_PROGRAM);
  window("empty", EMPTY_WINDOW_PROGRAM);
  rows.push_back({"Start to first frame",
                  {"start/raystep", "start"},
                  "empty window",
                  {"start/empty", "start"},
                  "ms",
                  Goal::AtMost,
                  1.5});
  rows.push_back({"Peak memory",
                  {"start/raystep", "peak"},
                  "empty window",
                  {"start/empty", "peak"},
                  "MB",
                  Goal::AtMost,
                  1.5});
  rows.push_back({"Idle for 10 s",
                  {"idle/raystep", "frames"},
                  "empty window",
                  {"idle/empty", "frames"},
                  "frames",
                  Goal::Zero});
}

}  // namespace raystep::bench
