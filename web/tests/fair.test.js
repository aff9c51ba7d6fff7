// The list of lessons, and the test of a die.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, open, press, sees } from "./support.js";

test("the ninth lesson is a tap away, its answer hidden, and takes taps and pasted rolls", async (t) => {
  const page = await open(t, "#/", { viewport: { width: 320, height: 568 } });
  await page.getByRole("link", { name: "Lessons" }).click();
  await sees(page, "9. Is this die fair?");
  assert.equal(await page.getByText("2.0% of the time").isVisible(), false);
  await assertAccessible(page);
  await page.getByRole("link", { name: "9. Is this die fair?" }).click();
  await sees(page, "Chi-square 13.40, p-value 0.0203");
  await assertAccessible(page);
  await press(page, "Start again", "Add a 6 ×0", "Add a 1 ×0", "Undo a tap");
  await page.getByLabel("Or paste rolls").fill("6, 6");
  // Three alike: 6 of 216 ways.
  await sees(page, "p-value 0.0278");
  await page.getByLabel("Or paste rolls").fill("6, 7");
  await sees(page, "roll 2: a die with 6 sides has no '7'");
});

test("a mystery die tells the truth only once it is called", async (t) => {
  const page = await open(t, "#/fair?seed=3");
  await press(page, "Roll 100", "Roll 10", "Roll 1");
  await sees(page, "111 rolls");
  assert.equal(await page.getByText("to be caught").count(), 0);
  await press(page, "Call it loaded");
  await sees(page, /usually needs about \d+ rolls to be caught/);
  await assertAccessible(page);
});
