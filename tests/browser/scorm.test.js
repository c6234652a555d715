// `export --to scorm`, run by a real SCORM 1.2 runtime (scorm-again).
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { answer, everyType, question, readTree } from "../site-support.js";
import { folder, repository, succeed, write } from "../support.js";
import { assertAccessible, close, launch, open, serve } from "./support.js";

const project = folder({
  "notes.md": "# Notes\n",
  "part ü/types.md": `---\ntitle: Types & more\n---\n${everyType}`,
  "exam.md": `---\npass_mark: 60%\n---\n${question("one")}${question("two")}`,
});
const archive = join(folder(), "course.zip");
const unpacked = folder();
succeed(["export", project, "--to", "scorm", "-o", archive]);
execFileSync("unzip", ["-q", archive, "-d", unpacked], { env: { ...process.env, LC_ALL: "C.UTF-8" } });
const packaged = readTree(unpacked);
const manifest = packaged["imsmanifest.xml"];
const [types, exam] = [...manifest.matchAll(/scormtype="sco" href="([^"]*)"/g)].map((match) => match[1]);

write(unpacked, {
  "runtime.js": readFileSync(join(repository, "node_modules/scorm-again/dist/scorm12.js")),
  "platform.html": `<!doctype html><script src="runtime.js"></script><iframe width="900" height="700"></iframe><script>
    refused = [];
    function launch(href, core) {
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi: { core } });
      const set = API.LMSSetValue;
      API.LMSSetValue = (...call) => set.apply(API, call) === "true" || (refused.push(call), "false");
      document.querySelector("iframe").src = href;
    }
  </script>`,
});
const browser = await launch();
const server = await serve(unpacked);
after(() => Promise.all([browser.close(), server.close()]));

const start = (page, href, core = { student_id: "ada" }) => page.evaluate((call) => launch(...call), [href, core]);
const press = (quiz, name) => quiz.getByRole("button", { name }).click();

/** Leaves the quiz, and returns what the platform was told. */
async function leave(page) {
  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await page.waitForFunction(() => API.isTerminated());
  assert.deepEqual(await page.evaluate(() => refused), []);
  return page.evaluate(() => JSON.parse(API.renderCMIToJSONString()).cmi);
}

test("the manifest lists every file, each quiz and its pass mark", () => {
  const listed = [...manifest.matchAll(/<file href="([^"]*)"/g)].map((match) => decodeURIComponent(match[1]));
  assert.deepEqual(new Set([...listed, "imsmanifest.xml"]), new Set(Object.keys(packaged)));
  assert.match(manifest, /<title>Types &amp; more<\/title>\s*<\/item>/);
  assert.match(manifest, /<title>Exam<\/title>\s*<adlcp:masteryscore>60</);
  assert.match(manifest, /scormtype="asset" href="notes\/index.html"/);
});

test("practice reports each type of answer and the score; trying the missed ones again does not raise it", async () => {
  const page = await open(browser, `${server.url}platform.html`);
  await start(page, types);
  const quiz = page.frameLocator("iframe");
  const next = async () => {
    await press(quiz, "Check");
    await press(quiz, /^(Next|See result)$/);
  };
  await quiz.getByRole("radio", { name: "__host__" }).check();
  assert.equal(await page.evaluate(() => API.cmi.core.lesson_status), "incomplete");
  await next();
  await quiz.getByRole("checkbox", { name: "gridDim" }).check();
  await next();
  for (const typed of ["32", "warp", "grid"]) {
    await quiz.getByRole("textbox").fill(typed);
    await next();
  }
  for (const item of ["Allocate", "Allocate", "Free", "Free"]) {
    const move = quiz.getByRole("button", { name: `Move ${item === "Free" ? "down" : "up"}: ${item}` });
    if (await move.isEnabled()) await move.click();
  }
  await next();
  await quiz.getByRole("combobox", { name: "Register" }).selectOption({ label: "Thread" });
  await quiz.getByRole("combobox", { name: "Shared" }).selectOption({ label: "Block" });
  await next();
  await press(quiz, /^Retry/);
  await quiz.getByRole("radio", { name: "__global__" }).check();
  await next();
  for (const name of ["gridDim", "threadIdx"]) await quiz.getByRole("checkbox", { name }).check();
  await next();

  const { core, interactions } = await leave(page);
  assert.deepEqual([core.lesson_status, core.score], ["completed", { raw: "78.57", min: "0", max: "100" }]);
  assert.deepEqual(
    Object.values(interactions).map((one) => `${one.type} ${one.student_response} ${one.result}`),
    [
      ...["choice a wrong", "choice c 0.5", "numeric 32 correct", "fill-in warp correct", "fill-in grid correct"],
      ...["sequencing a,b,c correct", "matching a.a,b.b correct", "choice b correct", "choice a,c correct"],
    ],
  );
  assert.match(interactions[0].id, /types--which-is-a-kernel-qualifier$/);
  await close(page);
});

test("an exam passes or fails, the best attempt stands, and learners do not share attempts", async () => {
  const page = await open(browser, `${server.url}platform.html`);
  const quiz = page.frameLocator("iframe");
  async function sit(learner, ...options) {
    await start(page, exam, learner);
    await press(quiz, "Start exam");
    for (const [place, name] of options.entries()) {
      if (place > 0) await press(quiz, "Next");
      await quiz.getByRole("radio", { name }).check();
    }
    await press(quiz, "Submit exam");
    await press(quiz, "Submit now");
    await quiz.getByRole("heading", { name: "Your result" }).waitFor();
    const { core, interactions } = await leave(page);
    return [core.lesson_status, core.score.raw, Object.keys(interactions).length];
  }
  assert.deepEqual(await sit({ student_id: "ada" }, "Right", "Wrong"), ["failed", "50", 2]);
  assert.deepEqual(await sit({ student_id: "bo" }, "Right", "Right"), ["passed", "100", 2]);
  const hasPassed = { student_id: "cy", lesson_status: "passed", score: { raw: "100" } };
  assert.deepEqual(await sit(hasPassed, "Wrong", "Wrong"), ["passed", "100", 2]);
  await close(page);
});

test("without a platform the quiz works, and says that nothing is recorded", async () => {
  const page = await open(browser, server.url + types);
  await page.getByText("your score is not being recorded").waitFor();
  await answer(page, "__global__");
  await assertAccessible(page);
  await close(page);
});
