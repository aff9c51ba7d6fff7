// `oddsbox desk`: from a key or a click to the files that are uploaded.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, open, press, program, sees } from "./support.js";

const DICE = readFileSync(new URL("../../examples/DiceGame.java", import.meta.url), "utf8");
const SLIP = DICE.replace("import java.util.Random;", "import java.util.Random");
const CLASS = {
  "ada_1_101_DiceGame.java": DICE,
  "bo_2_102_DiceGame.java": DICE.replaceAll("(12) + 1", "(12)") + "// </textarea><script>x()",
  "cy_LATE_3_103_DiceGame.java": SLIP,
  "di_4_104_essay.txt": "",
  "eve_5_105_DiceGame.java": `// Mine\n${DICE}`,
};
const NAMES = ["Ada", "Bo", "Cy", "Di", "Eve"];
const EXPORT = `Student,ID,Section,Lab (9)\nPoints Possible,,,12\n${NAMES.map((name, place) => `${name},${place + 1},A,\n`).join("")}`;
const CHECK = "check dice --class class --assignment lab.toml --gradebook export.csv --out marks";

async function desk(t) {
  const { run, start, file } = program(t);
  mkdirSync(file("class"));
  Object.entries(CLASS).forEach(([name, text]) => writeFileSync(file(`class/${name}`), text));
  writeFileSync(file("export.csv"), EXPORT);
  writeFileSync(file("lab.toml"), 'version=1\ngame="dice"\ntitle="Lab"\n[by-hand]\ncomments=2');
  run(CHECK);
  const child = start(`desk ${file("marks")} --no-open`);
  const [line] = await once(child.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  const read = (name) => readFileSync(file(`marks/${name}`), "utf8");
  const grades = () => read("gradebook.csv").trim().split("\n").slice(2).join(" ");
  return { address: /^Desk: (.*)/.exec(line)[1], child, run, file, read, grades };
}

const visit = (t, address, options) => open(t, address, { offline: false, ...options });

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Waits for all that the keys have started. */
const settled = (page) => page.evaluate("steps");

test("by keyboard alone, a class gets from its download to the gradebook", async (t) => {
  const { address, run, read, grades } = await desk(t);
  const page = await visit(t, address);
  await sees(page, "It does not compile.", "ada; eve");
  assert.equal(grades(), "");

  await keys(page, "n", "m");
  await page.locator(".code").waitFor();
  await keys(page, ";", "Escape", "Enter");
  await sees(page, "The teacher edited a copy", "9 of 12 points");
  await keys(page, "j", "s");
  await settled(page);
  await keys(page, "2", "Enter", "Escape", "Escape");
  await settled(page);
  await page.getByRole("button", { name: "ada" }).focus();
  await keys(page, "Enter");
  await settled(page);
  assert.match(read("decisions.csv"), /^cy,adjustment,,,v2-\w+,2$/m);
  await page.locator("#everyone").focus();
  await keys(page, "1", "Enter");
  await settled(page);
  assert.equal(grades(), "Ada,1,A,11.00 Bo,2,A,10.00 Cy,3,A,12.00 Eve,5,A,11.00");

  run(CHECK);
  assert.equal(grades(), "Ada,1,A,11.00 Bo,2,A,10.00 Cy,3,A,12.00 Eve,5,A,11.00");
  assert.match(read("feedback/cy-3.html"), /\+ import java.util.Random;/);
});

test("by mouse: half credit, a zero that waits, and undoing", async (t) => {
  const { address, read, grades } = await desk(t);
  const page = await visit(t, address);
  await press(page, "Accept 1 low score");
  await page.getByRole("row", { name: "bo" }).getByRole("button").click();
  await page.locator("#everyone").fill("2");
  await press(page, "Give");
  await page.locator("#row-die-range").click();
  assert.match(await page.locator(".here").innerText(), /nextInt\(12\)/);
  await sees(page, "</textarea><script>x()");
  await page.locator("#points").fill("0,5");
  await page.locator("#row-runs").click();
  await settled(page);
  assert.equal(grades(), "Ada,1,A,12.00 Bo,2,A,11.50 Cy,3,A,2.00 Eve,5,A,12.00");

  // The key of a Cyrillic layout, and then letters that would mark, also after Enter.
  await page.locator("body").dispatchEvent("keydown", { key: "а", code: "KeyF", bubbles: true });
  await keys(page, "c");
  await settled(page);
  await page.keyboard.type("fp\nnpf");
  await keys(page, "Escape", "x");
  await settled(page);
  assert.match(read("decisions.csv"), /^bo,runs,,"fp\nnpf",/m);
  await keys(page, "u");
  await settled(page);
  assert.match(read("decisions.csv"), /^bo,runs,fail,"fp\nnpf",/m);
  await keys(page, "u", "u", "u", "u", "u", "u");
  await settled(page);
  assert.equal(grades(), "");
});

test("no confirmed decision is lost, and what is not saved says so", async (t) => {
  const { address, child, file, read } = await desk(t);
  const [page, other] = [await visit(t, address), await visit(t, address)];
  const opened = read("decisions.csv");
  await sees(page, "Needs a look");
  await sees(other, "Needs a look");
  await keys(page, "n", "p");
  await settled(page);
  await keys(other, "n", "f");
  await settled(other);
  const both = read("decisions.csv");
  assert.equal(both.trim().split("\n").length, 3);

  writeFileSync(file("marks/decisions.csv"), `${opened}eve,totals,fail,From a spreadsheet,,\n`);
  await page.reload();
  await sees(page, "was changed outside the desk");
  await keys(page, "Escape");
  await press(page, "Put mine back");
  await settled(page);
  for (const row of [...both.split("\n"), "From a spreadsheet"])
    assert.ok(read("decisions.csv").includes(row), row);

  // Nothing can be written in this file's place.
  mkdirSync(file("marks/.oddsbox-new"));
  await other.locator("#comment").fill("Kept");
  await sees(other, "Not saved: cannot write");
  rmdirSync(file("marks/.oddsbox-new"));
  await press(other, "Try again");
  await sees(other, "Saved.");
  child.kill("SIGKILL");
  await other.locator("#comment").fill("Kept, and more");
  await sees(other, "Not saved: oddsbox desk has stopped");
  assert.equal(await other.locator("#comment").inputValue(), "Kept, and more");
  assert.match(read("decisions.csv"), /,Kept,/);
});

test("the desk answers only with its secret, and only to its own page", async (t) => {
  const { address } = await desk(t);
  const status = async (to, headers) => {
    const sent = request(to, { method: "POST", headers, signal: AbortSignal.timeout(30_000) });
    const [response] = await once(sent.end("{}"), "response");
    return response.resume().statusCode;
  };
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/\w{32}$/);
  assert.equal(await status(address), 200);
  assert.equal(await status(new URL("/", address)), 403);
  assert.equal(await status(address.slice(0, -1)), 403);
  assert.equal(await status(address, { origin: "http://127.0.0.1:1" }), 403);
  assert.equal(await status(address, { host: "other.test" }), 403);
});

test("every screen and page passes axe-core, on a laptop and at 200%", async (t) => {
  const { address, file } = await desk(t);
  for (const [colorScheme, width, height] of [
    ["light", 1366, 620],
    ["dark", 683, 310],
  ]) {
    const page = await visit(t, address, { colorScheme, viewport: { width, height } });
    await sees(page, "Needs a look");
    for (const key of ["Escape", "n", "m", "b"]) {
      await keys(page, key);
      await settled(page);
      await assertAccessible(page);
    }
    for (const name of ["report.html", "feedback/bo-2.html"]) {
      await page.goto(pathToFileURL(file(`marks/${name}`)).href);
      await assertAccessible(page);
    }
  }
});

test("the report offers what release 9c0d345 kept in the browser, and check takes it", async (t) => {
  const { run, file, read } = await desk(t);
  const { fingerprint_1: fingerprint } = JSON.parse(read("desk.json")).submissions[1];
  const page = await open(t, pathToFileURL(file("marks/report.html")).href);
  const key = `oddsbox.1.decision.${JSON.stringify(["dice", "Lab", "bo", fingerprint, "die-range"])}`;
  const value = JSON.stringify({ decision: { verdict: "pass", comment: "=Near" } });
  await page.evaluate((stored) => localStorage.setItem(...stored), [key, value]);
  await page.reload();
  const download = page.waitForEvent("download");
  await page.getByText("Save them as a file").click();
  await (await download).saveAs(file("old.csv"));
  run(`${CHECK} --decisions old.csv`);
  assert.match(read("decisions.csv"), /^bo,die-range,pass,'=Near,v2-/m);
});
