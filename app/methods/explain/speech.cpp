#include "methods/explain/speech.h"

#include <map>

namespace raystep::app {
namespace {

std::string signInWords(const std::string& sign, const Catalogue& words) {
  static const std::map<std::string, const char*> keys{
      {"=", "speech.equals"},  {"≈", "speech.about"},   {"←", "speech.becomes"},
      {"→", "speech.becomes"}, {"+", "speech.plus"},    {"−", "speech.minus"},
      {"×", "speech.times"},   {"/", "speech.over"},    {"<", "speech.less"},
      {">", "speech.greater"}, {"≥", "speech.atLeast"}, {"≤", "speech.atMost"},
      {"≠", "speech.differs"}, {"²", "speech.squared"}, {"∞", "speech.infinity"}};
  const auto found = keys.find(sign);
  return found == keys.end() ? sign : (sign == "²" ? " " : "") + words.say(found->second);
}

Math mathInWords(Math math, const Catalogue& words) {
  using Kind = Math::Kind;
  for (Math& part : math.parts) part = mathInWords(std::move(part), words);
  math.text = signInWords(math.text, words);
  const auto said = [&](const char* key) {
    return Math::words(words.say(key, {{"first", toText(math.parts.front())},
                                       {"second", toText(math.parts.back())}}))
        .stressed(math.stress);
  };
  switch (math.kind) {
    case Kind::Fraction: return said("speech.fraction");
    case Kind::Root: return said("speech.root");
    case Kind::Abs: return said("speech.abs");
    case Kind::Floor: return said("speech.floor");
    default: return math;
  }
}

}  // namespace

Annotation inWords(Annotation annotation, const Catalogue& words) {
  StepFormulas& formulas = annotation.formulas;
  const auto say = [&words](Math& math) { math = mathInWords(std::move(math), words); };
  if (formulas.why) say(*formulas.why);
  for (Equation& equation : formulas.equations) {
    for (Math& stage : equation.stages) say(stage);
  }
  if (!formulas.comparison) return annotation;
  for (Condition::Line* line : {&formulas.comparison->question, &formulas.comparison->answer}) {
    say(line->left);
    say(line->right);
    line->relation = signInWords(line->relation, words);
  }
  return annotation;
}

}  // namespace raystep::app
