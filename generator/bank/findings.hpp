// What the snapshots say about a question. evidence/ fills it in. Every string is plain text.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warpquiz::bank {

// A measure that the key, or else the explanation, rests on.
struct DecidingMeasure {
  std::string name;   // "pinned[bytes=4096]"
  std::string value;  // Rounded for reading: "45.8 ms", "cudaSuccess".
};

// One current snapshot, as it bears on one variant.
struct MachineFindings {
  std::string machine;  // The GPU's name, or the processor's when no GPU took part.
  bool gpu = false;
  std::string date;  // "2026-12-25"
  std::vector<DecidingMeasure> measures;
};

// One expression held against every current snapshot, in every variant.
struct Verdict {
  enum class Kind { right_option, wrong_option, measured, claim };
  enum class Outcome { unchecked, agrees, within_noise, contradicted };  // The worst that was seen.

  Kind kind = Kind::claim;
  Outcome outcome = Outcome::unchecked;
  std::string expression;
  std::string option;  // The option's text, for the first two kinds.
};

// To be shown only after the learner has answered.
struct Findings {
  // The key itself was checked against a current snapshot. Nothing else earns the mark.
  bool verified = false;
  // The probe's page, from the site's root and not URL-encoded: "evidence/coalescing/index.html".
  std::string page;
  // For each variant, its machines. Empty when the probe has no current snapshot: "not yet checked". With machines but
  // without `verified`, the run only backs the explanation.
  std::vector<std::vector<MachineFindings>> machines;
  std::vector<Verdict> verdicts;  // For the probe's page.
};

}  // namespace warpquiz::bank
