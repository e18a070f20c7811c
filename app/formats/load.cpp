#include "formats/load.h"

#include <algorithm>
#include <array>

#include "assets/assets.h"
#include "base/language/text.h"
#include "formats/lesson/lesson.h"
#include "formats/maps/map_readers.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

using Reader = std::optional<Loaded> (*)(std::string_view, const Overrides&);

std::optional<Loaded> readScene(std::string_view text, const Overrides& overrides) {
  if (auto lesson = readLessonJson(text, overrides)) return lesson;
  return readSceneJson(text, overrides);
}

bool looksLikeScene(std::string_view text) {
  const auto holds = [text](std::string_view part) { return text.find(part) != std::string::npos; };
  return trimmed(text).starts_with('{') && (holds("\"format\"") || holds("\"rayPos\""));
}

struct Form {
  std::string_view extensions;
  Reader read;
  const char* whenItDoesNotFit;
};

constexpr std::array<Form, 5> formsByExtension{{
    {".json", readScene, "map.notAMap"},
    {".cub", readCub, "map.notCub"},
    {".map", readMovingAi, "map.notMovingAi"},
    {".csv .tsv", readCsvMap, "map.notCsv"},
    {".c .h .cc .cpp .hpp .java .js .ts .py", readArrayMap, "map.notArray"},
}};

const Form* formOf(const Path& name) {
  for (const Form& form : formsByExtension) {
    for (const std::string_view extension : split(form.extensions, ' ')) {
      if (hasExtension(name, extension)) return &form;
    }
  }
  return nullptr;
}

Loaded readAnyForm(std::string_view text, const Path& name, const Overrides& overrides) {
  if (const Form* form = formOf(name)) {
    if (auto loaded = form->read(text, overrides)) return std::move(*loaded);
    throw UserError({form->whenItDoesNotFit});
  }
  if (looksLikeScene(text)) return readScene(text, overrides).value();
  for (const Reader read : {readMovingAi, readArrayMap, readCsvMap, readTextGrid}) {
    if (auto loaded = read(text, overrides)) return std::move(*loaded);
  }
  throw UserError({"map.notAMap"});
}

}  // namespace

Loaded loadText(std::string_view bytes, const Path& name, const Overrides& overrides) {
  const std::string source = toUtf8(name);
  Loaded loaded = about(source, [&] { return readAnyForm(textOf(bytes), name, overrides); });
  for (Notice& notice : loaded.notices) notice.source = source;
  return loaded;
}

Loaded loadFile(const Path& path, const Overrides& overrides) {
  return loadText(loadBytes(path), path, overrides);
}

Loaded loadDefaultScene(const Overrides& overrides) {
  return loadText(assets::defaultScene(), {}, overrides);
}

bool namesMapForm(const Path& path) {
  const Form* form = formOf(path);
  return form != nullptr && form->read != readCsvMap;
}

bool looksLoadable(const Path& path) {
  return formOf(path) != nullptr || namesPicture(path) || hasExtension(path, ".txt") ||
         hasExtension(path, ".log") || !path.has_extension();
}

void saveScene(const Path& path, const Document& document) {
  // Maps never have this extension, so a save can never land on one.
  if (!hasExtension(path, ".json")) throw UserError({"file.needsJsonName"}, 0, toUtf8(path));
  saveBytes(path, writeSceneJson(document));
}

}  // namespace raystep::app
