#include <csignal>
#include <cstdlib>
#include <thread>

#include "shell/desktop/quit_signals.h"

namespace raystep::app {

void onQuitSignal(std::function<void()> quit) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    // One that is ignored, as under nohup, stays so.
    struct sigaction usual {};
    if (sigaction(signal, nullptr, &usual) == 0 && usual.sa_handler != SIG_IGN)
      sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, quit = std::move(quit)] {
    int signal = 0;
    sigwait(&signals, &signal);
    quit();
    sigwait(&signals, &signal);
    std::_Exit(128 + signal);
  }).detach();
}

}  // namespace raystep::app
