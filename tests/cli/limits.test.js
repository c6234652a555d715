// Input past a limit gets a located refusal within 1 GiB of memory. A sanitizer cannot run under that cap.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, program, repository, write } from "../support.js";

const question = "## Which?\n\n- [x] Right\n- [ ] Wrong\n";
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function capped(cwd, command) {
  const script = `ulimit -v 1048576; exec "$0" ${command}`;
  return spawnSync("bash", ["-c", script, program], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
}

function assertRefused(cwd, command, file, message, code = "too-large") {
  const { status, stderr } = capped(cwd, command);
  assert.equal(status, 1, message);
  assert.match(stderr.slice(-5000), new RegExp(`^${file}:\\d+:\\d+: error: .*${message}.*\\[${code}\\]$`, "m"));
}

test("Markdown", () => {
  const variants = "```question\nparams: {a: [1, 2, 3, 4, 5, 6], b: [1, 2, 3, 4, 5, 6]}\nanswer: a\n```\n";
  for (const [text, message] of [
    ["\n".repeat(10_000_001), "ten million lines"],
    ["# a\n".repeat(200_001), "200,000 headings"],
    [`# a\n${"<".repeat(1_000_001)}\n`.repeat(2), "two million"],
    [`## Q\n${"word ".repeat(380_000)}\n${variants}`.repeat(20), "256 MiB"],
    [`## Q\n${"- [x] a\n".repeat(201)}`, "the limit is 200"],
    [`---\ntags: ${"[".repeat(5000)}\n---\n`, "16 levels"],
  ]) {
    assertRefused(folder({ "a.md": text }), "check a.md", "a.md", message);
  }
});

test("quizzes that all borrow from each other", () => {
  const files = numbered(1500, (index) => [`${index}.md`, `---\nfrom: /\n---\n${question}`]);
  assertRefused(folder(Object.fromEntries(files)), "check", "\\d+.md", "two million quizzes");
});

test("a flood of warnings is cut short, and an error after it still counts", () => {
  const flood = numbered(
    1000,
    (index) => `## Q${index}?\n${numbered(150, (option) => `-[x] ${option}\n`).join("")}`,
  ).join("");
  const cwd = folder({ "a.md": `${flood}## Last\n\`\`\`question\nanwser: 1\n\`\`\`\n` });
  const { status, stdout } = capped(cwd, "check --format json");
  const codes = JSON.parse(stdout).diagnostics.map(({ code }) => code);
  assert.deepEqual([status, codes.length, codes.slice(-2)], [1, 100_002, ["too-many", "unknown-key"]]);
});

test("snapshots, whatever the case of their extension", () => {
  const cwd = folder();
  cpSync(join(repository, "tests/fixtures/snapshot-format-1"), cwd, { recursive: true });
  const sound = JSON.parse(readFileSync(join(cwd, "gpu_snapshots/data/copy/fictional-abacus-1.json"), "utf8"));
  const step = { name: "run", command: [], exit: 0 };
  const file = "gpu_snapshots/data/copy/fictional-abacus-2.JSON";
  for (const [changes, message] of [
    [{ steps: [{ ...step, stdout: numbered(200_001, (index) => `m${index} = 1\n`).join("") }] }, "200,000 measures"],
    [{ steps: numbered(10_001, () => step) }, "10,000 steps"],
    [{ sources: Object.fromEntries(numbered(10_001, (index) => [index, ""])) }, "as many sources"],
  ]) {
    assertRefused(write(cwd, { [file]: JSON.stringify({ ...sound, ...changes }) }), "check", file, message);
  }
  assertRefused(write(cwd, { [file]: "[".repeat(16e6) }), "check", file, "deeper than 16 levels", "bad-snapshot");
});

test("a template whose sections multiply", () => {
  const template = "themes/default/templates/quiz.html";
  const cwd = folder({
    "content/a.md": `---\ntags: [${numbered(50, (index) => `t${index}`)}]\n---\n${question}`,
    [template]: "{{#tags}}".repeat(8) + "{{/tags}}".repeat(8),
  });
  assertRefused(cwd, "build", template, "five million values");
});

test("banks to import", () => {
  for (const [file, text, message] of [
    ["a.gift", `Q?{=a${" ~b".repeat(99)}}\n\n`.repeat(20_001), "two million options"],
    ["a.xml", `<quiz>${"<a/>".repeat(30e6)}</quiz>`, "memory ran out"],
  ]) {
    assertRefused(folder({ [file]: text }), `import ${file}`, file, message);
  }
});
