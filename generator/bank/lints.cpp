#include "bank/lints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace warpquiz::bank {
namespace {

// With four options, chance alone passes this in about one quiz of 250 at eight questions, and ever more rarely.
constexpr size_t kFewestForLengthBias = 8;
constexpr double kLengthBiasShare = 0.75;

void lint_options(const Question& question, const ChoiceAnswer& choice, Diagnostics& diagnostics) {
  const std::vector<Option>& options = choice.options;
  if (options.size() == 1) diagnostics.warning("one-option", question.where, "this question has only one option");
  for (auto option = options.begin(); option != options.end(); ++option) {
    const auto same = std::ranges::find(options.begin(), option, option->html, &Item::html);
    if (option->html.empty()) {
      diagnostics.warning("empty-option", option->where, "this option is empty");
    } else if (same != option) {
      diagnostics.warning("equal-options", option->where,
                          fmt::format("this option is the same as the one on line {}{}", same->where.line(),
                                      question.variants.size() > 1 ? " for some values of the parameters" : ""));
    }
  }
}

bool key_is_longest(const ChoiceAnswer& choice) {
  size_t key = 0;
  size_t longest_other = 0;
  for (const Option& option : choice.options) {
    size_t& longest = option.correct ? key : longest_other;
    const bool is_plain = find_byte(option.html, 0, is_any_of<'<', '&'>) == option.html.size();
    longest = std::max(longest, count_characters(is_plain ? option.html : text_of_html(option.html)));
  }
  return key > longest_other;
}

// "12. What…", "12) What…" or "Question 12: What…".
std::string_view without_numbering(std::string_view heading) {
  const std::string_view number = ascii_lower(heading.substr(0, 9)) == "question " ? heading.substr(9) : heading;
  const size_t digits = std::ranges::find_if_not(number, is_digit) - number.begin();
  const std::string_view mark = number.substr(digits, 2);
  return digits > 0 && (mark.empty() || mark == ". " || mark == ") " || mark == ": ")
             ? number.substr(digits + mark.size())
             : heading;
}

Likeness hash_loosely(std::string_view html) {
  std::string folded = unicode_lower(html);
  char* end = folded.data();
  for (const char c : folded) {  // Without a branch, which would be mispredicted at every word.
    *end = c;
    end += static_cast<unsigned char>(c) > ' ' ? 1 : 0;
  }
  return hash64({folded.data(), end});
}

}  // namespace

void lint_quiz(const Quiz& quiz, Diagnostics& diagnostics) {
  size_t comparable = 0;
  size_t longest = 0;
  for (const Question& question : quiz.questions) {
    const auto* choice = std::get_if<ChoiceAnswer>(&question.first().answer);
    if (choice == nullptr) continue;
    for (const Variant& variant : question.variants)
      lint_options(question, std::get<ChoiceAnswer>(variant.answer), diagnostics);
    if (choice->multiple || choice->options.size() < 3) continue;
    ++comparable;
    longest += key_is_longest(*choice) ? 1 : 0;
  }
  if (comparable >= kFewestForLengthBias &&
      static_cast<double>(longest) >= kLengthBiasShare * static_cast<double>(comparable)) {
    diagnostics.warning("longest-is-key", quiz.where,
                        fmt::format("the longest option is the right one in {} of {} questions", longest, comparable),
                        "shorten the keys or fill out the wrong options, so that length gives nothing away");
  }
}

// A sum, so that order does not count.
Likeness likeness_of(const Question& question) {
  const Variant& variant = question.first();
  Likeness sum = 3 * hash_loosely(std::string(without_numbering(variant.heading)) + variant.body);
  const auto add = [&](const auto& items) {
    for (const Item& item : items) sum += hash_loosely(item.html);
  };
  if (const auto* choice = std::get_if<ChoiceAnswer>(&variant.answer)) add(choice->options);
  if (const auto* order = std::get_if<OrderAnswer>(&variant.answer)) add(order->items);
  if (const auto* match = std::get_if<MatchAnswer>(&variant.answer)) add(match->left);
  return sum;
}

void RepeatFinder::add(Likeness likeness, const Location& where, Diagnostics& diagnostics) {
  const auto [first, is_new] = first_seen_.emplace(likeness, where);
  if (is_new) return;
  diagnostics.warning("repeated-question", where,
                      fmt::format("this question repeats the one at {}:{}", first->second.file(), first->second.line()),
                      "remove one; an exam can borrow questions with 'from'");
}

}  // namespace warpquiz::bank
