#include <fcntl.h>
#include <io.h>
#include <utf8.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>

#include "base/system/program.h"

namespace raystep::app {
namespace {

std::wstring widened(const std::string& text) {
  const std::u16string wide = utf8::utf8to16(utf8::replace_invalid(text));
  return {wide.begin(), wide.end()};
}

/// `argv` is in the system's code page, which lacks most letters.
std::vector<std::string> unicodeArguments() {
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, wide.get()[i], -1, nullptr, 0, nullptr, nullptr);
    std::string& argument = arguments.emplace_back(static_cast<std::size_t>(size), '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide.get()[i], -1, argument.data(), size, nullptr, nullptr);
    argument.pop_back();
  }
  return arguments;
}

/// While it lives, a stream that goes to a console gets there as Unicode, whatever the console's
/// code page. One that goes to a file or a pipe is left alone.
class ConsoleText final : public std::stringbuf {
 public:
  ConsoleText(std::ostream& stream, DWORD standardHandle)
      : stream_(stream), original_(stream.rdbuf()), console_(GetStdHandle(standardHandle)) {
    DWORD mode = 0;
    if (GetConsoleMode(console_, &mode) != 0) stream_.rdbuf(this);
  }
  ConsoleText(const ConsoleText&) = delete;
  ConsoleText& operator=(const ConsoleText&) = delete;
  ~ConsoleText() override {
    stream_.flush();
    stream_.rdbuf(original_);
  }

  /// From now on the text is only kept, for `str`.
  void detach() { console_ = nullptr; }

 private:
  int sync() override {
    if (console_ == nullptr) return 0;
    const std::wstring text = widened(str());
    str({});
    constexpr std::size_t mostAtOnce = 8192;  // Older consoles refuse a long write.
    DWORD written = 0;
    for (std::size_t at = 0; at < text.size(); at += written) {
      const auto count = static_cast<DWORD>(std::min(mostAtOnce, text.size() - at));
      if (WriteConsoleW(console_, &text[at], count, &written, nullptr) == 0) return -1;
    }
    return 0;
  }

  std::ostream& stream_;
  std::streambuf* original_;
  HANDLE console_;
};

/// After a double click, Windows has made a console for this program alone.
bool aloneInConsole() {
  std::array<DWORD, 2> processes{};
  return GetConsoleProcessList(processes.data(), processes.size()) == 1;
}

}  // namespace

int runProgram(int /*argc*/, char** /*argv*/, const Program& program) {
  // Files and pipes get the same bytes as on any other system.
  for (FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  ConsoleText out(std::cout, STD_OUTPUT_HANDLE);
  ConsoleText errors(std::cerr, STD_ERROR_HANDLE);
  const bool alone = aloneInConsole();
  if (alone) {
    out.detach();
    errors.detach();
    FreeConsole();
  }
  const int status = program(unicodeArguments());
  // With the console gone, a window that cannot open would otherwise fail without a word.
  if (alone && status != 0 && !errors.str().empty())
    MessageBoxW(nullptr, widened(errors.str()).c_str(), L"Raystep", MB_OK | MB_ICONERROR);
  return status;
}

}  // namespace raystep::app
