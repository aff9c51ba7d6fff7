// A thumb that stays where it is and keeps its rhythm, through whole games on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE, button, open, press, sees } from "./support.js";

const BEAT = 333;

const awake = (page, name) =>
  button(page, name).and(page.locator(":not([aria-disabled])")).waitFor();

/** Once the button is ready, a thumb above its middle. Every tap checks what lies under it. */
async function thumbOn(page, name) {
  await awake(page, name);
  const { x, y, width, height } = await button(page, name).boundingBox();
  const point = [x + width / 2, y + height / 2];
  const under = () =>
    page.evaluate((point) => document.elementFromPoint(...point).textContent, point);
  return async (...expected) => {
    for (const label of expected) {
      assert.equal(await under(), label);
      await page.touchscreen.tap(...point);
      await sleep(BEAT);
    }
  };
}

const tapOnce = async (page, name) => (await thumbOn(page, name))(name);
const times = (count, label) => Array(count).fill(label);

async function seesWithoutScrolling(page, text) {
  await sees(page, text);
  const isInSight = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const shows = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return shows(top + 2) && shows(bottom - 2);
  };
  assert.ok(await page.getByText(text).first().evaluate(isInSight), text);
}

function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".unseen")) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[A-Za-z]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}

for (const width of [320, 360]) {
  const phone = { hasTouch: true, isMobile: true, viewport: { width, height: 640 } };

  test(`every tap on Roll is a round, and tapping on keeps the result, at ${width} px`, async (t) => {
    const page = await open(t, "#/play/dice?rounds=12&seed=1", phone);
    const tap = await thumbOn(page, "Roll");
    await tap(...times(12, "Roll"), ...times(5, "Play again"));
    assert.equal(await page.locator("tbody tr").count(), 12);
    await seesWithoutScrolling(page, /wins the game|game is a tie/);
    await awake(page, "Play again");
    await tap("Play again", "Roll");
    assert.equal(await page.locator("tbody tr").count(), 1);
  });

  test(`tapping on from Yes plays every turn, with or without a hint, at ${width} px`, async (t) => {
    const page = await open(t, "#/play/random?seed=42", phone);
    await page.getByLabel("What is your name?").fill("Ada");
    const tap = await thumbOn(page, "OK");
    for (const question of ["OK", "Yes"]) {
      await awake(page, question);
      await tap(question);
    }
    await awake(page, "Keep playing");
    await tap("Keep playing");
    await tapOnce(page, "Hint");
    await seesWithoutScrolling(page, "your best chance to win");
    assert.deepEqual(await page.evaluate(brokenWords), []);
    await tap(...times(9, "Keep playing"), ...times(5, "Play again"));
    await seesWithoutScrolling(page, / wins, \d+ to \d+/);
    assert.equal(await page.getByText("You ended the game").count(), 0);
  });

  test(`a hint and a loss are in sight beside a large grid, at ${width} px`, async (t) => {
    const page = await open(t, "#/play/guess?min=1&max=100&java-seed=42", phone);
    await tapOnce(page, "Hint");
    await seesWithoutScrolling(page, "The best guess is");
    const tap = await thumbOn(page, "Guess");
    for (const guess of "12345") {
      await page.keyboard.type(guess);
      await tap("Guess");
    }
    await tap(...times(4, "Play again"));
    await seesWithoutScrolling(page, "out of guesses! My secret number was 31.");
    assert.equal(await button(page, "31, the secret").getAttribute("class"), "missed");
  });

  test(`no label breaks inside a word at ${width} px`, async (t) => {
    const page = await open(t, "#/", phone);
    for (const [address, last, ...names] of [
      ["", "Change the rules"],
      ["play/dice?sides=1000", "Save PNG", "Roll all"],
      ["play/guess?max=1e9", "Lowest still possible"],
      ["odds/dice?games=1000", "1,000 games, seed", "Simulate"],
      ["odds/random?games=1000", "1,000 games, seed", "Simulate"],
      ["compare/random?vary=bonus=0..100:50", "Save PNG"],
      ["advise/random", "Save PNG"],
      ["history", "1. Dice Game"],
    ]) {
      await page.goto(`${PAGE}#/${address}`);
      await press(page, ...names);
      await sees(page, last);
      await page.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      assert.deepEqual(await page.evaluate(brokenWords), [], address);
    }
  });
}

const SMALL_PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 568 } };

test("the second half of a double tap does not act on the next screen", async (t) => {
  const page = await open(t, "#/play/dice?rounds=1", SMALL_PHONE);
  await press(page, "Roll");
  const way = page.getByText("Other games").and(page.locator(":not([aria-disabled])"));
  await way.click({ trial: true });
  const { x, y, width, height } = await way.boundingBox();
  // The first tap is dated now, so that a slow machine cannot pull the two apart.
  const devtools = await page.context().newCDPSession(page);
  const tap = { x: x + width / 2, y: y + height / 2, button: "left", timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await devtools.send("Input.dispatchMouseEvent", { ...tap, type, clickCount });
    await sleep(BEAT);
  }
  assert.equal(await page.title(), "Three games of chance · oddsbox");
});

test("no label breaks inside a word at 150% text", async (t) => {
  const page = await open(t, "#/play/dice", SMALL_PHONE);
  await page.addStyleTag({ content: "html { font-size: 150% }" });
  await press(page, "Roll");
  assert.deepEqual(await page.evaluate(brokenWords), []);
});
