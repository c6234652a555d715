#include "bank/option_order.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace warpquiz::bank {
namespace {

constexpr size_t kLongestPhrase = 80;  // Longer options are sentences that stand alone.

bool is_truth_value(std::string_view text) {
  static const std::set<std::string> kWords{"true", "false",     "yes",   "no", "wahr", "falsch", "richtig", "ja",
                                            "nein", "verdadero", "falso", "sí", "vrai", "faux",   "참",      "거짓",
                                            "正确", "错误",      "对",    "错", "是",   "否"};
  return text.size() < 16 && kWords.contains(slug(text));
}

// "B", "B.", "b) …" or "(B) …" as the second option.
bool carries_own_letter(std::string_view text, size_t index) {
  if (text.starts_with('(')) text.remove_prefix(1);
  if (text.empty() || !is_letter(text[0]) || static_cast<size_t>((text[0] | ' ') - 'a') != index) return false;
  return text.size() == 1 || (is_one_of(text[1], ".):") && (text.size() == 2 || text[2] == ' '));
}

bool names_other_options(std::string_view text, size_t count) {
  static const std::set<std::string_view> kNouns{"option", "options", "answer", "answers", "choice", "choices"};
  static const std::set<std::string_view> kJoiners{"both", "neither", "either", "and", "or", "nor"};
  static const std::set<std::string_view> kFillers{"only",  "are", "is",  "correct", "right", "true", "wrong", "false",
                                                   "above", "of",  "the", "all",     "none",  "not",  "but"};
  if (text.size() > kLongestPhrase) return false;
  const std::string lower = ascii_lower(text);
  size_t letters = 0;
  size_t digits = 0;
  bool has_noun = false;
  bool has_joiner = contains(text, "&") || contains(text, ",");
  for (size_t start = 0, end = 0; start < lower.size(); start = end + 1) {
    end = find_byte(lower, start, is_any_of<' ', ',', '.', '&', '(', ')'>);
    const std::string_view word = std::string_view(lower).substr(start, end - start);
    if (word.size() == 1 && static_cast<size_t>(word[0] - 'a') < count) {
      ++letters;
    } else if (word.size() == 1 && static_cast<size_t>(word[0] - '1') < std::min<size_t>(count, 9)) {
      ++digits;
    } else if (kNouns.contains(word)) {
      has_noun = true;
    } else if (kJoiners.contains(word)) {
      has_joiner = true;
    } else if (!word.empty() && !kFillers.contains(word)) {
      break;
    }
  }
  return (has_noun && letters + digits > 0) || (has_joiner && letters >= 2) ||
         (lower.starts_with("both") && digits >= 2);
}

}  // namespace

bool speaks_of_the_others(std::string_view text) {
  const std::string start = ascii_lower(text.substr(0, kLongestPhrase));
  const std::string_view first = std::string_view(start).substr(0, start.find(' '));
  if (first == "all" || first == "none" || first == "both" || first == "neither" || first == "any" ||
      first == "either") {
    return contains(start, " above") || contains(start, " of these") || contains(start, " of the other") ||
           start.ends_with(" of them");
  }
  static const std::set<std::string> kTranslations{"ninguna-de-las-anteriores",
                                                   "todas-las-anteriores",
                                                   "keine-der-genannten",
                                                   "alle-genannten",
                                                   "以上都不是",
                                                   "以上都是",
                                                   "以上都对",
                                                   "以上都不对",
                                                   "위-모두",
                                                   "정답-없음"};
  const bool may_be_one = first == "ninguna" || first == "todas" || first == "keine" || first == "alle" ||
                          (!start.empty() && static_cast<unsigned char>(start[0]) >= 0x80);
  return may_be_one && kTranslations.contains(slug(cut_to(text, kLongestPhrase)));
}

bool must_keep_order(const std::vector<std::string>& texts) {
  size_t lettered = 0;
  while (lettered < texts.size() && carries_own_letter(texts[lettered], lettered)) ++lettered;
  return lettered == texts.size() || (texts.size() == 2 && std::ranges::all_of(texts, is_truth_value)) ||
         std::ranges::any_of(texts, [&](const std::string& text) { return names_other_options(text, texts.size()); });
}

}  // namespace warpquiz::bank
