// What a teacher pastes and adds stays, and can be seen and removed.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { fixture, open, press, program, sees, upload } from "./support.js";

const [FIRST, , SECOND] = fixture("codes-v1.txt").split("\n");
const THIRD = "ODDS1-AEAAA5W5PSAUJI25NQAJV73UL4";
const field = (page) => page.getByLabel("Paste the whole chat");

async function leaveAndComeBack(page) {
  await page.getByRole("link", { name: "History" }).click();
  await sees(page, "No games are recorded yet.");
  await page.goBack();
}

test("the paste and the files outlast Back and a reload", async (t) => {
  const page = await open(t, "#/class");
  const chat = `Ada: ${FIRST}\nBo: ${THIRD.slice(0, -3)}`;
  await field(page).fill(chat);
  await upload(page, SECOND, "form.csv");
  await sees(page, "2 games played");
  for (const comeBack of [leaveAndComeBack, () => page.reload()]) {
    await comeBack(page);
    await sees(page, "2 games played", "form.csv", "line 2 of the pasted text (“Bo: ");
    assert.equal(await field(page).inputValue(), chat);
  }
});

test("a file is replaced by its newer self, never by another's, and can be removed", async (t) => {
  const page = await open(t, "#/class");
  const path = program(t).file("chat.txt");
  for (const [text, result] of [
    [FIRST, "1 game played"],
    [`${FIRST} ${SECOND}`, "chat.txt replaces the earlier file"],
    [THIRD, "3 games played"],
  ]) {
    writeFileSync(path, text);
    await page.locator("input[type=file]").setInputFiles(path);
    await sees(page, result);
  }
  await press(page, "Remove chat.txt");
  await page.reload();
  await sees(page, "1 game played");
  await press(page, "Remove chat.txt (2)");
  await sees(page, "The games appear here");
});

test("without storage the paste outlasts Back, and the page says that it would not a reload", async (t) => {
  const before = () =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  const page = await open(t, "#/class", { before });
  await field(page).fill(FIRST);
  await leaveAndComeBack(page);
  await sees(page, "1 game played", "a reload will forget");
});

// Never edit these values: every release must read them.
test("what version 1 of the page kept of a class is read", async (t) => {
  const page = await open(t, "#/class");
  await page.evaluate(
    ([paste, text]) => {
      sessionStorage.setItem("oddsbox.1.class.paste", paste);
      sessionStorage.setItem("oddsbox.1.class.files", JSON.stringify([{ name: "a.txt", text }]));
    },
    [FIRST, SECOND],
  );
  await page.reload();
  await sees(page, "2 games played", "a.txt");
});

test("a photo is left out, and the good files stay", async (t) => {
  const page = await open(t, "#/class");
  await upload(page, FIRST, "form.csv");
  await sees(page, "1 game played");
  await upload(page, "\0\xFF".repeat(2_000_000), "photo.jpg");
  await sees(page, "photo.jpg is no text");
  await page.reload();
  await sees(page, "1 game played", "form.csv");
});
