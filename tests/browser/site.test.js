// The pages around the questions, as readers meet them.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { answer, everyType, question } from "../site-support.js";
import { folder } from "../support.js";
import { assertAccessible, buildSite, close, fileUrl, launch, open, serve } from "./support.js";

const wide = "x".repeat(200);
const site = buildSite({
  "warpquiz.yaml":
    "title: A course with rather a long name\ndescription: About it\nrepository: https://example.org/r\n",
  "content/about.md": `# About\n\n$x^2$\n\n\`\`\`cuda\nint ${wide};\n\`\`\`\n\n| a | b |\n|---|---|\n| ${wide} | 2 |\n`,
  "content/cuda/types.md": `---\ntitle: Every type\nauthor: Ada\ntags: [basics]\n---\n${everyType}`,
  "content/cuda/one.md": question(),
  "content/arabic.md":
    "---\ntitle: اختبار\nlanguage: ar\n---\n## ما هذا؟\n\n```c\nint a;\n```\n\n- [x] نعم\n- [ ] لا\n",
  "content/exam.md": "---\ntime_limit: 5m\nfrom: [cuda]\n---\n",
  ...Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`content/long/${n}.md`, question(n)])),
});
const browser = await launch();
const server = await serve(site);
after(() => Promise.all([browser.close(), server.close()]));

const started = (page) => page.locator("warp-quiz[data-screen=question]").waitFor();
const types = fileUrl(site, "cuda/types/index.html");

test("without JavaScript, every type of question can be reached and read, and its answer opened", async () => {
  const page = await open(browser, fileUrl(site), { javaScriptEnabled: false });
  await page.getByRole("link", { name: "Cuda" }).click();
  await page.getByRole("link", { name: "Every type" }).click();
  const questions = page.locator(".questions > li");
  await questions.first().waitFor();
  const shown = await questions.allInnerTexts();
  assert.equal(shown.length, 7);
  assert.doesNotMatch(shown.join(), /Right\.|runs on the host|warp|grid\b|Allocate\s+Launch\s+Free/);
  assert.match(shown[6], /Register.*Shared.*Block/s);

  for (const summary of await page.locator(".key > summary").all()) await summary.click();
  const keys = await page.locator(".key").allInnerTexts();
  const expected = [/Wrong. That one/, /Right.\s+Right./, /32 threads/, /warp/, /grid/, /Allocate\s+Launch\s+Free/];
  for (const [index, pattern] of [...expected, /Register\s+Thread\s+Shared\s+Block/].entries()) {
    assert.match(keys[index], pattern);
  }
  const place = await questions.first().locator(".key li", { hasText: "Right." }).getAttribute("value");
  assert.equal(
    await questions
      .first()
      .locator("> .choices > li")
      .nth(place - 1)
      .innerText(),
    "__global__",
  );
  assert.equal(await page.getByRole("button").count(), 0);
  await close(page);
});

test("if the player's script is missing, the questions are shown as plain HTML", async () => {
  const broken = buildSite({ "types.md": everyType });
  rmSync(join(broken, "embed.js"));
  const page = await open(browser, fileUrl(broken, "types/index.html"));
  await page.getByRole("heading", { name: "Match the memories" }).waitFor();
  await page.locator(".key > summary").first().click();
  await assertAccessible(page);
  await page.context().close();
});

test("every kind of page is accessible and fits a phone", async () => {
  const page = await open(browser, server.url, { viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  for (const path of [
    "index.html",
    "long/page-2.html",
    "about/index.html",
    "cuda/types/index.html",
    "arabic/index.html",
    "404.html",
    "embed.html",
  ]) {
    await page.goto(server.url + path);
    if (await page.locator("warp-quiz").count()) {
      await started(page);
      await page.getByText("Embed this quiz").click();
    }
    if (path.startsWith("about")) await page.locator("table[tabindex]").waitFor();
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
  }
  await close(page);
});

test("a right-to-left page is mirrored, and its code is not", async () => {
  const page = await open(browser, fileUrl(site, "arabic/index.html"), { javaScriptEnabled: false });
  const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  assert.ok((await left(".brand img")) > (await left(".site-header nav")));
  assert.ok((await left("pre code")) < (await left("pre")) + 30);
  await close(page);
});

test("the colour scheme follows the system until it is toggled, and the choice is kept", async () => {
  const page = await open(browser, `${server.url}about/`, { colorScheme: "dark", serviceWorkers: "block" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await background(), "rgb(20, 23, 28)");
  await page.getByRole("button", { name: "Dark theme", pressed: true }).click();
  await page.goto(`${server.url}cuda/`);
  assert.equal(await background(), "rgb(255, 255, 255)");
  await page.getByRole("button", { name: "Dark theme", pressed: false }).waitFor();
  await close(page);
});

test("printing a quiz page gives all its questions, on white, without answers or the site around them", async () => {
  const page = await open(browser, types, { colorScheme: "dark" });
  await started(page);
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  assert.match(printed, /^Every type.*kernel qualifier.*Match the memories/s);
  assert.doesNotMatch(printed, /Answer|Hint|Embed|Home|Made with|\\times|script/);
  assert.ok(!(await page.getByRole("button", { name: "Check" }).isVisible()));
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
  await close(page);
});

test("both snippets, copied from a served page, work on another origin", async () => {
  const options = { permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block" };
  const page = await open(browser, `${server.url}cuda/one/`, options);
  await page.getByText("Embed this quiz").click();
  let snippets = "";
  for (const button of await page.locator(".snippet button").all()) {
    await button.click();
    await button.getByText("Copied").waitFor();
    snippets += await page.evaluate(() => navigator.clipboard.readText());
  }
  await close(page);

  const listen = "<script>heard = []; onmessage = (event) => heard.push(event.data)</script>";
  const host = await serve(folder({ "index.html": `<!doctype html>${listen}${snippets}` }));
  after(host.close);
  const hosted = await open(browser, host.url, { allow: [server.url] });
  for (const widget of [hosted, hosted.frameLocator("iframe")]) {
    await answer(widget, "Right");
    await widget.getByText("1 of 1 correct so far").first().waitFor();
  }
  await hosted.waitForFunction(() =>
    heard.some(({ type, detail }) => type === "warpquiz-answer" && detail.score === 1),
  );
  assert.ok(await hosted.evaluate(() => heard.some(({ detail }) => detail.height > 200)));
  await close(hosted);
});

test("each language of code is coloured, and keeps its text", async () => {
  const samples = [
    ["cuda", "add<<<1, 2>>>(x);", "launch", "<<<"],
    ["c", "#include <stdio.h>", "string", "<stdio.h>"],
    ["c++", "constexpr auto a = b;", "keyword", "constexpr"],
    ["py", "a = 1  # one", "comment", "# one"],
    ["bash", 'echo "a # b" $HOME # c', "comment", "# c"],
    ["js", "while (a) b();", "keyword", "while"],
  ];
  const fences = samples.map(([language, code]) => `\`\`\`${language}\n${code}\n\`\`\`\n`).join("");
  const page = await open(browser, fileUrl(buildSite({ "code.md": fences }), "code/index.html"));
  for (const [index, [, code, kind, token]] of samples.entries()) {
    const block = page.locator("pre code").nth(index);
    assert.equal(await block.locator(`.token.${kind}`).first().textContent(), token);
    assert.equal(await block.textContent(), `${code}\n`);
  }
  await close(page);
});
