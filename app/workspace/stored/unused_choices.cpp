#include "workspace/stored/unused_choices.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "base/lists.h"
#include "formats/json.h"
#include "formats/scene/view_state_json.h"
#include "formats/text_file.h"

namespace raystep::app {
namespace {

using Choice = PageQuestion::Choice;

Path unusedChoicesFile(const Path& folder) { return folder / "unused_choices.json"; }

Choice choiceFrom(const Json& choice) {
  Notices ignored;
  return {localTextAt(choice, "text", ignored), localTextAt(choice, "reason", ignored),
          flagAt(choice, "right")};
}

Json choiceJson(const Choice& choice) {
  return {{"text", {{"tr", choice.text.turkish}, {"en", choice.text.english}}},
          {"reason", {{"tr", choice.reason.turkish}, {"en", choice.reason.english}}},
          {"right", choice.right}};
}

/// A lesson with any other choices could not be read again.
bool canBeAsked(const std::vector<Choice>& choices) {
  return choices.size() >= 2 && choices.size() <= maxChoices &&
         anyWhere(choices, [](const Choice& choice) { return choice.right; });
}

}  // namespace

std::vector<std::vector<Choice>> loadUnusedChoices(const Path& folder) {
  std::vector<std::vector<Choice>> pages;
  // Most lessons have no such file, and the lesson is whole without it.
  failureOf([&] {
    const Json root =
        parseVersionedFile(loadBytes(unusedChoicesFile(folder)), "raystep-unused-choices", 1);
    for (const Json& page : member(root, "pages")) {
      std::vector<Choice> choices = mapped(page, choiceFrom);
      if (!canBeAsked(choices)) choices.clear();
      pages.push_back(std::move(choices));
    }
  });
  return pages;
}

void saveUnusedChoices(const LessonEditor& lessonEditor) {
  const Path file = unusedChoicesFile(lessonEditor.folder());
  const std::vector<LessonEditor::Page>& pages = lessonEditor.state().pages;
  const auto hasNone = [](const LessonEditor::Page& page) { return page.unusedChoices.empty(); };
  std::error_code ignored;
  if (allWhere(pages, hasNone) && !std::filesystem::exists(file, ignored)) return;

  Json root{{"format", "raystep-unused-choices"}, {"version", 1}};
  for (const LessonEditor::Page& page : pages)
    root["pages"].push_back(mapped(page.unusedChoices, choiceJson));
  saveBytes(file, root.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace raystep::app
