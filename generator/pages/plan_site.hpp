// From a checked course to the plan of its site.
#pragma once

#include <memory>

#include "pages/site.hpp"

namespace warpquiz::pages {

// Makes every check of the site and renders nothing. A site with errors must not be made.
std::unique_ptr<Site> plan_site(const evidence::CheckedCourse& course, const SiteOptions& options,
                                Diagnostics& diagnostics);

}  // namespace warpquiz::pages
