#include "teaching/worksheets/moodle.h"

#include <cmath>
#include <memory>
#include <pugixml.hpp>
#include <sstream>

#include "base/base64.h"
#include "base/language/numbers.h"
#include "draw/output/svg.h"
#include "methods/mistakes/mistakes.h"
#include "raystep/paper.h"
#include "teaching/worksheets/exercise_picture.h"
#include "teaching/worksheets/paper_rules.h"

namespace raystep::app {
namespace {

/// What a program has after its set-up, and at its end.
struct Worked {
  State setUp;
  State end;
};

Worked workedWith(const Scene& scene, const StepTable& steps) {
  constexpr int mostIterations = 40;  // A mistake may never end.
  Stepper stepper(scene.grid, scene.inputs, steps);
  Worked worked;
  while (stepper.step() && stepper.state().iteration <= mostIterations)
    (stepper.state().iteration == 0 ? worked.setUp : worked.end) = stepper.state();
  return worked;
}

/// Inside a blank these signs are Moodle's own.
std::string clozeFeedback(const std::string& text) {
  std::string safe;
  for (const char character : escapeMarkup(text))
    safe += character == '~'    ? "&#126;"
            : character == '}'  ? "\\}"
            : character == '\\' ? "&#92;"
                                : std::string(1, character);
  return safe;
}

class ClozeWriter {
 public:
  ClozeWriter(const Scene& scene, const Catalogue& words)
      : scene_(scene),
        words_(words),
        decimals_(answerDecimals(scene)),
        right_(workedWith(scene, sevenSteps(Arithmetic::Paper))) {
    for (const Mistake& mistake : allMistakes()) {
      if (!mistake.isInView())
        wrong_.emplace_back(&mistake, workedWith(scene, mistake.steps(Arithmetic::Paper)));
    }
  }

  std::string html() const {
    using V = Variable;
    std::string given;
    for (const VariableInfo& info : allVariables()) {
      if (info.firstStep == 0)
        given += (given.empty() ? "" : ", ") + std::string(info.name) + " = " +
                 showNumber(info.read(scene_.inputs, {}), 6);
    }
    const char* ending = right_.end.hit                              ? "moodle.hit"
                         : right_.end.outcome == Outcome::OutOfRange ? "moodle.outOfRange"
                                                                     : "moodle.leftGrid";
    std::string endings;
    for (const char* key : {"moodle.hit", "moodle.outOfRange", "moodle.leftGrid"})
      endings += (endings.empty() ? "" : "~") +
                 std::string(std::string_view(key) == ending ? "=" : "") + say(key);
    std::vector<Message> task{
        {"moodle.task"}, {"sheet.tie"}, roundingRule(decimals_), {"moodle.decimalSign"}};
    for (Message& hint : hintsFor(scene_)) task.push_back(std::move(hint));
    return "<p>" + escapeMarkup(words_.say(task)) +
           "</p>\n<p><img src=\"@@PLUGINFILE@@/ray.svg\" width=\"460\" alt=\"" +
           say("moodle.picture") + "\"></p>\n<p>" + given + "</p>\n<p>" + say("moodle.setUp") +
           "</p>\n" +
           blanks({V::DeltaDistX, V::DeltaDistY, V::SideDistX, V::SideDistY}, &Worked::setUp) +
           "<p>" + say("moodle.end") + " {1:MULTICHOICE:" + endings + "}</p>\n" +
           blanks({V::MapX, V::MapY, V::RayTravelDistance}, &Worked::end);
  }

 private:
  std::string say(const char* key) const { return escapeMarkup(words_.say(key)); }

  std::string blanks(std::initializer_list<Variable> variables, State Worked::*when) const {
    std::string list;
    for (const Variable variable : variables) {
      const VariableInfo& info = infoOf(variable);
      const double value = info.read(scene_.inputs, right_.*when);
      // Moodle has no number for infinity.
      list += "<li>" + std::string(info.name) + " = " +
              (std::isfinite(value) ? blank(info, value, when) : "∞") + "</li>\n";
    }
    return "<ul>\n" + list + "</ul>\n";
  }

  std::string blank(const VariableInfo& info, double value, State Worked::*when) const {
    const bool isIndex = info.variable == Variable::MapX || info.variable == Variable::MapY;
    // Rounding moves an answer by up to half of its last decimal.
    const double tolerance = isIndex ? 0 : 0.6 * std::pow(10.0, -decimals_);
    const auto answer = [&](double number) {
      return exactNumber(roundedTo(number, decimals_ + 2)) + ':' +
             exactNumber(roundedTo(tolerance, decimals_ + 2));
    };
    std::string text = "{1:NUMERICAL:=" + answer(value);
    std::vector<double> taken{value};
    for (const auto& [mistake, worked] : wrong_) {
      const double number = info.read(scene_.inputs, worked.*when);
      const auto overlaps = [&](double other) { return std::abs(number - other) <= 2 * tolerance; };
      // A wrong cell, or a distance that an earlier blank has spoilt, says little about its cause.
      if (isIndex || (when == &Worked::end && (mistake->isInView() || mistake->isInSetUp())) ||
          !(std::abs(number) < 1e6) || anyWhere(taken, overlaps))
        continue;
      taken.push_back(number);
      text += "~%0%" + answer(number) + '#' +
              clozeFeedback(words_.say(mistake->name()) + ". " + words_.say(mistake->why()));
    }
    return text + '}';
  }

  const Scene& scene_;
  const Catalogue& words_;
  int decimals_;
  Worked right_;
  std::vector<std::pair<const Mistake*, Worked>> wrong_;
};

void addQuestion(pugi::xml_node quiz, const Scene& scene, const std::string& name,
                 const Catalogue& words) {
  pugi::xml_node question = quiz.append_child("question");
  question.append_attribute("type") = "cloze";
  question.append_child("name").append_child("text").text() = name.c_str();
  pugi::xml_node text = question.append_child("questiontext");
  text.append_attribute("format") = "html";
  text.append_child("text")
      .append_child(pugi::node_cdata)
      .set_value(ClozeWriter(scene, words).html().c_str());
  pugi::xml_node file = text.append_child("file");
  file.append_attribute("name") = "ray.svg";
  file.append_attribute("path") = "/";
  file.append_attribute("encoding") = "base64";
  // As a PNG it takes three times the room, and a bank soon passes a site's upload limit.
  file.text() =
      toBase64(toSvg(exercisePicture(scene, nullptr), words.say("moodle.picture"))).c_str();
}

/// Moodle reads names as HTML, so the title is escaped here as well as in the XML.
std::string bankName(const HomeworkSet& set, const Catalogue& words) {
  const std::string name = words.say("moodle.bank", {{"level", set.level}, {"mark", set.mark}});
  return set.title.empty() ? name : name + " · " + escapeMarkup(set.title);
}

/// A single slash would start another category.
std::string categoryPath(const std::string& name) {
  std::string path = "top/Raystep/";
  for (const char character : name) path.append(character == '/' ? 2 : 1, character);
  return path;
}

}  // namespace

std::optional<Message> adviceOnBank(std::string_view bank) {
  constexpr std::size_t usualUploadLimit = 2 << 20;  // PHP's upload_max_filesize.
  return bank.size() > usualUploadLimit ? std::optional(Message{"moodle.large"}) : std::nullopt;
}

FileJob moodleBankOf(const HomeworkSet& homework, const Catalogue& words) {
  const auto scenes = std::make_shared<std::vector<Scene>>(homework.exercises);
  const auto bank = std::make_shared<pugi::xml_document>();
  pugi::xml_node declaration = bank->append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  // A category of its own lets a quiz draw at random from this bank alone.
  const std::string title = bankName(homework, words);
  pugi::xml_node category = bank->append_child("quiz").append_child("question");
  category.append_attribute("type") = "category";
  category.append_child("category").append_child("text").text() = categoryPath(title).c_str();
  return {scenes->size(),
          [scenes, bank, title, &words](std::size_t index) {
            // Moodle sorts questions by name.
            std::string number = std::to_string(index + 1);
            number.insert(0, std::to_string(scenes->size()).size() - number.size(), '0');
            addQuestion(bank->child("quiz"), (*scenes)[index],
                        title + ": " + words.say("sheet.exercise", {{"number", number}}), words);
          },
          [bank] {
            std::ostringstream text;
            bank->save(text, " ");
            return text.str();
          }};
}

}  // namespace raystep::app
