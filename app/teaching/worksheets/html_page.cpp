#include "teaching/worksheets/html_page.h"

#include "assets/assets.h"
#include "draw/fonts.h"
#include "draw/output/svg.h"

namespace raystep::app {

std::string htmlElement(const std::string& tag, const std::string& html,
                        const std::string& className) {
  return '<' + tag + (className.empty() ? "" : " class=\"" + className + '"') + '>' + html + "</" +
         tag + ">\n";
}

std::string htmlRow(const PaperRow& row) {
  std::string cells;
  for (const PaperCell& cell : row) {
    const char* colour = !cell.axis ? "" : cell.axis == Axis::X ? "x" : "y";
    cells += htmlElement(cell.isHeading ? "th" : "td", escapeMarkup(cell.text), colour);
  }
  return htmlElement("tr", cells);
}

std::string htmlHeader(const std::string& title, const std::string& nameHtml,
                       const std::string& label) {
  // A long title takes a smaller line of its own, so that a page still holds its two exercises.
  constexpr double widestBesideName = 230;
  const bool isLong = textWidth(title, styles::small.bold()) > widestBesideName;
  const std::string html = htmlElement("h1", escapeMarkup(title)) + nameHtml +
                           htmlElement("span", escapeMarkup(label), "label");
  return htmlElement("header", html, isLong ? "long" : "");
}

std::string htmlDocument(const std::string& title, const std::string& headHtml,
                         const std::string& bodyHtml, Language language) {
  const std::string head = "<meta charset=\"utf-8\">\n" + headHtml +
                           htmlElement("title", escapeMarkup(title)) +
                           htmlElement("style", std::string(assets::worksheetStyle()));
  return "<!DOCTYPE html>\n<html lang=\"" + std::string(codeOf(language)) + "\">\n" +
         htmlElement("head", head) + htmlElement("body", bodyHtml) + "</html>\n";
}

}  // namespace raystep::app
