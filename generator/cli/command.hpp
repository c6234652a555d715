// What the commands share. Each is one file that defines one Command.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

#include "base/diagnostic.hpp"

namespace warpquiz::cli {

inline constexpr int kDone = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kWrongUsage = 2;

// Does the work once the arguments are parsed, and returns the exit status. May throw Failure.
using Action = std::function<int()>;

// Defining one adds it to the program.
struct Command {
  Command(int position, const char* name, const char* summary, Action (*define)(CLI::App&));

  int position;  // In --help.
  const char* name;
  const char* summary;
  Action (*define)(CLI::App&);  // Declares the arguments.

  static std::vector<const Command*>& all();
};

void add_path_argument(CLI::App& command, std::string& path);

// kBadInput for errors, and with `strict` for warnings too.
int exit_status(const Diagnostics& diagnostics, bool strict);
// Prints the diagnostics to standard error and returns exit_status.
int report(const Diagnostics& diagnostics, bool strict = false);

}  // namespace warpquiz::cli
