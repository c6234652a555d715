// Problems as data. base/diagnostic_format.hpp turns them into text.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/source.hpp"

namespace warpquiz {

enum class Severity { warning, error };

struct Diagnostic {
  Severity severity = Severity::error;
  std::string code;  // Stable, in kebab-case; docs/commands.md lists them.
  Location where;
  std::string message;  // What is wrong: lower case, no full stop.
  std::string mend;     // What to do about it, if that is not plain.
};

// Collects problems so that one run reports them all. Not thread-safe: give each task its own, then `take` them.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic) { all_.push_back(std::move(diagnostic)); }
  void error(std::string code, Location where, std::string message, std::string mend = {});
  void warning(std::string code, Location where, std::string message, std::string mend = {});
  void take(Diagnostics&& other);

  size_t count(Severity severity) const;
  bool has_errors() const;
  bool empty() const { return all_.empty(); }

  // By file and position. A problem found more than once, as in each variant of a question, is listed once.
  std::vector<Diagnostic> sorted() const;

 private:
  std::vector<Diagnostic> all_;
};

// An error after which the work at hand cannot go on, such as an unreadable file.
class Failure : public std::runtime_error {
 public:
  Failure(std::string code, Location where, const std::string& message, std::string mend = {})
      : std::runtime_error(message),
        diagnostic{Severity::error, std::move(code), std::move(where), message, std::move(mend)} {}

  Diagnostic diagnostic;
};

}  // namespace warpquiz
