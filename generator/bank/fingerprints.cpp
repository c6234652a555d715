#include "bank/fingerprints.hpp"

#include <algorithm>

#include "bank/marking.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace warpquiz::bank {
namespace {

std::string as_set(std::vector<std::string> members) {
  std::ranges::sort(members);
  return join(members, "\n");
}

std::string as_folded_set(std::vector<std::string> accepted, bool case_sensitive) {
  for (std::string& text : accepted) text = fold_typed(text, case_sensitive);
  return as_set(std::move(accepted));
}

// All that is right in the variant, in a form that does not depend on the order in which the author wrote it.
std::string what_is_right(const Variant& variant) {
  if (const auto* number = std::get_if<NumberAnswer>(&variant.answer)) {
    return shown_number(variant) + "\n" + format_number(number->tolerance);
  }
  if (const auto* text = std::get_if<TextAnswer>(&variant.answer)) {
    return as_folded_set(text->accepted, text->case_sensitive);
  }
  if (const auto* blanks = std::get_if<BlanksAnswer>(&variant.answer)) {
    std::string all;
    for (const auto& accepted : blanks->accepted) all += as_folded_set(accepted, blanks->case_sensitive) + '\t';
    return all;
  }
  Response right = right_response(variant);
  return std::holds_alternative<OrderAnswer>(variant.answer) ? join(right, "\n") : as_set(std::move(right));
}

}  // namespace

std::string variant_id(const Variant& variant) {
  std::string settings;
  for (const auto& [name, value] : variant.parameters) settings.append(name).append("=").append(value).append("\n");
  return settings.empty() ? settings : short_hash(settings);
}

const Variant* find_variant(const Question& question, std::string_view id) {
  const auto found = std::ranges::find(question.variants, id, variant_id);
  return found == question.variants.end() ? nullptr : &*found;
}

std::string fingerprint_of_key(const Question& question) {
  std::vector<std::string> keys;
  keys.reserve(question.variants.size());
  for (const Variant& variant : question.variants) keys.push_back(variant_id(variant) + '\n' + what_is_right(variant));
  return short_hash(as_set(std::move(keys)));
}

}  // namespace warpquiz::bank
