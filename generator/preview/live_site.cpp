#include "preview/live_site.hpp"

#include <fmt/format.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "base/diagnostic_format.hpp"
#include "pages/embedded.hpp"
#include "pages/plan_site.hpp"
#include "preview/watcher.hpp"

namespace warpquiz::preview {
namespace {

constexpr std::string_view kPageBeforeFirstBuild =
    "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>warpquiz</title>"
    "<script src=\"/_preview/none.js\" defer></script><p>The site has errors. This page reloads when they are mended.";

}  // namespace

LiveSite::LiveSite(bank::Project project, Load load, Report report)
    : project_(std::move(project)), load_(std::move(load)), report_(std::move(report)) {
  sources_stamp_ = stamp_of_sources(project_);
  rebuild();
}

bool LiveSite::refresh() {
  // Stamped before reading, so that a save during the build brings another.
  const uint64_t sources = stamp_of_sources(project_);
  const uint64_t media = good_ ? stamp_of_media(good_->course) : 0;
  if (sources == sources_stamp_ && media == media_stamp_) return false;
  sources_stamp_ = sources;
  rebuild();
  return true;
}

void LiveSite::rebuild() {
  auto build = std::make_unique<Build>();
  build->script = fmt::format("_preview/{}.js", std::chrono::system_clock::now().time_since_epoch().count());
  try {
    build->course = load_(build->diagnostics);
    build->site = pages::plan_site(build->course,
                                   {.purpose = pages::SiteOptions::Purpose::preview, .extra_scripts = {build->script}},
                                   build->diagnostics);
  } catch (const Failure& failure) {
    build->diagnostics.add(failure.diagnostic);
  }
  report_(build->diagnostics);
  errors_ = build->diagnostics.has_errors() ? format_as_text(build->diagnostics) : "";
  if (errors_.empty()) good_ = std::move(build);
  media_stamp_ = good_ ? stamp_of_media(good_->course) : 0;
}

LiveSite::Answer LiveSite::answer(std::string path) const {
  if (path.starts_with("_preview/") && path.ends_with(".js"))
    return {200, path, std::string(pages::embedded_script("preview"))};
  if (!good_) return {500, "index.html", std::string(kPageBeforeFirstBuild)};
  if (path.empty() || path.ends_with('/')) path += "index.html";
  const pages::Site& site = *good_->site;
  try {
    if (std::optional<std::string> bytes = site.make_file(path)) return {200, path, std::move(*bytes)};
  } catch (const Failure& failure) {
    return {500, "error.txt", failure.what()};
  }
  if (site.files().contains(path + "/index.html")) return {302, "/" + url_encode(path) + "/", ""};
  return {404, "404.html", site.make_file("404.html").value_or("")};
}

std::string LiveSite::state() const {
  const nlohmann::json state{{"script", good_ ? good_->script : "_preview/none.js"}, {"errors", errors_}};
  return state.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace warpquiz::preview
