#include "exchange/foreign_terms.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace warpquiz::exchange {

Html prompt_html(const bank::Variant& variant) {
  return variant.heading.empty() ? variant.body : "<p>" + variant.heading + "</p>\n" + variant.body;
}

std::string question_name(const bank::Question& question) {
  constexpr size_t kMaxNameBytes = 80;
  const std::string text =
      text_of_html(question.first().heading.empty() ? question.first().body : question.first().heading);
  if (text.empty()) return question.id;
  return text.size() <= kMaxNameBytes ? text : std::string(cut_to(text, kMaxNameBytes)) + "…";
}

std::string category_path(const bank::Course& course, const bank::Quiz& quiz) {
  const auto step = [](std::string_view title) { return "/" + replace_all(collapse_spaces(title), "/", "//"); };
  std::string path = step(quiz.title);
  for (std::string_view id = bank::parent_id(quiz.id); !id.empty(); id = bank::parent_id(id)) {
    const bank::Category* category = course.find_category(id);
    path.insert(0, step(category != nullptr ? std::string_view(category->title) : id.substr(id.rfind('/') + 1)));
  }
  return "$course$/top" + path;
}

bool is_true_false(const bank::ChoiceAnswer& choice) {
  return !choice.multiple && choice.options.size() == 2 && choice.options[0].html == "True" &&
         choice.options[1].html == "False";
}

bool keeps_option_order(const bank::Question& question) {
  const auto* choice = std::get_if<bank::ChoiceAnswer>(&question.first().answer);
  return choice != nullptr && (!question.shuffle || std::ranges::any_of(choice->options, &bank::Option::pinned));
}

bool needs_option_order(const bank::Question& question) {
  return keeps_option_order(question) && std::get<bank::ChoiceAnswer>(question.first().answer).options.size() > 2;
}

bank::MatchAnswer as_match(const bank::OrderAnswer& order) {
  bank::MatchAnswer match{order.items};
  for (size_t i = 0; i < order.items.size(); ++i) {
    match.right.push_back({std::to_string(i + 1), std::to_string(i + 1)});
    match.partner.push_back(i);
  }
  return match;
}

std::vector<const bank::Item*> distractors_of(const bank::MatchAnswer& match) {
  std::vector<const bank::Item*> distractors;
  for (size_t i = 0; i < match.right.size(); ++i) {
    if (std::ranges::count(match.partner, i) == 0) distractors.push_back(&match.right[i]);
  }
  return distractors;
}

std::string decimal(double value) {
  char digits[400];  // The longest double has 309 before the point, or 324 after it.
  return {digits, std::to_chars(digits, digits + sizeof digits, value, std::chars_format::fixed).ptr};
}

double rounded(double value) { return parse_number(format_number(value)).value_or(value); }

}  // namespace warpquiz::exchange
