// Holds each question's key against the snapshots of its probe.
#pragma once

#include "bank/course.hpp"
#include "tool/records.hpp"

namespace warpquiz::evidence {

tool::Folders folders_of(const bank::Project& project);

// The probe's page in the site.
std::string page_of(std::string_view probe);

struct CheckedCourse : bank::Course {
  std::vector<tool::Record> records;  // What it was checked against.
};

// Fills in each question's findings and puts the measured values in its text. Reads the project's probes and
// snapshots, and runs nothing.
CheckedCourse check_course(bank::Course course, Diagnostics& diagnostics);

}  // namespace warpquiz::evidence
