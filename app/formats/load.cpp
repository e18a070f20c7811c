#include "formats/load.h"

#include <array>
#include <vector>

#include "assets/assets.h"
#include "base/language/text.h"
#include "formats/appearance/picture_file.h"
#include "formats/lesson/lesson.h"
#include "formats/maps/map_import.h"
#include "formats/maps/map_readers.h"
#include "formats/maps/source_tokens.h"
#include "formats/scene/scene_json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

using Reader = FoundTables (*)(std::string_view);

std::optional<LoadedFile> readScene(std::string_view text, const Overrides& overrides) {
  if (auto lesson = readLessonJson(text, overrides)) return lesson;
  return readSceneJson(text, overrides);
}

/// Whether `format` is followed by one of Raystep's, however the two are quoted.
bool namesRaystepFormat(std::string_view text) {
  for (std::size_t at = text.find("raystep-"); at != std::string_view::npos;
       at = text.find("raystep-", at + 1)) {
    const std::size_t keyEnd = text.substr(0, at).find_last_not_of("\"': \t\r\n") + 1;
    if (text.substr(0, keyEnd).ends_with("format")) return true;
  }
  return false;
}

/// A scene whose format is missing or misspelt, which is better refused than read as a bare map.
bool looksLikeScene(std::string_view text) {
  return SourceTokens(text).current() == "{" &&
         (contains(text, "\"format\"") || contains(text, "\"rayPos\"")) &&
         !contains(text, "\"tilelayer\"");
}

struct Form {
  std::string_view extensions;
  std::vector<Reader> readers;
  const char* whenItDoesNotFit;
};

const std::vector<Form>& allForms() {
  static const std::vector<Form> forms{
      {".json .tmj .tmx", {findTiledLayers, findInSource}, "map.notAMap"},
      {".cub", {findCubRows}, "map.notCub"},
      {".map", {findMovingAiMap, findTextGrids}, "map.notMovingAi"},
      {".csv .tsv", {findCsvTable}, "map.notCsv"},
      {".c .h .cc .cpp .hpp .cs .go .java .js .kt .lua .php .rb .rs .swift .ts .py",
       {findTiledLayers, findInSource},
       "map.notArray"}};
  return forms;
}

const Form* formOf(const Path& name) {
  for (const Form& form : allForms()) {
    for (const std::string_view extension : split(form.extensions, ' ')) {
      if (hasExtension(name, extension)) return &form;
    }
  }
  return nullptr;
}

void refuseKnownFormat(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, const char*>, 12> formats{
      {{"\xFF\xD8\xFF", "JPEG"},
       {"GIF8", "GIF"},
       {"RIFF", "WebP/RIFF"},
       {"%PDF", "PDF"},
       {"PK\x03\x04", "ZIP/XLSX/ODS"},
       {"\xD0\xCF\x11\xE0", "XLS/DOC"},
       {"IWAD", "Doom WAD"},
       {"PWAD", "Doom WAD"},
       {"TED5", "Wolfenstein 3D GAMEMAPS"},
       {"VOX ", "MagicaVoxel"},
       {"\x1F\x8B", "gzip"},
       {"/* XPM */", "XPM"}}};
  for (const auto& [start, name] : formats) {
    if (bytes.starts_with(start)) throw UserError({"map.otherFormat", {{"name", name}}});
  }
  if (bytes.starts_with('{') && bytes.substr(0, 500).find("LDtk") != std::string_view::npos)
    throw UserError({"map.otherFormat", {{"name", "LDtk"}}});
}

LoadedFile readAnyForm(std::string_view bytes, const Path& name, const Overrides& overrides) {
  if (isPngOrBmp(bytes)) return chooseMap(findPixels(bytes), overrides).value();
  refuseKnownFormat(bytes);
  const Form* named = formOf(name);
  // A file whose name says nothing may as well be a log, or a map that a program printed.
  const std::string_view text = named != nullptr ? textOf(bytes, "file.utf16") : textOf(bytes);
  const bool isJson = hasExtension(name, ".json");
  if (namesRaystepFormat(text) || ((named == nullptr || isJson) && looksLikeScene(text)))
    return readScene(text, overrides).value();
  const Form any{{},
                 {findTiledLayers, findMovingAiMap, findInSource, findCsvTable, findTextGrids},
                 "map.notAMap"};
  const Form& form = named != nullptr ? *named : any;
  for (const Reader read : form.readers) {
    std::optional<LoadedFile> loaded = chooseMap(read(text), overrides);
    if (loaded && (read == findCubRows || read == findTextGrids))
      loaded->appearance = readAppearance(text);
    if (loaded) return std::move(*loaded);
  }
  // It is most likely a scene with something missing, and that is the more useful thing to say.
  if (isJson) return readScene(text, overrides).value();
  throw UserError({form.whenItDoesNotFit});
}

}  // namespace

LoadedFile loadText(std::string_view bytes, const Path& name, const Overrides& overrides) {
  const std::string source = toUtf8(name);
  LoadedFile loaded = withErrorContext(source, [&] { return readAnyForm(bytes, name, overrides); });
  for (Notice& notice : loaded.notices) notice.source = source;
  return loaded;
}

LoadedFile loadFile(const Path& path, const Overrides& overrides) {
  return loadText(loadBytes(path), path, overrides);
}

LoadedFile loadDefaultScene(const Overrides& overrides) {
  return loadText(assets::defaultScene(), {}, overrides);
}

bool namesMapForm(const Path& path) {
  const Form* form = formOf(path);
  return form != nullptr && form->readers.front() != findCsvTable;
}

bool looksLoadable(const Path& path) {
  return formOf(path) != nullptr || namesPicture(path) || hasExtension(path, ".bmp") ||
         hasExtension(path, ".xlsx") || hasExtension(path, ".txt") || hasExtension(path, ".log") ||
         hasExtension(path, ".html") || !path.has_extension();
}

void saveScene(const Path& path, const Document& document, World::Kind kind) {
  // Maps never have this extension, so a save can never land on one.
  if (!hasExtension(path, ".json")) throw UserError({"file.needsJsonName"}, 0, toUtf8(path));
  saveBytes(path, writeSceneJson(document, kind));
}

}  // namespace raystep::app
