// Stored games, and their way into the program and back.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE, fixture, open, press, program, saved, sees, upload } from "./support.js";

const VERSION_1 = fixture("history-v1.jsonl");

test("an export goes into the program and back, and no game is added twice", async (t) => {
  const page = await open(t, "#/history");
  await upload(page, VERSION_1);
  await sees(page, "Added 6 games", "The odds expect", "1.4");
  const version2 = VERSION_1.replaceAll('"version":1', '"version":2');
  assert.equal(String(await saved(page, "Export")), version2.replace(/"max":\d+/g, '$&,"min":0'));

  await page.goto(PAGE + "#/play/dice?seed=1");
  await press(page, "Roll all");
  await page.goto(PAGE + "#/history");
  const { run, file } = program(t);
  writeFileSync(file("history.jsonl"), await saved(page, "Export"));
  for (let id = 1; id <= 7; id++) run(`replay ${id}`);
  run("play dice");
  await upload(
    page,
    Buffer.from("\uFEFF" + readFileSync(file("history.jsonl"), "utf8"), "utf16le"),
  );
  await sees(page, "Added 1 game from history.jsonl; 7 were here already.");
  await press(page, "Delete all", "No", "Delete all", "Yes, delete");
  await sees(page, "No games are recorded yet.");
});

test("a game is replayed step by step", async (t) => {
  const page = await open(t, "#/history");
  await upload(page, VERSION_1);
  await page.getByRole("link", { name: "6. Random Game" }).click();
  await press(page, "Next", "Next", "Previous");
  await sees(page, "Zoë 李 scores 50 this turn");
  await page.waitForURL(/step=1$/);
  await page.reload();
  await press(page, "Next", "Next", "Next");
  await sees(page, "The computer wins, 192 to 107.");
});

test("a damaged, foreign or huge import is explained and loses nothing", async (t) => {
  const page = await open(t, "#/history");
  await upload(page, VERSION_1.slice(0, -30));
  await sees(page, "Added 5 games", "line 6 of history.jsonl is damaged (it is cut short)");
  await upload(page, "\x89PNG\0\0<b>", "<i>cat</i>.png");
  await sees(page, "<i>cat</i>.png has no game in it");
  await upload(page, " ".repeat(10_000_001));
  await sees(page, "larger than 10 MB");
  assert.equal(await page.locator("tbody tr").count(), 5);
});

test("two tabs lose nothing", async (t) => {
  const first = await open(t, "#/play/dice");
  const second = await first.context().newPage();
  await second.goto(PAGE + "#/play/dice");
  await Promise.all([first, second].map((page) => press(page, "Roll all")));
  await first.goto(PAGE + "#/history");
  await press(second, "Play again", "Roll all");
  await sees(first, "3. Dice Game");
});

test("with full storage a game is told to be unsaved, and can still be exported", async (t) => {
  const page = await open(t, "#/play/dice?java-seed=17");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, "Roll all");
  await sees(page, "Tie game!", "full or forbidden");
  await page.getByRole("link", { name: "History" }).click();
  assert.equal(JSON.parse(await saved(page, "Export")).outcome, "tie");
});

test("joined exports import each game once", async (t) => {
  const page = await open(t, "#/history");
  await upload(page, VERSION_1 + VERSION_1.split("\n")[0].replace(/"id":\d+/, '"id":2'));
  await sees(page, "Added 6 games from history.jsonl; 1 were here already.", "Copy all 6 results");
});

test("Delete all keeps what the page cannot read", async (t) => {
  const page = await open(t, "#/history");
  const kept = { "oddsbox.1.game.a": '{"version":9}', "oddsbox.1.game.b": "{" };
  await page.evaluate((kept) => Object.assign(localStorage, kept) && null, kept);
  await upload(page, VERSION_1);
  await press(page, "Delete all", "Yes, delete");
  await sees(page, "No games are recorded yet.", "leaves alone 2 stored games");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), kept);
});

test("an import into full storage tells how many games it kept", async (t) => {
  const page = await open(t, "#/history");
  await page.evaluate(() => localStorage.setItem("other", "x".repeat(5 * 2 ** 20 - 1000)));
  await upload(page, VERSION_1);
  await sees(page, "did not fit");
  const kept = (await page.evaluate(() => localStorage.length)) - 1;
  assert.ok(kept > 1 && kept < 6);
  await sees(page, `Added ${kept} games`, `${6 - kept} more did not fit`);
  await page.reload();
  await sees(page, `Copy all ${kept} results`);
});

// Never edit these values: every release must read them.
test("what version 1 of the page stored is read", async (t) => {
  const page = await open(t, "#/play/random");
  await sees(page, "Rules of the Random Game");
  await page.evaluate((line) => {
    localStorage.setItem("oddsbox.1.game.001798192800000.000000.1f", line);
    localStorage.setItem("oddsbox.1.theme", "dark");
    const state = {
      version: 1,
      seed: 42,
      again: true,
      name: "Ada",
      inputs: [{ say: "y" }, "roll-all"],
    };
    history.replaceState(JSON.stringify(state), "");
  }, VERSION_1.split("\n")[0]);
  await page.reload();
  await sees(page, "Ada scores 50 this turn");
  await page.getByRole("link", { name: "History" }).click();
  await sees(page, "won 13 to 11");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});
