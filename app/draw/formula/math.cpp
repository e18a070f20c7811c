#include "draw/formula/math.h"

#include "base/language/text.h"

namespace raystep::app {
namespace {

bool isCompound(const Math& math) {
  return math.kind == Math::Kind::Row &&
         anyWhere(math.parts, [](const Math& part) { return part.kind == Math::Kind::Operator; });
}

Math grouped(const Math& math) {
  return isCompound(math) ? Math::row({Math::plain("("), math, Math::plain(")")}) : math;
}

std::string scriptAsText(char sign, const Math& script) {
  return toText(script).empty() ? "" : sign + toText(grouped(script));
}

bool hasTakenCase(const Math& cases) {
  return cases.parts.size() == 4 && cases.parts[0].stress != cases.parts[2].stress;
}

std::string casesAsText(const Math& cases) {
  if (hasTakenCase(cases)) return toText(takenCaseOnly(cases));
  std::string text;
  for (std::size_t part = 0; part < cases.parts.size(); part += 2)
    text +=
        (part == 0 ? "" : "; ") + toText(cases.parts[part]) + ", " + toText(cases.parts[part + 1]);
  return text;
}

std::string matrixAsText(const Math& matrix) {
  const auto entryAsText = [](const Math& entry) { return toText(entry); };
  const auto rowAsText = [&](const Math& row) {
    return joined(mapped(row.parts, entryAsText), ", ");
  };
  return '(' + joined(mapped(matrix.parts, rowAsText), "; ") + ')';
}

}  // namespace

Math withBlanks(Math math, std::span<const Symbol> hidden) {
  if (math.isValue && contains(hidden, math.symbol))
    return {Math::Kind::Blank, "?", {}, math.symbol};
  if (math.text == "≈") math.text = "=";  // That a result is rounded says something about it.
  for (Math& part : math.parts) {
    part = withBlanks(std::move(part), hidden);
    if (math.kind == Math::Kind::Cases) part.stress = Math::Stress::Normal;
  }
  return math;
}

Math onOneLine(Math math) {
  for (Math& part : math.parts) part = onOneLine(std::move(part));
  if (math.kind != Math::Kind::Fraction) return math;
  return Math::row({grouped(math.parts[0]), Math::op("/"), grouped(math.parts[1])})
      .stressed(math.stress);
}

Math takenCaseOnly(Math math) {
  for (Math& part : math.parts) part = takenCaseOnly(std::move(part));
  if (math.kind != Math::Kind::Cases || !hasTakenCase(math)) return math;
  return math.parts[math.parts[0].stress == Math::Stress::Dim ? 2 : 0];
}

std::string toText(const Math& math) {
  using Kind = Math::Kind;
  switch (math.kind) {
    case Kind::Text:
    case Kind::Blank:
    case Kind::Words: return math.text;
    case Kind::Operator: return ' ' + math.text + ' ';
    case Kind::Fraction:
      return toText(grouped(math.parts[0])) + " / " + toText(grouped(math.parts[1]));
    case Kind::Root: return "√(" + toText(math.parts[0]) + ')';
    case Kind::Abs: return '|' + toText(math.parts[0]) + '|';
    case Kind::Floor: return "floor(" + toText(math.parts[0]) + ')';
    case Kind::Ceiling: return "ceil(" + toText(math.parts[0]) + ')';
    case Kind::Accent: return toText(math.parts[0]);
    case Kind::Matrix: return matrixAsText(math);
    case Kind::Cases: return casesAsText(math);
    case Kind::Scripts: return scriptAsText('_', math.parts[1]) + scriptAsText('^', math.parts[0]);
    case Kind::Row: break;
  }
  std::string text;
  for (const Math& part : math.parts) text += toText(part);
  return text;
}

}  // namespace raystep::app
