// What a stored answer says about the variant and the key that it was given under. Neither hash may ever change.
#pragma once

#include <string>
#include <string_view>

#include "bank/question.hpp"

namespace warpquiz::bank {

// A hash of the parameters; empty when there are none.
std::string variant_id(const Variant& variant);
const Variant* find_variant(const Question& question, std::string_view id);

// Changes when what is right changes; not with the order of options, wrong options, prose or points.
std::string fingerprint_of_key(const Question& question);

}  // namespace warpquiz::bank
