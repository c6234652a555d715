// Where a command's one result goes: the value of -o, which is empty for standard output.
#pragma once

#include <string>
#include <string_view>

#include "bank/course.hpp"

namespace warpquiz::cli {

bool is_same_file(const std::string& output, const std::filesystem::path& input);

// Whether writing there would replace one of the project's sources, also one that this run does not read.
bool is_source(const std::string& output, const bank::Course& course);

// Whether the value of -o is a file, new or old, and not standard output, a device, a pipe or a link.
bool names_plain_file(const std::string& output);
// To the file, or to standard output when `file` is empty.
void write_result(const std::string& file, std::string_view bytes);

}  // namespace warpquiz::cli
