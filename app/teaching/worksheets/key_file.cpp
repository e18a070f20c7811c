#include "teaching/worksheets/key_file.h"

#include "base/base64.h"
#include "base/language/text.h"
#include "base/packing.h"
#include "formats/text_file.h"
#include "teaching/worksheets/homework_json.h"
#include "teaching/worksheets/short_key.h"

namespace raystep::app {
namespace {

constexpr std::string_view setOpening = R"(<meta name="raystep-homework" content=")";

std::optional<std::string_view> textAfter(std::string_view html, std::string_view opening,
                                          char end) {
  const std::size_t at = html.find(opening);
  if (at == std::string_view::npos) return std::nullopt;
  html.remove_prefix(at + opening.size());
  return html.substr(0, html.find(end));
}

}  // namespace

std::string setElementOf(const HomeworkSet& set) {
  return std::string(setOpening) + toBase64Url(deflated(writeHomeworkJson({set}))) + "\">\n";
}

std::optional<std::string> markInKey(std::string_view html) {
  if (isShortKeyCsv(html)) return "";
  if (!contains(html, std::string("<section class=\"") + keyPageClass + '"')) return std::nullopt;
  const std::string_view label = textAfter(html, R"(class="label">)", '<').value_or("");
  for (const std::string_view word : split(label, ' ')) {
    if (word.size() == markLength && containsOnly(word, markSigns)) return std::string(word);
  }
  return "";
}

bool isPapersFile(std::string_view html) {
  return contains(html, R"(<section class="page">)") && contains(html, "maxRayLength") &&
         !markInKey(html);
}

HomeworkSet setInKey(std::string_view html) {
  if (isShortKeyCsv(html)) throw UserError({"sheet.csvWithoutSet"});
  const std::optional<std::string_view> packed = textAfter(html, setOpening, '"');
  if (!packed) throw UserError({"sheet.keyWithoutSet"});
  const std::optional<std::string> text =
      inflated(fromBase64Url(*packed).value_or(""), maxFileBytes);
  if (!text) throw UserError({"sheet.keptDamaged"});
  return readHomeworkJson(*text).set;
}

}  // namespace raystep::app
