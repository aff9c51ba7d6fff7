// The three lessons, and a result code's way from the page to the program and back.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PAGE,
  button,
  fixture,
  open,
  press,
  program,
  saved,
  sees,
  upload,
  visit,
} from "./support.js";

test("the lines of a comparison follow a rule, and have the program's numbers", async (t) => {
  const page = await open(t, "#/compare/random?vary=lead=10..50:10");
  await sees(page, "the best lead is 20, which wins 65.3%");
  await page.getByLabel("Turns, slider").fill("3");
  await page.getByRole("checkbox", { name: "Never end" }).check();
  await page.waitForURL(/turns=3&strategy=never&vary=lead=10..50:10$/);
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

test("varying the lead names the best one, and unticked strategies stay away", async (t) => {
  const page = await open(t, "#/compare/random?utm_source=chat");
  for (const name of ["Best play", "Never end"])
    await page.getByRole("checkbox", { name }).uncheck();
  await sees(page, "Tick at least one strategy.");
  await page.locator(".results.stale").waitFor();
  await page.getByRole("checkbox", { name: "Best play" }).check();
  await page.getByRole("radio", { name: "End when ahead by" }).check();
  await sees(page, "the best lead is 18, which wins 65.3%. “Best play” wins 75.0%.");
});

test("the varied rule's slider reads the line", async (t) => {
  const page = await open(t, "#/compare/dice?sides=1000&vary=rounds=1..30");
  await page.getByLabel("Rounds, slider").fill("24");
  await sees(page, /With “Rounds” at 24, .* tie 15\.7%/);
});

test("an unfinished comparison cannot be saved", async (t) => {
  const page = await open(t, "#/compare/guess?vary=guesses=1..5");
  await sees(page, "The most wins");
  assert.ok(await button(page, "Save SVG").isEnabled());
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.getByLabel("Highest number, slider").fill("30");
  await sees(page, "Computing…");
  for (const name of ["Save SVG", "Save PNG"]) assert.ok(await button(page, name).isDisabled());
  assert.equal(await button(page, "Save CSV").count(), 0);
});

test("the totals outlast a change of turn", async (t) => {
  const page = await open(t, "#/advise/random?turn=6&player=300&computer=280");
  const turn = page.getByLabel("Turn", { exact: true });
  await turn.clear();
  await page.locator(".results.stale").waitFor();
  await turn.pressSequentially("10");
  await page.waitForURL(/turn=10&player=300&computer=280$/);
  for (const value of ["1", "6"])
    await page.getByLabel("Turn, slider", { exact: true }).fill(value);
  await page.waitForURL(/turn=6&player=300&computer=280$/);
  assert.equal(await page.getByLabel("Your total, slider").inputValue(), "300");
});

test("typing goes on in a field while its error comes and goes", async (t) => {
  const page = await open(t, "#/");
  for (const [address, label] of [
    ["advise/random", "Your total"],
    ["compare/guess?vary=guesses=1..5", "To"],
    ["odds/dice", "Rounds"],
    ["odds/guess", "Games to simulate"],
  ]) {
    await visit(page, `#/${address}`);
    const field = page.getByLabel(label, { exact: true });
    await field.selectText();
    for (const key of ["Backspace", "1", "2"]) await page.keyboard.press(key, { delay: 100 });
    assert.equal(await field.inputValue(), "12", address);
  }
});

// Two phones, and two laptops at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [360, 640],
  [640, 360],
  [960, 470],
]) {
  test(`each slider is in view with its chart at ${width} by ${height}`, async (t) => {
    const page = await open(t, "#/", { viewport: { width, height } });
    for (const address of ["odds/random", "compare/random?vary=bonus=0..100:50", "advise/random"]) {
      await visit(page, `#/${address}`);
      await page.locator(".results:not(.stale) .chart svg").waitFor();
      const sliders = await page.getByRole("slider").all();
      assert.ok(sliders.length > 0, address);
      for (const slider of sliders) {
        const areTogether = await slider.evaluate((slider) => {
          const chart = document.querySelector(".chart");
          const isSeen = (element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            return [top + 2, bottom - 2].every((y) =>
              element.contains(document.elementFromPoint((left + right) / 2, y)),
            );
          };
          for (let y = 0; y < document.body.scrollHeight; y += 10) {
            scrollTo(0, y);
            if (isSeen(slider) && isSeen(chart)) return true;
          }
          return false;
        });
        assert.ok(areTogether, `${address}: ${await slider.getAttribute("aria-label")}`);
      }
    }
  });
}

test("a code goes from the page to the program and back", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "#/play/dice?java-seed=2061", { permissions });
  await press(page, "Roll all", "Play again", "Roll all", "Copy my last 2 results");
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
