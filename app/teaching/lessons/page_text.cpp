#include "teaching/lessons/page_text.h"

#include <algorithm>
#include <cmath>

#include "base/language/numbers.h"
#include "base/language/text.h"
#include "methods/explain/annotation.h"
#include "methods/grid_run.h"

namespace raystep::app {
namespace {

std::optional<std::string> valueNear(const Moment& stop, Symbol symbol) {
  constexpr std::size_t reach = 12;
  const Run& run = stop.run;
  const std::vector<Symbol> hidden = hiddenAt(stop);
  if (contains(hidden, symbol)) return "?";
  const auto among = [&, digits = stop.digits()](const Values& values) {
    return valueIn(values, symbol) == nullptr
               ? std::nullopt
               : std::optional(digits.show(*valueIn(values, symbol)));
  };
  for (std::size_t back = 0; back <= std::min(reach, stop.index); ++back) {
    if (auto value = among(run.values(stop.index - back))) return value;
  }
  if (auto value = among(run.inputValues())) return value;
  for (std::size_t index = stop.index;
       index <= std::min(run.last(), stop.index + reach) && !stop.concealed; ++index) {
    if (auto value = among(run.values(index))) return value;
  }
  return stop.concealed ? "?" : among(run.values(run.last())).value_or("–");
}

}  // namespace

VariableLookup namesAt(const Moment& stop, const Run* compared) {
  const auto symbol = [&run = stop.run](std::string_view name) {
    return run.outline().symbolNamed(name);
  };
  return {symbol, [stop, compared, symbol](std::string_view name) -> std::optional<std::string> {
            if (name == "checks") return std::to_string(stop.run.summary().checks);
            if (name == "otherChecks")
              return compared == nullptr ? "–" : std::to_string(compared->summary().checks);
            return symbol(name) ? valueNear(stop, *symbol(name)) : std::nullopt;
          }};
}

std::vector<Message> unknownIn(const LessonPage& page, const Run& run) {
  const VariableLookup names = namesAt({run, 0});
  std::vector<const LocalText*> texts{&page.title, &page.text, &page.after};
  for (std::size_t index = 0; page.question && index < page.question->choices.size(); ++index)
    texts.insert(texts.end(),
                 {&page.question->choices[index].text, &page.question->choices[index].reason});
  std::vector<std::string> unknown;
  for (const LocalText* text : texts) {
    for (const std::string* source : {&text->turkish, &text->english}) {
      for (const std::string& typed : RichText::read(*source, names).unknown) {
        if (unknown.size() < 6 && !contains(unknown, excerpt(typed)))
          unknown.push_back(excerpt(typed));
      }
    }
  }
  if (unknown.empty()) return {};
  return {{"lesson.unknownCommands", {{"list", joined(unknown, ", ")}}}};
}

std::vector<std::string> askableAt(const Run& run, std::size_t index) {
  std::vector<std::string> names;
  for (const Value& value : run.values(index)) {
    if (value.assigned && std::isfinite(value.number) && value.form <= Value::Form::Sign)
      names.emplace_back(value.symbol.name);
  }
  return names;
}

std::optional<Question> questionOf(const LessonPage& page, const Run& run) {
  if (!page.question) return std::nullopt;
  const std::size_t stop = run.findOrLast(page.stop);
  const PageQuestion::Kind kind = page.question->kind;
  if (kind == PageQuestion::Kind::Choices) return Question{kind};
  if (kind == PageQuestion::Kind::Value) {
    const std::optional<Field> field = fieldAt(run, stop, page.question->variable);
    return field ? std::optional(Question{kind, field}) : std::nullopt;
  }
  const std::optional<Cell> cell =
      run.onGrid() == nullptr ? std::nullopt : run.onGrid()->head({run, stop}).cell;
  return cell ? std::optional(Question{kind, std::nullopt, *cell}) : std::nullopt;
}

}  // namespace raystep::app
