#include "methods/explain/code_view.h"

namespace raystep::app {

std::vector<std::string> wrapCode(const std::string& code, double width, TextStyle style) {
  const auto columns = static_cast<std::size_t>(std::max(12.0, width / textWidth("m", style)));
  const std::size_t indent = std::min<std::size_t>(code.find_first_not_of(' '), 8);
  std::vector<std::string> rows{code};
  while (rows.back().size() > columns) {
    const std::string& row = rows.back();
    std::size_t cut = row.find_last_of(' ', columns);
    // After an = or before a : reads better than in the middle of an expression.
    for (const std::string_view sign : {" = ", " : ", ", "}) {
      const std::size_t at = row.rfind(sign, columns - 2);
      if (at != std::string::npos && at > indent + 8 && row.size() - at + indent + 2 <= columns) {
        cut = at + (sign == " : " ? 0 : sign.size() - 1);
        break;
      }
    }
    if (cut == std::string::npos || cut <= row.find_first_not_of(' ') || cut <= indent + 4) break;
    std::string rest = std::string(indent + 4, ' ') + row.substr(cut + 1);
    rows.back().erase(cut);
    rows.push_back(std::move(rest));
  }
  return rows;
}

void drawCode(Figure& figure, const Outline& outline, Vec2 at, std::string_view code, Color ink) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::size_t plainFrom = 0;
  const auto flush = [&](std::size_t end, std::optional<Symbol> symbol) {
    if (end == plainFrom) return;
    at.x = figure
               .text(at, std::string(code.substr(plainFrom, end - plainFrom)), styles::code,
                     symbol ? figure.colorOf(*symbol) : ink, Align::Left, symbol)
               .right;
    plainFrom = end;
  };
  for (std::size_t start = code.find_first_of(letters); start != std::string_view::npos;) {
    const std::size_t end = std::min(code.find_first_not_of(letters, start), code.size());
    if (const std::optional<Symbol> symbol = outline.symbolNamed(code.substr(start, end - start))) {
      flush(start, std::nullopt);
      flush(end, symbol);
    }
    start = code.find_first_of(letters, end);
  }
  flush(code.size(), std::nullopt);
}

}  // namespace raystep::app
