// The bytes as a run's output, as a prompt's code beside a probe's, and as a snapshot.
#include "tool/measures.hpp"

#include "evidence/prompt_code.hpp"
#include "fuzz.hpp"

void fuzz(const std::string& bytes) {
  using namespace warpquiz;
  const tool::Measures measures({{.name = "run", .output = bytes}}, {});
  for (const tool::Measure& measure : measures.all()) tool::shown_value(measure);

  const SourcePointer source = Source::from_bytes("probe", bytes);
  Diagnostics diagnostics;
  for (const tool::Language language : {tool::Language::cuda, tool::Language::python}) {
    const tool::Probe probe{.language = language, .files = {{"probe", source}}};
    evidence::check_prompt_code({bytes.substr(bytes.size() / 2), {source}}, probe, diagnostics);
  }
  tool::to_json(tool::parse_snapshot(source));
}
