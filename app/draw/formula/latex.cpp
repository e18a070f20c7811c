#include "draw/formula/latex.h"

#include <utf8.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/language/text.h"

namespace raystep::app {
namespace {

using Table = std::map<std::string_view, std::string_view>;

const Table& latexOperators() {
  static const Table table{{"ge", "≥"},
                           {"geq", "≥"},
                           {"le", "≤"},
                           {"leq", "≤"},
                           {"ne", "≠"},
                           {"neq", "≠"},
                           {"cdot", "·"},
                           {"times", "×"},
                           {"div", "÷"},
                           {"approx", "≈"},
                           {"pm", "±"},
                           {"mp", "∓"},
                           {"to", "→"},
                           {"rightarrow", "→"},
                           {"leftarrow", "←"},
                           {"gets", "←"},
                           {"Rightarrow", "⇒"},
                           {"lt", "<"},
                           {"in", "∈"},
                           {"notin", "∉"},
                           {"equiv", "≡"},
                           {"sim", "∼"},
                           {"land", "∧"},
                           {"lor", "∨"},
                           {"wedge", "∧"},
                           {"vee", "∨"},
                           {"implies", "⇒"},
                           {"iff", "⇔"},
                           {"Leftrightarrow", "⇔"},
                           {"propto", "∝"},
                           {"parallel", "∥"},
                           {"geqslant", "≥"},
                           {"leqslant", "≤"},
                           {"ast", "*"},
                           {"bmod", "mod"},
                           {"mod", "mod"},
                           {"gt", ">"}};
  return table;
}

const Table& latexSigns() {
  static const Table table{
      {"infty", "∞"}, {"circ", "°"},    {"ldots", "…"},       {"dots", "…"},     {"cdots", "…"},
      {"sum", "Σ"},   {"partial", "∂"}, {"angle", "∠"},       {"lvert", "|"},    {"rvert", "|"},
      {"lVert", "‖"}, {"rVert", "‖"},   {"quad", " "},        {"qquad", "  "},   {",", " "},
      {";", " "},     {":", " "},       {" ", " "},           {"!", ""},         {"{", "{"},
      {"}", "}"},     {"%", "%"},       {"$", "$"},           {"_", "_"},        {"&", "&"},
      {"#", "#"},     {"|", "||"},      {"displaystyle", ""}, {"left", ""},      {"right", ""},
      {"big", ""},    {"Big", ""},      {"varepsilon", "ε"},  {"vartheta", "θ"}, {"varphi", "φ"},
      {"varrho", "ρ"}};
  return table;
}

/// The place of a word among those of a list, which has a blank round each.
std::optional<std::size_t> placeAmong(std::string_view list, const std::string& word) {
  const std::size_t at = list.find(' ' + word + ' ');
  if (at == std::string_view::npos) return std::nullopt;
  return std::count(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(at), ' ');
}

std::optional<std::string> greekLetter(std::string name) {
  // In Unicode's order, from U+03B1 for the small ones and U+0391 for the capitals.
  constexpr std::string_view alphabet =
      " alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
      "varsigma sigma tau upsilon phi chi psi omega ";
  const bool capital = !name.empty() && name[0] >= 'A' && name[0] <= 'Z' && name[0] != 'V';
  if (capital) name[0] = static_cast<char>(name[0] - 'A' + 'a');
  const std::optional<std::size_t> place = placeAmong(alphabet, name);
  if (!place) return std::nullopt;
  return utf8::utf32to8(std::u32string(1, static_cast<char32_t>((capital ? U'Α' : U'α') + *place)));
}

constexpr std::string_view namedFunctions =
    " sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth exp log ln lg min max lim "
    "det dim gcd deg arg sup inf ";

/// Each word with the blank after it, so that a line can break between them.
Math proseOf(std::string_view text) {
  Math row;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find(' '), text.size() - 1) + 1;
    row.parts.push_back(Math::words(std::string(text.substr(0, length))));
    text.remove_prefix(length);
  }
  return row;
}

class LatexReader {
 public:
  LatexReader(std::string_view source, const VariableLookup& names,
              std::vector<std::string>& unknown)
      : rest_(source), names_(names), unknown_(unknown) {}

  std::vector<Math> lines() {
    std::vector<Math> all;
    do all.push_back(rowUntil({"\\\\"}));
    while (take("\\\\"));
    return all;
  }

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
    while (true) {
      const bool afterBlank = !rest_.empty() && isBlank(rest_[0]);
      if (!take("") || rest_.empty() || anyWhere(ends, isEnd)) break;
      Math next =
          rest_[0] == '^' || rest_[0] == '_' ? scripts() : atom(afterBlank || row.parts.empty());
      const Math* last = row.parts.empty() ? nullptr : &row.parts.back();
      const bool afterWord = last != nullptr && last->kind == Math::Kind::Words;
      // A minus with nothing before it is a sign, and so is one that hugs a number after a word.
      if (next.kind == Math::Kind::Operator && (next.text == "−" || next.text == "+") &&
          (last == nullptr || last->kind == Math::Kind::Operator || last->text == "(" ||
           (afterWord && !rest_.empty() && !isBlank(rest_[0]))))
        next.kind = Math::Kind::Text;
      // LaTeX drops blanks, but those round a word are meant.
      if (afterBlank && last != nullptr && (afterWord || next.kind == Math::Kind::Words) &&
          last->kind != Math::Kind::Operator && next.kind != Math::Kind::Operator &&
          !last->text.ends_with(' '))
        row.parts.push_back(Math::words(" "));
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
    Math one = rest_[0] == '\\' ? atom(false) : Math::plain(takeCharacter());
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

  /// The rows of an environment, each a row of its entries. Empty rows only made room.
  std::vector<Math> rowsOfEnvironment() {
    std::vector<Math> rows;
    do {
      Math entries;
      do entries.parts.push_back(rowUntil({"&", "\\\\", "\\end"}));
      while (take("&"));
      if (entries.parts.size() > 1 || !entries.parts[0].parts.empty())
        rows.push_back(std::move(entries));
    } while (take("\\\\"));
    if (take("\\end")) argument();
    return rows;
  }

  Math cases() {
    Math all{Math::Kind::Cases};
    for (Math& row : rowsOfEnvironment()) {
      all.parts.push_back(std::move(row.parts[0]));
      row.parts.erase(row.parts.begin());
      all.parts.push_back(std::move(row));
    }
    return all;
  }

  /// A command that takes arguments, if it is one.
  std::optional<Math> construct(const std::string& name) {
    using Kind = Math::Kind;
    if (placeAmong(" frac dfrac tfrac ", name))
      return Math{Kind::Fraction, {}, {argument(), argument()}};
    if (name == "sqrt" && !rest_.starts_with('[')) return Math{Kind::Root, {}, {argument()}};
    if (name == "lfloor") return Math{Kind::Floor, {}, {enclosedBy("\\rfloor")}};
    if (name == "lceil") return Math{Kind::Ceiling, {}, {enclosedBy("\\rceil")}};
    if (name == "left" && take("|")) return Math{Kind::Abs, {}, {enclosedBy("\\right|")}};
    if (name == "begin" && take("{cases}")) return cases();
    if (name == "begin" && (take("{pmatrix}") || take("{bmatrix}")))
      return Math{Kind::Matrix, {}, rowsOfEnvironment()};
    if (const auto accent = placeAmong(" vec overrightarrow hat widehat bar overline ", name))
      return Math{Kind::Accent, std::array{"→", "^", "-"}.at(*accent / 2), {argument()}};
    if (placeAmong(" mathrm mathit mathtt mathbb texttt operatorname ", name)) return argument();
    if (name == "mathbf" || name == "boldsymbol") return argument().stressed();
    if (!placeAmong(" text textrm textit textbf mbox ", name) || !take("{")) return std::nullopt;
    Math prose = proseOf(takeSome(std::min(rest_.find('}'), rest_.size())));
    take("}");
    return prose;
  }

  Math command() {
    const std::string name = leadingLetters(rest_).empty()
                                 ? takeSome(rest_.empty() || (rest_[0] & 0x80) != 0 ? 0 : 1)
                                 : takeSome(leadingLetters(rest_).size());
    if (std::optional<Math> built = construct(name)) return std::move(*built);
    if (name == "left" || name == "right") take(".");
    if (name == "\\") return Math::plain(" ");  // Inside braces a line cannot end.
    if (const auto letter = greekLetter(name)) return Math::plain(*letter);
    if (placeAmong(namedFunctions, name))
      return Math::plain(
          rest_.find_first_of("(^_") == 0 || rest_.starts_with("\\left") ? name : name + ' ');
    if (latexOperators().contains(name)) return Math::op(std::string(latexOperators().at(name)));
    if (latexSigns().contains(name)) return Math::plain(std::string(latexSigns().at(name)));
    unknown_.push_back('\\' + name);
    const std::size_t close = rest_.starts_with('{') ? rest_.find('}') : std::string_view::npos;
    return Math::plain('\\' + name + takeSome(close == std::string_view::npos ? 0 : close + 1));
  }

  /// Letters of any alphabet. Standing free, and being no variable, they are a word of a sentence.
  std::optional<Math> word(bool afterBlank) {
    std::size_t length = 0;
    // Latin letters past ASCII start with these bytes in UTF-8, as do × and ÷, which are none.
    const auto isAccented = [](std::string_view text) {
      const auto lead = static_cast<unsigned char>(text[0]);
      return text.size() > 1 && lead >= 0xC3 && lead <= 0xC5 && !text.starts_with("×") &&
             !text.starts_with("÷");
    };
    while (length < rest_.size()) {
      const std::string_view tail = rest_.substr(length);
      const std::size_t more = isAccented(tail) ? 2 : leadingLetters(tail).size();
      if (more == 0) break;
      length += more;
    }
    if (length == 0) return std::nullopt;
    const std::string text = takeSome(length);
    if (const std::optional<Symbol> symbol = names_.symbol(text)) return Math::name(*symbol);
    const bool standsFree =
        afterBlank && length > 1 && (rest_.empty() || isBlank(rest_[0]) || rest_[0] == ':');
    const bool camelCase = text.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1) != std::string::npos;
    return standsFree && !camelCase ? Math::words(text) : Math::plain(text);
  }

  Math atom(bool afterBlank) {
    if (const std::string_view name = nameInBraces(rest_); !name.empty() && names_.value(name)) {
      Math value = Math::plain(*names_.value(name));
      value.symbol = names_.symbol(name);
      rest_.remove_prefix(name.size() + 2);
      return value;
    }
    if (take("{")) return enclosedBy("}");
    if (take("\\")) return command();
    if (std::optional<Math> letters = word(afterBlank)) return std::move(*letters);
    const std::string sign = takeCharacter();
    if (sign == "-") return Math::op("−");
    if (sign == ",") return Math::plain(rest_.starts_with(' ') ? ", " : ",");
    return sign.find_first_of("+=<>*") == 0 ? Math::op(sign) : Math::plain(sign);
  }

  std::string_view rest_;
  const VariableLookup& names_;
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

std::vector<Math> readLatex(std::string_view source, const VariableLookup& names,
                            std::vector<std::string>& unknown) {
  return LatexReader(source, names, unknown).lines();
}

}  // namespace raystep::app
