#include "draw/formula/latex.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/language/text.h"

namespace raystep::app {
namespace {

using Table = std::map<std::string_view, std::string_view>;

const Table& latexOperators() {
  static const Table table{
      {"ge", "≥"},   {"geq", "≥"},        {"le", "≤"},    {"leq", "≤"},        {"ne", "≠"},
      {"neq", "≠"},  {"cdot", "·"},       {"times", "×"}, {"div", "÷"},        {"approx", "≈"},
      {"pm", "±"},   {"mp", "∓"},         {"to", "→"},    {"rightarrow", "→"}, {"leftarrow", "←"},
      {"gets", "←"}, {"Rightarrow", "⇒"}, {"lt", "<"},    {"gt", ">"}};
  return table;
}

const Table& latexSigns() {
  static const Table table{
      {"infty", "∞"},       {"pi", "π"},     {"theta", "θ"},  {"alpha", "α"},  {"beta", "β"},
      {"delta", "δ"},       {"Delta", "Δ"},  {"circ", "°"},   {"ldots", "…"},  {"dots", "…"},
      {"sin", "sin "},      {"cos", "cos "}, {"tan", "tan "}, {"min", "min"},  {"max", "max"},
      {"lvert", "|"},       {"rvert", "|"},  {"quad", " "},   {"qquad", "  "}, {",", " "},
      {";", " "},           {" ", " "},      {"!", ""},       {"{", "{"},      {"}", "}"},
      {"%", "%"},           {"$", "$"},      {"_", "_"},      {"&", "&"},      {"|", "||"},
      {"displaystyle", ""}, {"left", ""},    {"right", ""}};
  return table;
}

class LatexReader {
 public:
  LatexReader(std::string_view source, const Names& names, std::vector<std::string>& unknown)
      : rest_(source), names_(names), unknown_(unknown) {}

  Math all() { return rowUntil({}); }

 private:
  /// Layout measures each level anew, so deep nesting would take very long.
  static constexpr int deepest = 8;

  bool take(std::string_view text) {
    while (!rest_.empty() && isBlank(rest_[0])) rest_.remove_prefix(1);
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  std::string takeSome(std::size_t count) {
    return std::string(std::exchange(rest_, rest_.substr(count)).substr(0, count));
  }

  std::string takeCharacter() {
    std::size_t length = 1;
    while (length < rest_.size() && (rest_[length] & 0xC0) == 0x80) ++length;
    return takeSome(length);
  }

  Math rowUntil(std::initializer_list<std::string_view> ends) {
    Math row;
    if (++depth_ > deepest)
      row.parts.push_back(Math::plain(unknown_.emplace_back(takeSome(rest_.size()))));
    const auto isEnd = [this](std::string_view end) { return rest_.starts_with(end); };
    while (take("") && !rest_.empty() && std::none_of(ends.begin(), ends.end(), isEnd)) {
      Math next = rest_[0] == '^' || rest_[0] == '_' ? scripts() : atom();
      // A minus with nothing before it is a sign.
      if (next.kind == Math::Kind::Operator && (next.text == "−" || next.text == "+") &&
          (row.parts.empty() || row.parts.back().kind == Math::Kind::Operator ||
           row.parts.back().text == "("))
        next.kind = Math::Kind::Text;
      row.parts.push_back(std::move(next));
    }
    --depth_;
    return row;
  }

  Math enclosedBy(std::string_view end) {
    Math inside = rowUntil({end});
    take(end);
    return inside;
  }

  Math argument() {
    if (take("{")) return enclosedBy("}");
    if (rest_.empty() || ++depth_ > deepest) return {};
    Math one = rest_[0] == '\\' ? atom() : Math::plain(takeCharacter());
    --depth_;
    return one;
  }

  Math scripts() {
    Math both{Math::Kind::Scripts, {}, {{}, {}}};
    const bool raisedFirst = rest_[0] == '^';
    if (take("^\\circ") || take("^{\\circ}")) return Math::plain("°");
    rest_.remove_prefix(1);
    both.parts[raisedFirst ? 0 : 1] = argument();
    if (take(raisedFirst ? "_" : "^")) both.parts[raisedFirst ? 1 : 0] = argument();
    return both;
  }

  Math cases() {
    Math all{Math::Kind::Cases};
    do {
      all.parts.push_back(rowUntil({"&", "\\\\", "\\end"}));
      all.parts.push_back(take("&") ? rowUntil({"\\\\", "\\end"}) : Math{});
    } while (take("\\\\") && take("") && !rest_.starts_with("\\end"));
    take("\\end{cases}");
    return all;
  }

  Math command() {
    const std::string name = leadingLetters(rest_).empty()
                                 ? takeSome(rest_.empty() || (rest_[0] & 0x80) != 0 ? 0 : 1)
                                 : takeSome(leadingLetters(rest_).size());
    if (name == "frac" || name == "dfrac" || name == "tfrac")
      return {Math::Kind::Fraction, {}, {argument(), argument()}};
    if (name == "sqrt" && !rest_.starts_with('[')) return {Math::Kind::Root, {}, {argument()}};
    if (name == "lfloor") return {Math::Kind::Floor, {}, {enclosedBy("\\rfloor")}};
    if (name == "left" && take("|")) return {Math::Kind::Abs, {}, {enclosedBy("\\right|")}};
    if (name == "left" || name == "right") take(".");
    if (name == "begin" && take("{cases}")) return cases();
    if (name == "mathrm" || name == "mathit" || name == "mathtt" || name == "texttt" ||
        name == "operatorname")
      return argument();
    if (name == "mathbf") return argument().stressed();
    if (name == "text" && take("{")) {
      Math words = Math::words(takeSome(std::min(rest_.find('}'), rest_.size())));
      take("}");
      return words;
    }
    if (latexOperators().contains(name)) return Math::op(std::string(latexOperators().at(name)));
    if (latexSigns().contains(name)) return Math::plain(std::string(latexSigns().at(name)));
    unknown_.push_back('\\' + name);
    const std::size_t close = rest_.starts_with('{') ? rest_.find('}') : std::string_view::npos;
    return Math::plain('\\' + name + takeSome(close == std::string_view::npos ? 0 : close + 1));
  }

  Math atom() {
    if (const std::string_view name = nameInBraces(rest_); !name.empty() && names_.value(name)) {
      Math value = Math::plain(*names_.value(name));
      value.symbol = names_.symbol(name);
      rest_.remove_prefix(name.size() + 2);
      return value;
    }
    if (take("{")) return enclosedBy("}");
    if (take("\\")) return command();
    if (const std::string word = takeSome(leadingLetters(rest_).size()); !word.empty())
      return names_.symbol(word) ? Math::name(*names_.symbol(word)) : Math::plain(word);
    const std::string sign = takeCharacter();
    if (sign == "-") return Math::op("−");
    if (sign == ",") return Math::plain(rest_.starts_with(' ') ? ", " : ",");
    return sign.find_first_of("+=<>*") == 0 ? Math::op(sign) : Math::plain(sign);
  }

  std::string_view rest_;
  const Names& names_;
  std::vector<std::string>& unknown_;
  int depth_ = 0;
};

}  // namespace

std::string_view leadingLetters(std::string_view text) {
  const auto* end = std::find_if_not(text.data(), text.data() + text.size(), [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  });
  return text.substr(0, static_cast<std::size_t>(end - text.data()));
}

std::string_view nameInBraces(std::string_view text) {
  const std::string_view name = text.starts_with('{') ? leadingLetters(text.substr(1)) : "";
  return !name.empty() && text.substr(1 + name.size()).starts_with('}') ? name : "";
}

Math readLatex(std::string_view source, const Names& names, std::vector<std::string>& unknown) {
  return LatexReader(source, names, unknown).all();
}

}  // namespace raystep::app
