// Recursive descent. From loosest to tightest: or, and, not, comparisons, + -, * / %, a sign, ^.
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "expression/program.hpp"

namespace warpquiz::expression {
namespace {

// How many arguments each takes; 0 stands for one or more.
const std::map<std::string, size_t> kFunctions{{"abs", 1}, {"ceil", 1},  {"contains", 2}, {"floor", 1}, {"log2", 1},
                                               {"max", 0}, {"round", 1}, {"min", 0},      {"pow", 2},   {"sqrt", 1}};

// What other languages write, longest first.
const std::pair<std::string_view, std::string_view> kForeign[]{{"&&", "write 'and'"},
                                                               {"||", "write 'or'"},
                                                               {"!", "write 'not'"},
                                                               {"=", "write '==' to compare"},
                                                               {"≤", "write '<='"},
                                                               {"≥", "write '>='"},
                                                               {"≠", "write '!='"},
                                                               {"×", "write '*'"},
                                                               {"−", "write '-'"},
                                                               {"“", "write '\"'"},
                                                               {"‘", "write \"'\""},
                                                               {"*", "write '^' for a power"},
                                                               {"<", "a shift is written 'x * 2^n'"},
                                                               {"/", "write 'floor(a / b)' for whole-number division"}};

bool is_name_part(char c) { return is_alphanumeric(c) || c == '_' || c == '.'; }

class Parser {
 public:
  Parser(std::string_view text, Location where) : text_(text), where_(std::move(where)) {}

  Program parse_all() {
    parse_or();
    if (skip_spaces() < text_.size()) fail_unexpected("an operator");
    return std::move(program_);
  }

 private:
  using Level = size_t (Parser::*)();
  using Symbols = std::initializer_list<std::string_view>;

  size_t parse_or() { return parse_chain({"or"}, &Parser::parse_and); }
  size_t parse_and() { return parse_chain({"and"}, &Parser::parse_not); }
  size_t parse_sum() { return parse_chain({"+", "-"}, &Parser::parse_product); }
  size_t parse_product() { return parse_chain({"*", "/", "%"}, &Parser::parse_sign); }

  size_t parse_chain(Symbols symbols, Level operand) {
    const size_t start = skip_spaces();
    size_t left = (this->*operand)();
    while (const auto symbol = accept(symbols)) left = add_operation(*symbol, {left, (this->*operand)()}, start);
    return left;
  }

  size_t parse_not() {
    const size_t start = skip_spaces();
    return accept({"not"}) ? add_operation("not", {nested(&Parser::parse_not)}, start) : parse_comparison();
  }

  // "a < b < c" means "a < b and b < c".
  size_t parse_comparison() {
    const size_t start = skip_spaces();
    size_t left = parse_sum();
    std::optional<size_t> all;
    while (const auto symbol = accept({"==", "!=", "<=", ">=", "<", ">"})) {
      const size_t right = parse_sum();
      const size_t comparison = add_operation(*symbol, {left, right}, start);
      all = all ? add_operation("and", {*all, comparison}, start) : comparison;
      left = right;
    }
    return all.value_or(left);
  }

  size_t parse_sign() {
    const size_t start = skip_spaces();
    if (accept({"-"})) return add_operation("negate", {nested(&Parser::parse_sign)}, start);
    if (accept({"+"})) return nested(&Parser::parse_sign);
    const size_t base = parse_operand();
    return accept({"^"}) ? add_operation("pow", {base, nested(&Parser::parse_sign)}, start) : base;
  }

  size_t parse_operand() {
    const size_t start = skip_spaces();
    const char first = peek();
    if (is_digit(first) || first == '.') return parse_numeral(start);
    if (first == '"' || first == '\'') return parse_string(start);
    if (is_letter(first) || first == '_') return parse_word(start);
    if (!accept({"("})) fail_unexpected("a value");
    const size_t inner = nested(&Parser::parse_or);
    if (!accept({")"})) fail_unexpected("')'");
    return inner;
  }

  size_t parse_numeral(size_t start) {
    const auto at_exponent_sign = [&] { return is_one_of(text_[at_], "+-") && (text_[at_ - 1] | ' ') == 'e'; };
    while (at_ < text_.size() && (is_name_part(text_[at_]) || at_exponent_sign())) ++at_;
    const auto number = parse_number(since(start));
    if (!number) {
      fail(start, "'" + since(start) + "' is not a number", "write it like 1024, 0.5 or 1e6, without a unit");
    }
    return add_constant(Value::of_number(*number), start);
  }

  size_t parse_string(size_t start) {
    const size_t end = text_.find(text_[start], start + 1);
    if (end == std::string_view::npos) fail(start, "this quote is never closed");
    at_ = end + 1;
    return add_constant(Value::of_text(std::string(text_.substr(start + 1, end - start - 1))), start);
  }

  size_t parse_word(size_t start) {
    while (is_name_part(peek())) ++at_;
    const std::string word = since(start);
    if (word == "and" || word == "or" || word == "not") fail(start, "expected a value, but found '" + word + "'");
    if (const Value truth = Value::read(word); truth.kind == Value::Kind::truth) return add_constant(truth, start);
    if (peek() == '[') return parse_point(word, start);
    if (accept({"("})) return parse_call(word, start);
    return add({Node::Kind::name, word}, start);
  }

  size_t parse_point(const std::string& sweep, size_t start) {
    const size_t open = at_;
    const size_t equals = text_.find('=', open);
    const size_t close = text_.find(']', open);
    if (close == std::string_view::npos) fail(open, "this '[' is never closed");
    at_ = close + 1;
    if (equals > close) fail(open, "a point of a sweep needs its axis", "write " + sweep + "[axis=value]");
    const std::string_view axis = trim(text_.substr(open + 1, equals - open - 1));
    const std::string_view value = text_.substr(equals + 1, close - equals - 1);
    Node node{Node::Kind::name, sweep + "[" + std::string(axis) + "=" + std::string(trim(value)) + "]"};
    try {
      node.point.emplace(value, where_.part(equals + 1, value.size()));
    } catch (const Failure&) {
      node.point.reset();  // A label such as "4k", which can only be meant as it stands.
    }
    return add(std::move(node), start);
  }

  size_t parse_call(const std::string& name, size_t start) {
    const auto function = kFunctions.find(name);
    if (function == kFunctions.end()) {
      std::vector<std::string> known;
      known.reserve(kFunctions.size());
      for (const auto& entry : kFunctions) known.push_back(entry.first);
      at_ = start + name.size();
      fail(start, "there is no function '" + name + "'", "the functions are " + join(known, ", "));
    }
    std::vector<size_t> arguments;
    do arguments.push_back(nested(&Parser::parse_or));
    while (accept({","}));
    if (!accept({")"})) fail_unexpected("',' or ')'");
    if (function->second != 0 && function->second != arguments.size()) {
      fail(start, "'" + name + "' takes " + count_of(function->second, "argument"));
    }
    return add_operation(name, std::move(arguments), start);
  }

  size_t nested(Level level) {
    if (++depth_ > kMaxExpressionDepth) {
      fail(at_, "this expression is nested more than " + std::to_string(kMaxExpressionDepth) + " deep");
    }
    const size_t node = (this->*level)();
    --depth_;
    return node;
  }

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  std::string since(size_t start) const { return std::string(trim(text_.substr(start, at_ - start))); }

  size_t skip_spaces() {
    while (is_space(peek())) ++at_;
    return at_;
  }

  std::optional<std::string_view> accept(Symbols symbols) {
    const std::string_view rest = text_.substr(skip_spaces());
    for (const std::string_view symbol : symbols) {
      if (!rest.starts_with(symbol)) continue;
      if (is_letter(symbol[0]) && rest.size() > symbol.size() && is_name_part(rest[symbol.size()])) continue;
      at_ += symbol.size();
      return symbol;
    }
    return std::nullopt;
  }

  size_t add(Node node, size_t start) {
    node.where = where_.part(start, since(start).size());
    program_.nodes.push_back(std::move(node));
    return program_.nodes.size() - 1;
  }

  size_t add_constant(Value value, size_t start) {
    return add({.kind = Node::Kind::constant, .constant = std::move(value)}, start);
  }

  size_t add_operation(std::string_view name, std::vector<size_t> operands, size_t start) {
    return add({Node::Kind::operation, std::string(name), std::move(operands)}, start);
  }

  [[noreturn]] void fail(size_t start, const std::string& message, std::string_view mend = {}) const {
    throw Failure("expression", where_.part(start, at_ - start), message, std::string(mend));
  }

  [[noreturn]] void fail_unexpected(const std::string& wanted) {
    const size_t start = skip_spaces();
    const std::string_view rest = text_.substr(start);
    if (rest.empty()) fail(start, "expected " + wanted + ", but the expression ends");
    const auto* foreign =
        std::ranges::find_if(kForeign, [&](const auto& pair) { return rest.starts_with(pair.first); });
    const std::string_view found = cut_to(rest.substr(0, rest.find_first_of(" \t\n")), 24);
    at_ += found.size();
    fail(start, "expected " + wanted + ", but found '" + std::string(found) + "'",
         foreign != std::end(kForeign) ? foreign->second : "");
  }

  std::string_view text_;
  Location where_;
  size_t at_ = 0;
  int depth_ = 0;
  Program program_;
};

}  // namespace

Program parse(std::string_view text, const Location& where) {
  if (text.size() > kMaxExpressionBytes) {
    throw Failure("expression", where, "this expression is longer than " + count_of(kMaxExpressionBytes, "byte"));
  }
  return Parser(text, where).parse_all();
}

}  // namespace warpquiz::expression
