// Odds and simulations, held against the program's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE, button, open, press, program, saved, sees } from "./support.js";

const NO_WORKERS = () => {
  window.Worker = function () {
    throw new Error("forbidden");
  };
};

test("the odds and the address follow the controls", async (t) => {
  const page = await open(t, "#/odds/random");
  await sees(page, "75.0%");
  await page.getByRole("radio", { name: "End when ahead" }).check();
  await sees(page, "61.8%");
  await page.getByLabel("End when ahead by, slider").fill("20");
  await page.waitForURL(/strategy=lead:20$/);
  await page.reload();
  await sees(page, "65.3%");
  await page.getByLabel("Turns", { exact: true }).fill("26");
  await sees(page, "at most 2,500");
  await page.getByLabel("Turns", { exact: true }).fill("x");
  await sees(page, "Turns: give a whole number from 1 to 100.");
});

test("a chart saves as SVG and PNG, and a table as the program's CSV", async (t) => {
  const page = await open(t, "#/odds/guess?strategy=count-up");
  const { run, file } = program(t);
  const csv = run("odds guess --strategy count-up --format csv --plot chart.svg");
  const words = (svg) => String(svg).replace(/<[^>]*>/g, "");
  assert.equal(words(await saved(page, "Save SVG")), words(readFileSync(file("chart.svg"))));
  assert.equal(String((await saved(page, "Save PNG")).subarray(1, 4)), "PNG");
  await page.getByText("All the numbers").click();
  await sees(page, "exactly 5/16");
  assert.equal(String(await saved(page, "Save CSV")), csv);

  await page.clock.setFixedTime("2026-03-04T05:06:07Z");
  for (const ending of ["svg", "csv"]) {
    const download = page.waitForEvent("download");
    await saved(page, `Save ${ending.toUpperCase()}`);
    assert.match((await download).suggestedFilename(), RegExp(`-2026-03-04-050607.${ending}$`));
  }
});

for (const [how, before] of [["in workers"], ["without workers", NO_WORKERS]]) {
  test(`a simulation ${how} has the program's counts, and stops`, async (t) => {
    const page = await open(t, "#/", { before });
    const { run } = program(t);
    for (const game of ["dice", "guess", "random"]) {
      await page.goto(`${PAGE}#/odds/${game}?seed=42&games=3000001`);
      await press(page, "Simulate");
      await sees(page, /^3,000,001 games, seed 42/);
      await page.getByText("All the numbers").nth(1).click();
      const counts = (csv) => String(csv).replace(/^((?:[^,]*,){3}).*$/gm, "$1");
      const expected = run(`simulate ${game} --seed 42 --games 3000001 --format csv`);
      assert.equal(counts(await saved(page, "Save CSV")), counts(expected));
    }
    assert.equal(page.workers().length > 0, !before);
    await page.getByLabel("Games to simulate").fill("1e12");
    await press(page, "Simulate");
    await sees(page, "of 1,000,000,000,000 games");
    await press(page, "Stop");
    const stopped = await page.locator(".pace").innerText();
    await page.waitForTimeout(500);
    assert.equal(await page.locator(".pace").innerText(), stopped);
  });
}

test("Enter and a double click start a simulation, and a change makes it stale", async (t) => {
  const page = await open(t, "#/odds/dice?games=1e12");
  await button(page, "Simulate").dblclick();
  await sees(page, "of 1,000,000,000,000 games");
  assert.equal(await button(page, "Stop").getAttribute("aria-disabled"), "false");
  const games = page.getByLabel("Games to simulate");
  await games.fill("100");
  await page.locator(".stale .pace").waitFor();
  await games.press("Enter");
  await sees(page, /^100 games, seed/);
  await page.locator(".stale").waitFor({ state: "detached" });
  await page.getByLabel("Rounds", { exact: true }).fill("x");
  await page.locator(".stale .pace").waitFor();
  const saves = await button(page, "Save SVG").all();
  assert.ok(saves.length > 0);
  for (const save of saves) assert.ok(await save.isDisabled());
});
