// The file holds the site's files as JSON, and a script (entries/one-file.ts) that shows the page its address names.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/media_type.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "pages/bundles.hpp"
#include "pages/embedded.hpp"
#include "pages/plan_site.hpp"

namespace warpquiz::pages {
namespace {

constexpr size_t kMaxOneFileBytes = size_t{256} << 20;  // A browser holds no string of more than 512 MiB.

std::string start_page(const bank::Course& course) {
  const bool one_quiz = course.quizzes.size() == 1 && !course.quizzes[0].pool && course.pages.empty();
  return bank::page_path(one_quiz ? course.quizzes[0].id : "");
}

// The form in which a content security policy names the one inline script that may run.
std::string script_hash_source(std::string_view script) {
  return fmt::format("'sha256-{}'", base64_encode(sha256(script)));
}

}  // namespace

std::string export_html(const evidence::CheckedCourse& course, Diagnostics& diagnostics) {
  const std::unique_ptr<Site> site = plan_site(course, {.purpose = SiteOptions::Purpose::one_file}, diagnostics);
  if (diagnostics.has_errors()) return {};

  nlohmann::json files = nlohmann::json::object();
  size_t size = 0;
  for (const auto& [path, file] : site->files()) {
    std::string bytes = site->make_file(path).value_or("");
    size += bytes.size();
    if (size > kMaxOneFileBytes) {
      diagnostics.error("too-large", {}, "this course is over the limit of 256 MiB for one file",
                        "export a folder of it at a time, or publish it as a site");
      return {};
    }
    nlohmann::json& entry = files[url_encode(path)];
    entry["type"] = file.content ? "page" : media_type(path);
    if (file.content || find_invalid_utf8(bytes) == std::string::npos) {
      entry["text"] = std::move(bytes);
    } else {
      entry["base64"] = base64_encode(bytes);
    }
  }
  const nlohmann::json bundle{{"start", url_encode(start_page(course))}, {"files", std::move(files)}};
  // Only these two can end a <script> element early, or keep it from ending.
  const std::string json =
      replace_all(replace_all(bundle.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "</", "<\\/"),
                  "<!--", "<\\u0021--");

  const std::string script(embedded_script("one-file"));
  Values values;
  values.set("title", course.site.title)
      .set("policy", fmt::format("default-src blob:; script-src blob: 'wasm-unsafe-eval' {}; img-src * blob: data:; "
                                 "object-src 'none'; base-uri 'none'",
                                 script_hash_source(script)))
      .set("bundle", json)
      .set("script", script);
  return site->render("one-file", values);
}

}  // namespace warpquiz::pages
