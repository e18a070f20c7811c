#include "formats/csv.h"

#include "base/language/text.h"

namespace raystep::app {

std::vector<std::string> fieldsOf(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (quoted && line.substr(at, 2) == "\"\"") {
      fields.back() += line[at++];
    } else if (line[at] == '"' && (quoted || trimmed(fields.back()).empty())) {
      quoted = !quoted;
    } else if (line[at] == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += line[at];
    }
  }
  for (std::string& field : fields) field = std::string(trimmed(field));
  return fields;
}

}  // namespace raystep::app
