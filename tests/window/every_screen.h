#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <span>

#include "base/language/text.h"
#include "driving.h"
#include "methods/mistakes/mistakes.h"
#include "support/layout_checks.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "teaching/worksheets/short_key.h"
#include "workspace/activities/practising.h"
#include "workspace/opening.h"
#include "workspace/workspace.h"

namespace raystep::app {

/// Presses a control as a screen reader does. Some are in the … menu.
inline void activate(Rig& rig, const std::string& id) {
  const bool isBehindMore = rig.find(id) == nullptr && rig.find("more") != nullptr;
  if (isBehindMore) activate(rig, "more");
  if (rig.find(id) == nullptr) throw std::runtime_error("no such control: " + id);
  rig.mainWindow.feed(FocusMoved{id});
  rig.settle();
  rig.press(Key::Enter);
  if (isBehindMore && rig.mainWindow.state().popup && rig.find(id) != nullptr)
    rig.press(Key::Escape);
}

/// The top layer's texts that end in an ellipsis, but for a label that has its own.
inline std::string textsCutShort(Rig& rig) {
  const auto& entries = Catalogue::of(rig.workspace.language()).entries();
  std::vector<std::string> cut = layoutFaults(rig.mainWindow.figure());
  for (const Shape& shape : std::span(rig.mainWindow.figure().shapes())
                                .subspan(rig.mainWindow.memory().firstShapeOnTop)) {
    const auto* text = std::get_if<Text>(&shape);
    if (text == nullptr || !text->text.ends_with("…") || text->text == "…") continue;
    if (!anyWhere(entries, [text](const auto& entry) { return entry.second == text->text; }))
      cut.push_back(text->text);
  }
  return joined(cut, "; ");
}

/// Calls `look` on every tab, menu, dialog and activity. A step that starts with + is pasted.
inline void visitEveryScreen(Rig& rig, const std::function<void()>& look) {
  const std::string list = '+' + projectFile("tests/data/class_lists/canvas.csv");
  const std::string map = '+' + projectFile("tests/data/maps/source/art_before_map.c");
  const HomeworkSet set = makeSet({.count = 8,
                                   .students = {{"Ayşe Işık", "17"}, {"Can Er"}},
                                   .kind = HomeworkKind::Papers,
                                   .title = "Ödev 1"});
  const std::string key = '+' + shortKeyHtml(set, Catalogue::of(Language::English));
  const std::string log =
      "+posX=2.5 posY=3.25 rayDirX=-1 rayDirY=0\nmapX=1 mapY=3 sideDistX=-0.5\n"
      "mapX=0 mapY=3 sideDistX=-1.5\nmapX=-1 mapY=3 sideDistX=-2.5\n";
  const std::vector<std::vector<std::string>> ways{
      {"transport.next", "last", "tab.code", "tab.table", "tab.scene", "tab.values"},
      {"tab.firstPerson", "camera"},
      {"bar.view"},
      {"more"},
      {"bar.view", "help.title", "help.licenses"},
      {"bar.file", "file.open"},
      {"bar.file", "file.unsavedWork"},
      {"bar.file", "file.saveAs"},
      {"bar.file", "file.share"},
      {"bar.file", "file.export"},
      {"bar.practice", "practice.level1", "practice.hint", "transport.next"},
      {"bar.lessons", "lesson:starter", "teach.starter"},
      {"bar.lessons", "lesson:seven-steps", "nextPage"},
      {"bar.lessons", "teach.method", "compare:march", "last"},
      {"bar.lessons", "teach.method", "method:sight", "sight.fan", "last", "tab.scene"},
      {"bar.lessons", "teach.method", "method:voxel", "transport.next", "last", "tab.code",
       "tab.table", "tab.scene", "tab.firstPerson", "camera"},
      {"bar.lessons", "teach.mistakes", std::string(allMistakes().front().id), "tab.code"},
      {"bar.lessons", "teach.check", log},
      {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.papers", list,
       "lessonEditor.done", "sheet.preview", "sheet.nextPaper"},
      {key, "sheet.choose", "paper1", "sheet.nextExercise"},
      {"bar.lessons", "course.forTeachers", "teach.worksheet", "sheet.kept"},
      {map, "lessonEditor.done"},
      {"bar.lessons", "course.forTeachers", "teach.make", "lessonEditor.new",
       "lessonEditor.addPage", "lessonEditor.done", "lessonEditor:write", "lessonEditor.steps",
       "lessonEditor.question", "lessonEditor.done", "lessonEditor.pages"}};
  for (const std::vector<std::string>& way : ways) {
    for (int presses = 0; presses < 4 && rig.mainWindow.state().popup; ++presses)
      rig.press(Key::Escape);
    rig.workspace.endAllActivities();
    rig.editor().changeView([](ViewState& view) { view = {}; });
    rig.load(defaultScene());
    for (const std::string& step : way) {
      SCOPED_TRACE("after " + excerpt(step));
      if (step.starts_with('+')) {
        rig.mainWindow.feed(ReceivedText{step.substr(1)});
      } else {
        activate(rig, step);
      }
      rig.now += 60;  // Past any toast.
      rig.settle();
      look();
    }
  }
}

/// Calls `look` on each question of an exercise's first row, and of a lesson.
inline void visitEveryQuestion(Rig& rig, const std::function<void()>& look) {
  const auto asks = [&rig] { return lessonOf(rig).question().has_value(); };
  rig.workspace.endAllActivities();
  rig.load(defaultScene());
  practiseOpenScene(rig.workspace);
  rig.settle();
  for (int field = 0; field < 14; ++field, rig.press(Key::PageDown)) {
    SCOPED_TRACE("Practice at " + std::to_string(field));
    if (field % 3 == 0) look();
  }
  rig.workspace.endAllActivities();
  openText(rig.workspace, projectFile("tests/data/lesson_with_questions.json"));
  for (const char* kind : {"a number", "a choice", "a cell"}) {
    SCOPED_TRACE(std::string("a lesson asks for ") + kind);
    rig.settle();
    for (int steps = 0; steps < 20 && !asks(); ++steps) rig.press(Key::PageDown);
    ASSERT_TRUE(asks());
    look();
    activate(rig, "nextPage");
  }
}

}  // namespace raystep::app
