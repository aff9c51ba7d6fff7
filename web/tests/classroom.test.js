// Each figure that docs/classroom.md quotes is on a screen that its lesson opens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, press, sees, visit } from "./support.js";

const lessons = readFileSync(new URL("../../docs/classroom.md", import.meta.url), "utf8")
  .split(/^## /m)
  .slice(1);

/** The figures that are no percentages with a decimal, by lesson. */
const OTHER_FIGURES = {
  3: ["95% interval"],
  4: ["100%, with “Best play” and “Guesses” at 20"],
  6: ["best lead is 18"],
  7: ["300 to 322"],
  8: ["115"],
};

/** Does what the lesson asks for at `address`, and waits for the results. */
async function follow(page, address) {
  if (address.startsWith("#/play/random")) {
    await page.getByLabel("What is your name?").fill("Ada");
    await press(page, "OK", "Yes", "Keep playing");
    await sees(page, "115");
  } else if (/^#\/(odds|compare|advise)/.test(address)) {
    await page.locator(".results:not(.stale) .chart svg").waitFor();
  }
  if (address.includes("games=")) {
    await press(page, "Simulate");
    await sees(page, /^[\d,]+ games, seed 42/);
  }
  if (address === "#/odds/dice") await page.getByText("All the numbers").click();
}

assert.equal(lessons.length, 9);
for (const lesson of lessons) {
  test(`lesson ${lesson.split("\n")[0]}`, async (t) => {
    const page = await open(t, "#/");
    let shown = "";
    for (const [address] of lesson.matchAll(/#\/[^`]+/g)) {
      await visit(page, address);
      await follow(page, address);
      shown += await page.locator("main").innerText();
    }
    const figures = [
      ...(lesson.match(/\d+\.\d+%/g) ?? []),
      ...(OTHER_FIGURES[parseInt(lesson)] ?? []),
    ];
    assert.ok(figures.length > 0);
    assert.deepEqual(
      figures.filter((figure) => !shown.includes(figure)),
      [],
    );
  });
}
