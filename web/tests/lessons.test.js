// The three lessons, and a result code's way from the page to the program and back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, fixture, open, press, program, saved, sees, upload } from "./support.js";

test("the lines of a comparison follow a rule, and have the program's numbers", async (t) => {
  const page = await open(t, "#/compare/random?vary=lead=10..50:10");
  await sees(page, "The most wins: lead:20, with 65.3%");
  await page.getByLabel("Turns, slider").fill("3");
  await page.getByRole("checkbox", { name: "Never end" }).check();
  await page.waitForURL(/turns=3&strategy=never&vary=lead=10..50:10$/);
  await page.getByText("The numbers").click();
  const expected = program(t).run(
    "compare random --turns 3 --strategy never --vary lead=10..50:10 --format csv",
  );
  assert.equal(String(await saved(page, "Save CSV")), expected);
  await page.getByLabel("Step").fill("0");
  await sees(page, "give a step of 1 or more");
});

test("the map follows the turn, and a tap picks the position", async (t) => {
  const page = await open(t, "#/advise/random?turn=6&player=300&computer=280");
  await sees(page, "Ending now would lose, 300 to 322.", "66.0%");
  await page.getByLabel("Turn, slider", { exact: true }).fill("2");
  const map = page.getByRole("img", { name: "at turn 2" });
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width - 2, y: height - 2 } });
  await sees(page, "Ending now would win, 100 to 0.");
  await page.goto(PAGE + "#/advise/random?turn=2&player=101");
  await sees(page, "Give totals from 0 to 100");
});

test("a code goes from the page to the program and back", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "#/play/dice?java-seed=2061", { permissions });
  await press(page, "Roll all", "Play again", "Roll all", "Copy my results");
  await sees(page, "Copied");
  const codes = await page.evaluate(() => navigator.clipboard.readText());
  const { run } = program(t);
  assert.match(run(`replay ${codes.split("\n")[0]}`), /Computer Wins: 11\n.*User Wins: 13/);
  run("play dice --java-seed 17");
  const { code } = JSON.parse(run("history --format json"))[0];

  await page.goto(PAGE + "#/class");
  await page
    .getByLabel("Paste the whole chat")
    .fill(`Ada: ${codes}\nBo: ${code} ${code} ${code.slice(0, -1)}`);
  await sees(
    page,
    "Dice Game: 3 games played",
    "3 games had a hint or a chosen seed",
    "1 result left out",
  );
  await upload(page, fixture("history-v1.jsonl"));
  await sees(page, "Random Game: 1 game played");
});

test("typing goes on in the class's field while a warning comes up", async (t) => {
  const page = await open(t, "#/class");
  const field = page.getByLabel("Paste the whole chat");
  await field.pressSequentially("hello there", { delay: 20 });
  await sees(page, "The pasted text");
  assert.equal(await field.inputValue(), "hello there");
});
