// A question in the terms that other tools' formats have for it.
#pragma once

#include <string>
#include <vector>

#include "bank/course.hpp"

namespace warpquiz::exchange {

Html prompt_html(const bank::Variant& variant);
std::string question_name(const bank::Question& question);                      // The start of its prompt.
std::string category_path(const bank::Course& course, const bank::Quiz& quiz);  // As Moodle writes it.
bool is_true_false(const bank::ChoiceAnswer& choice);
bool keeps_option_order(const bank::Question& question);
bool needs_option_order(const bank::Question& question);  // Shuffling would do more harm than swap Yes and No.

// For formats without order questions: each item is matched with its place.
bank::MatchAnswer as_match(const bank::OrderAnswer& order);
std::vector<const bank::Item*> distractors_of(const bank::MatchAnswer& match);

// With no exponent, which GIFT readers refuse. `rounded` hides the noise of binary arithmetic.
std::string decimal(double value);
double rounded(double value);

}  // namespace warpquiz::exchange
