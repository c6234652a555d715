#include "bank/marking.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace warpquiz::bank {
namespace {

constexpr char kPairSeparator = ':';

// Past the end when there is no such item, which the engine calls invalid.
template <class Items>
uint32_t position_of(const Items& items, std::string_view id) {
  return std::ranges::find_if(items, [&](const Item& item) { return item.id == id; }) - items.begin();
}

engine::TextKey text_key(const std::vector<std::string>& accepted, bool case_sensitive) {
  engine::TextKey key;
  for (const std::string& text : accepted) key.accepted.push_back(fold_typed(text, case_sensitive));
  return key;
}

struct KeyCompiler {
  const Question& question;
  const Variant& variant;

  engine::AnswerKey operator()(const ChoiceAnswer& answer) const {
    std::vector<engine::OptionKey> options;
    options.reserve(answer.options.size());
    for (const Option& option : answer.options) options.push_back({option.correct, option.pinned || !question.shuffle});
    if (answer.multiple) return engine::MultipleKey{std::move(options)};
    return engine::SingleKey{std::move(options)};
  }
  engine::AnswerKey operator()(const NumberAnswer& answer) const {
    // 100.1 - 100 is 0.1 but for the noise of binary arithmetic.
    const double shown = parse_number(shown_number(variant)).value_or(answer.value);
    const bool is_noise = std::abs(shown - answer.value) <= 1e-13 * std::abs(answer.value);
    return engine::NumberKey{is_noise ? shown : answer.value, answer.tolerance, answer.unit};
  }
  engine::AnswerKey operator()(const TextAnswer& answer) const {
    return text_key(answer.accepted, answer.case_sensitive);
  }
  engine::AnswerKey operator()(const BlanksAnswer& answer) const {
    engine::BlanksKey key;
    for (const auto& accepted : answer.accepted) key.blanks.push_back(text_key(accepted, answer.case_sensitive));
    return key;
  }
  engine::AnswerKey operator()(const OrderAnswer& answer) const {
    engine::OrderKey key;
    for (const Item& item : answer.items) {
      key.twin.push_back(std::ranges::find(answer.items, item.html, &Item::html) - answer.items.begin());
    }
    return key;
  }
  engine::AnswerKey operator()(const MatchAnswer& answer) const {
    return engine::MatchKey{{answer.partner.begin(), answer.partner.end()}, static_cast<uint32_t>(answer.right.size())};
  }
};

struct ResponseReader {
  const Response& stored;

  template <class Items>
  engine::Response picked(const Items& items) const {
    engine::Response response;
    for (const std::string& id : stored) response.picks.push_back(position_of(items, id));
    return response;
  }
  engine::Response operator()(const ChoiceAnswer& answer) const { return picked(answer.options); }
  engine::Response operator()(const OrderAnswer& answer) const { return picked(answer.items); }
  engine::Response operator()(const NumberAnswer& /*answer*/) const { return {{}, stored}; }
  engine::Response operator()(const TextAnswer& answer) const {
    return {{}, text_key(stored, answer.case_sensitive).accepted};
  }
  engine::Response operator()(const BlanksAnswer& answer) const {
    return {{}, text_key(stored, answer.case_sensitive).accepted};
  }
  engine::Response operator()(const MatchAnswer& answer) const {
    engine::Response response{std::vector<uint32_t>(answer.left.size(), engine::kNoPick), {}};
    for (const std::string& pair : stored) {
      const std::vector<std::string_view> ids = split(pair, kPairSeparator);
      const uint32_t left = ids.size() == 2 ? position_of(answer.left, ids[0]) : engine::kNoPick;
      if (left < answer.left.size()) {
        response.picks[left] = position_of(answer.right, ids[1]);
      } else {
        response.picks.push_back(engine::kNoPick);  // One too many, which the engine calls invalid.
      }
    }
    return response;
  }
};

struct RightResponder {
  const Variant& variant;

  Response operator()(const ChoiceAnswer& answer) const {
    Response response;
    for (const Option& option : answer.options) {
      if (option.correct) response.push_back(option.id);
    }
    return response;
  }
  Response operator()(const NumberAnswer& /*answer*/) const { return {shown_number(variant)}; }
  Response operator()(const TextAnswer& answer) const { return {answer.accepted.empty() ? "" : answer.accepted[0]}; }
  Response operator()(const BlanksAnswer& answer) const {
    Response response;
    for (const auto& accepted : answer.accepted) response.push_back(accepted.empty() ? "" : accepted[0]);
    return response;
  }
  Response operator()(const OrderAnswer& answer) const {
    Response response;
    for (const Item& item : answer.items) response.push_back(item.id);
    return response;
  }
  Response operator()(const MatchAnswer& answer) const {
    Response response;
    for (size_t left = 0; left < answer.left.size(); ++left) {
      response.push_back(answer.left[left].id + kPairSeparator + answer.right[answer.partner[left]].id);
    }
    return response;
  }
};

std::string as_set(std::vector<std::string> members) {
  std::ranges::sort(members);
  return join(members, "\n");
}

// All that is right in the variant, in a form that does not depend on the order in which the author wrote it.
std::string what_is_right(const Variant& variant) {
  if (const auto* number = std::get_if<NumberAnswer>(&variant.answer)) {
    return shown_number(variant) + "\n" + format_number(number->tolerance);
  }
  if (const auto* text = std::get_if<TextAnswer>(&variant.answer)) {
    return as_set(text_key(text->accepted, text->case_sensitive).accepted);
  }
  if (const auto* blanks = std::get_if<BlanksAnswer>(&variant.answer)) {
    std::string all;
    for (const auto& accepted : blanks->accepted)
      all += as_set(text_key(accepted, blanks->case_sensitive).accepted) + '\t';
    return all;
  }
  Response right = right_response(variant);
  return std::holds_alternative<OrderAnswer>(variant.answer) ? join(right, "\n") : as_set(std::move(right));
}

void report_unreachable(const Question& question, const Variant& variant, Diagnostics& diagnostics) {
  const std::string when = variant.parameters.empty() ? "" : " with " + describe_parameters(variant);
  if (std::holds_alternative<NumberAnswer>(variant.answer) &&
      std::isfinite(std::get<NumberAnswer>(variant.answer).value)) {
    diagnostics.error("unreachable-key", question.where,
                      "the answer" + when + " is about " + shown_number(variant) + ", which nobody can type exactly",
                      "add a tolerance, such as 'tolerance: 1%'");
  } else {
    diagnostics.error("unreachable-key", question.where, "the key" + when + " does not earn full marks",
                      "give an answer that a learner can type or pick");
  }
}

}  // namespace

engine::Key compile_key(const Question& question, const Variant& variant) {
  return {std::visit(KeyCompiler{question, variant}, variant.answer), question.points, question.penalty,
          question.partial_credit};
}

engine::Mark grade_response(const Question& question, const Variant& variant, const Response& response) {
  return engine::grade(compile_key(question, variant), std::visit(ResponseReader{response}, variant.answer));
}

engine::Mark grade_typed(const Question& question, const Variant& variant, std::string_view typed) {
  return grade_response(question, variant, {std::string(typed)});
}

Response right_response(const Variant& variant) { return std::visit(RightResponder{variant}, variant.answer); }

std::string shown_number(const Variant& variant) {
  const double value = std::get<NumberAnswer>(variant.answer).value;
  if (value == std::floor(value) && std::abs(value) < 0x1p63) return std::to_string(static_cast<int64_t>(value));
  if (!variant.parameters.empty()) return format_number(value);
  char digits[32];  // As many as the author typed.
  return {digits, std::to_chars(digits, std::end(digits), value, std::chars_format::general).ptr};
}

std::string fold_typed(std::string_view text, bool case_sensitive) {
  const std::string normal = normalize_nfkc(text);
  return case_sensitive ? normal : replace_all(unicode_lower(normal), "ς", "σ");
}

std::string variant_id(const Variant& variant) {
  std::string settings;
  for (const auto& [name, value] : variant.parameters) settings.append(name).append("=").append(value).append("\n");
  return settings.empty() ? settings : short_hash(settings);
}

const Variant* find_variant(const Question& question, std::string_view id) {
  const auto found = std::ranges::find(question.variants, id, variant_id);
  return found == question.variants.end() ? nullptr : &*found;
}

std::string key_fingerprint(const Question& question) {
  std::vector<std::string> keys;
  keys.reserve(question.variants.size());
  for (const Variant& variant : question.variants) keys.push_back(variant_id(variant) + '\n' + what_is_right(variant));
  return short_hash(as_set(std::move(keys)));
}

void confirm_keys(const Quiz& quiz, Diagnostics& diagnostics) {
  for (const Question& question : quiz.questions) {
    for (const Variant& variant : question.variants) {
      const std::optional<engine::Key> key = engine::decode(engine::encode(compile_key(question, variant)));
      const engine::Response right = std::visit(ResponseReader{right_response(variant)}, variant.answer);
      if (key && engine::grade(*key, right).verdict == engine::Verdict::right) continue;
      report_unreachable(question, variant, diagnostics);
      break;
    }
  }
}

}  // namespace warpquiz::bank
