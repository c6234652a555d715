// Marks for one answer, and totals over many.
#pragma once

#include <span>

#include "engine/key.hpp"

namespace warpquiz::engine {

inline constexpr uint32_t kNoPick = UINT32_MAX;

struct Response {
  // single, multiple: the ticked options. order: the items, first to last. match: a right cell or kNoPick a left cell.
  std::vector<uint32_t> picks;
  // number, text: one. blanks: one a blank.
  std::vector<std::string> typed;
};

// From `skipped` on, an answer neither earns nor costs anything. wasm/player/quiz/engine.ts names these in the same
// order.
enum class Verdict {
  right,
  partial,
  wrong,
  skipped,
  ambiguous,     // A number with two readings.
  not_a_number,  // Typed, but not readable as one.
  invalid,       // The response does not fit the key.
};

struct Mark {
  Verdict verdict = Verdict::invalid;
  double score = 0;  // From -penalty * points to points.
  double max = 0;
  // 1 for each part that was answered rightly: an option (ticked or left alone), a blank, a place, a left cell.
  std::vector<uint8_t> parts;
};

Mark grade(const Key& key, const Response& response);

// The picks that earn full marks; none for a question that is answered by typing.
std::vector<uint32_t> right_picks(const Key& key);

struct Total {
  double score = 0;  // At least 0.
  double max = 0;
  int percent = 0;      // Rounded down, so that a near miss does not read as the pass mark.
  bool passed = false;  // Reaching the pass mark is enough.
};

// `pass_mark` is from 0 to 1.
Total total(std::span<const Mark> marks, double pass_mark = 0);

}  // namespace warpquiz::engine
