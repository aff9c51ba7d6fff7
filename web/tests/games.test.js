// The three examples of the games' specification, and what must not cost a game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { FILE, PAGE, button, fixture, open, press, saved, sees, started } from "./support.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } };
const DICE = "#/play/dice?java-seed=2061";
const GUESS = "#/play/guess?java-seed=12416";
const RANDOM = "#/play/random?seed=42";

async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

async function keys(page, script) {
  await page.locator("[data-default]:focus").waitFor();
  for (const key of script.split(" ")) await page.keyboard.press(key);
}

const pause = (page) => button(page, "Play again").click({ trial: true });

async function seesTheDiceExample(page) {
  await sees(page, "The User wins the game!", "A margin of 2 or more: 37.8%");
  await page.getByText("This game", { exact: true }).waitFor();
  assert.deepEqual(await page.locator("dd").allTextContents(), ["11", "1", "13"]);
  const rows = await page.locator("tbody tr").allInnerTexts();
  assert.deepEqual([rows.length, rows.at(-1)], [25, "1\t6\t10\tUser, by 4"]);
  // The assignment calls the player "User", so nothing on this screen may say "you".
  assert.doesNotMatch(await page.locator("main").innerText(), /\byour?\b/i);
}

async function seesTheRandomExample(page) {
  await sees(page, "The computer wins, 192 to 107.");
  assert.equal(String(await saved(page, "Save scoreboard")), fixture("scoreboard-seed-42.txt"));
}

test("each game is played to its end by touch", async (t) => {
  const page = await open(t, DICE, PHONE);
  await tap(page, "Roll");
  await sees(page, "The difference between the rolls is 4.");
  await tap(page, "Roll all");
  await seesTheDiceExample(page);

  await page.goto(PAGE + GUESS);
  await tap(page, "7", "7, guessed and too high");
  await sees(page, "You've already guessed 7", "You have 4 guesses left", "less than 7");
  await tap(page, "5", "6");
  await sees(page, "It took you 3 guesses.", "Winning within 3 guesses, with best play: 43.8%");

  await page.goto(PAGE + RANDOM);
  await page.getByLabel("What is your name?").fill("Ada");
  await tap(page, "OK", "No", "Yes", "Keep playing", "Keep playing", "Keep playing", "End game");
  await seesTheRandomExample(page);
  await tap(page, "Other games");
  await page.getByRole("link", { name: "Guessing Game" }).tap();
  await sees(page, "You have 5 guesses left");
});

test("each game is played to its end by keyboard alone", async (t) => {
  const page = await open(t, DICE);
  await keys(page, "Enter ".repeat(24) + "Space");
  await seesTheDiceExample(page);

  await page.goto(PAGE + GUESS);
  await sees(page, "Welcome");
  await keys(page, "7 Enter 7 Enter 5 Enter 6 Enter");
  await sees(page, "It took you 3 guesses.");
  await pause(page);
  await keys(page, "y");
  await sees(page, "You have 5 guesses left");

  await page.goto(PAGE + RANDOM);
  await sees(page, "Rules of the Random Game");
  await keys(page, "A d a Enter y h");
  await sees(page, "your best chance to win is 75.0%");
  await keys(page, "y Enter y n");
  await seesTheRandomExample(page);
});

test("a double tap, a held key and a key too many answer nothing", async (t) => {
  const page = await open(t, RANDOM);
  await keys(page, "A d a Enter y");
  await button(page, "Keep playing").dblclick();
  await sees(page, "Turn 2 of 10");
  for (const key of ["y", "Enter"]) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await sees(page, "Turn 4 of 10");
  await keys(page, "n Enter y n");
  await seesTheRandomExample(page);
});

test("a reload keeps the position, and records no game twice", async (t) => {
  const page = await open(t, "#/play/random");
  await keys(page, "A Enter y n");
  await pause(page);
  await keys(page, "y y y");
  await sees(page, "Turn 3 of 10");
  const before = await page.locator("table").innerText();
  await page.reload();
  assert.equal(await page.locator("table").innerText(), before);
  await keys(page, "n");
  await page.reload();
  await sees(page, "Final score");
  await page.getByRole("link", { name: "History" }).click();
  await sees(page, "2. Random Game");
  assert.equal(await page.locator("tbody tr").count(), 2);
  await page.goBack();
  await sees(page, "Final score");
});

test("a large range is played in the field, and a name is only ever text", async (t) => {
  const page = await open(t, "#/play/guess?max=19,999&java-seed=500");
  await keys(page, "q Enter 1 3 , 6 9 5 Enter");
  await sees(page, "It took you 1 guess.");
  await page.goto(PAGE + RANDOM);
  await page.getByLabel("What is your name?").fill("<img src=x onerror=alert(1)>");
  await press(page, "OK", "Yes", "End game");
  await sees(page, "<img src=x onerror=alert(1)>");
  assert.equal(await page.locator("img").count(), 0);
});

test("a lowest number moves the grid, and is kept with the game", async (t) => {
  const page = await open(t, "#/play/guess?min=1&max=100&guesses=7&java-seed=42");
  await sees(page, "between 1 and 100");
  assert.equal(await page.locator(".numbers button").first().textContent(), "1");
  assert.equal(await page.locator(".numbers button").count(), 100);
  await press(page, "31");
  await sees(page, "It took you 1 guess.");
  await page.getByRole("link", { name: "History" }).click();
  await sees(page, "7 guesses at a number from 1 to 100");
  await page.goto(PAGE + "#/play/guess?min=15");
  await sees(page, "Lower “Lowest number”, or raise “Highest number”");
});

test("the link at a game's end deals that very game", async (t) => {
  const page = await open(t, "#/play/dice?rounds=9", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Roll all", "Play again", "Roll all", "Copy a link to this game");
  await sees(page, "Copied");
  const log = await page.locator("table").innerText();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(address, /^#\/play\/dice\?rounds=9&seed=-?\d+$/);
  await page.goto(PAGE + address);
  await press(page, "Roll all");
  assert.equal(await page.locator("table").innerText(), log);
});

test("a seeded link deals its own game again after Play again", async (t) => {
  const page = await open(t, DICE);
  await press(page, "Roll all", "Play again", "Roll all");
  await sees(page, "Copy my last 2 results");
  await page.goto(PAGE + DICE);
  await press(page, "Roll all");
  await seesTheDiceExample(page);
  await sees(page, "Copy this result");
});

async function duplicate(page) {
  const copy = await page.context().newPage();
  await copy.goto(page.url());
  await started(copy);
  const state = await page.evaluate(() => history.state);
  await copy.evaluate((state) => history.replaceState(state, ""), state);
  await copy.reload();
  await started(copy);
  return copy;
}

test("a duplicated tab deals its own games, and one under way counts once", async (t) => {
  const page = await open(t, "#/play/dice");
  await sees(page, "Round 1 of 25");
  const early = await duplicate(page);
  await press(page, "Roll");
  const late = await duplicate(page);
  for (const tab of [page, early, late]) await press(tab, "Roll all");
  await sees(late, "already finished in another tab");
  for (const tab of [page, late]) await press(tab, "Play again", "Roll all");
  const lines = await page.evaluate(() => Object.values(localStorage));
  const seeds = lines.map((line) => JSON.parse(line).seed);
  assert.deepEqual([seeds.length, new Set(seeds).size], [4, 4]);
});

test("duplicated Random Games count by their moves, also with a chosen seed", async (t) => {
  const page = await open(t, "#/play/random?seed=6");
  await page.getByLabel("What is your name?").fill("Ada");
  await keys(page, "Enter");
  const [same, other] = [await duplicate(page), await duplicate(page)];
  await keys(page, "y", "n");
  await keys(other, "y", "y", "n");
  await keys(same, "y", "n");
  await sees(same, "already finished in another tab");
  assert.equal(await page.evaluate(() => localStorage.length), 2);

  async function keys(tab, ...names) {
    for (const name of names) await tab.keyboard.press(name, { delay: 200 });
  }
});

test("H gives a hint from the field, and a large grid follows the possible numbers", async (t) => {
  const viewport = { width: 320, height: 568 };
  const page = await open(t, "#/play/guess?min=1&max=100&guesses=7&seed=1", { viewport });
  await page.getByLabel("Your next guess?").pressSequentially("50\n");
  await sees(page, "greater than 50");
  const isInSight = (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
  };
  assert.ok(await page.getByRole("button", { name: "76", exact: true }).evaluate(isInSight));
  await page.keyboard.press("h");
  await sees(page, "The best guess is 75");
});

test("typing goes on after a click on Guess, Hint or the grid", async (t) => {
  const page = await open(t, GUESS);
  for (const name of ["Guess", "Hint", "7"]) {
    await press(page, name);
    await page.keyboard.type("5");
    assert.equal(await page.getByLabel("Your next guess?").inputValue(), "5");
    await page.keyboard.press("Backspace");
  }
});

test("the Enter that confirms an IME's word does not send the name", async (t) => {
  const page = await open(t, RANDOM);
  const field = page.getByLabel("What is your name?");
  await field.fill("あ");
  for (const mark of [{ isComposing: true }, { keyCode: 229 }])
    await field.dispatchEvent("keydown", { key: "Enter", ...mark });
  await keys(page, "End d a Enter");
  await sees(page, "Hello, あda.");
});

test("changed rules play from their panel, last after Back, and show an error at its field", async (t) => {
  const page = await open(t, "#/");
  await page.getByText("Change the rules").click();
  const rounds = page.getByLabel("Rounds", { exact: true });
  await rounds.fill("0");
  const note = page.locator(`[id="${await rounds.getAttribute("aria-describedby")}"]`);
  assert.match(await note.innerText(), /from 1 to 10,000/);
  assert.ok(await button(page, "Play the Dice Game").isDisabled());
  await rounds.fill("3");
  await press(page, "Play the Dice Game");
  await sees(page, "Round 1 of 3");
  await page.goBack();
  await press(page, "Play the Dice Game");
  await sees(page, "Round 1 of 3");
});

test("in a course site's sandboxed frame, play goes on and says once what is not kept", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" width="900" height="900" src="/page${DICE}"></iframe>`;
  const server = createServer((request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(request.url === "/page" ? readFileSync(FILE) : frame);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const site = await open(t, `http://127.0.0.1:${server.address().port}/`, { offline: false });
  const page = site.frameLocator("iframe");
  await press(page, "Roll all");
  await seesTheDiceExample(page);
  await sees(page, "full or forbidden");
  await press(page, "Play again", "Roll all", "Copy a link to this game");
  await sees(page, "Select and copy this");
  assert.match(await page.locator("textarea").inputValue(), /^http:.*\/page#\/play\/dice/);
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.getByRole("link", { name: "History" }).click();
  await sees(page, "2. Dice Game");
});

test("a game's end and its replay tell luck from mistakes", async (t) => {
  const page = await open(t, "#/play/guess?guesses=3&java-seed=12416", PHONE);
  await tap(page, "1", "2", "3");
  // Three guesses find 7 of 16 secrets, and 5 if the first is 1.
  const advice = /guessing 1 left you a chance of 31.[23]%, and guessing 7 would have left 43.8%/;
  await sees(page, "Best play wins 43.8% of such games.", advice);
  await page.goto(PAGE + "#/history/1?step=3");
  await sees(page, advice);

  await page.goto(PAGE + DICE);
  await tap(page, "Roll all");
  await sees(page, "It was all luck: there are no choices, and the User wins 45.9% of such games.");
});
