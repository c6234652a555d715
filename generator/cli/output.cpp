#include "cli/output.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "bank/links.hpp"
#include "base/files.hpp"

namespace warpquiz::cli {

bool is_same_file(const std::string& output, const fs::path& input) {
  std::error_code missing;
  return fs::equivalent(output, input, missing);
}

bool is_source(const std::string& output, const bank::Course& course) {
  std::error_code missing;
  const fs::path file = fs::canonical(output, missing);
  if (missing) return false;
  const bank::Project& project = course.project;
  // A theme's static/ is where an export is put to be published with the site.
  const bool is_of_theme =
      is_inside(file, project.themes()) && !is_inside(file, project.themes() / course.site.theme / "static");
  const auto is_page = [&](const bank::Page& page) {
    return !page.file.empty() && is_same_file(output, project.root / page.file);
  };
  return is_of_theme || is_inside(file, project.probes()) || is_inside(file, project.snapshots()) ||
         (bank::is_markdown(file) && is_inside(file, project.content)) ||
         is_same_file(output, project.root / "warpquiz.yaml") || std::ranges::any_of(course.quizzes, is_page) ||
         std::ranges::any_of(course.pages, is_page) || std::ranges::any_of(course.categories, is_page) ||
         std::ranges::any_of(course.media, [&](const auto& media) { return is_same_file(output, media.second); });
}

bool names_plain_file(const std::string& output) {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(output, missing);
  return !output.empty() && (!fs::exists(status) || fs::is_regular_file(status));
}

void write_result(const std::string& file, std::string_view bytes) {
  if (names_plain_file(file)) return write_file(file, bytes);  // Its rename would replace anything else.
  std::FILE* stream = file.empty() ? stdout : std::fopen(file.c_str(), "wb");
  if (stream == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size() ||
      (file.empty() ? std::fflush(stream) : std::fclose(stream)) != 0) {
    throw Failure("cannot-write", file.empty() ? Location() : Location::of_file(file),
                  std::string("cannot write the result: ") + std::strerror(errno));
  }
}

}  // namespace warpquiz::cli
