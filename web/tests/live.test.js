// A live class: phones and a projector on the real server, as a page that is no secure context.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertAccessible, open, press, sees } from "./support.js";
import { PHONE, liveClass } from "./live-class.js";

const ARRIVED = "Your game has arrived";

async function playDice(phone, receipt = ARRIVED) {
  await press(phone, "Roll all");
  await sees(phone, receipt);
}

test("the code on the projector leads into the game, and the secret is out of sight", async (t) => {
  const { projector, join, students, secret, file } = await liveClass(t, "dice --rounds 10");
  async function scanned() {
    await projector.screenshot({ path: file("screen.png") });
    const options = { encoding: "utf8", stdio: "pipe", timeout: 60_000 };
    return execFileSync("zbarimg", ["--raw", "--quiet", file("screen.png")], options).trim();
  }
  await sees(projector, "0 joined");
  assert.equal(await scanned(), students);
  assert.ok(!(projector.url() + (await projector.content())).includes(secret));
  await assertAccessible(projector);

  const phone = await join();
  assert.equal(await phone.evaluate(() => isSecureContext), false);
  await sees(phone, "10 rounds", "go to the teacher's computer");
  await playDice(phone);
  await press(phone, "Copy this result");
  await sees(phone, "Copied");
  await assertAccessible(phone);
  await projector.reload();
  await press(projector, "Dark theme");
  await sees(projector, "1 game played", "1 joined", "Our class:");
  assert.equal(await scanned(), students);
  await assertAccessible(projector);

  await phone.goto(phone.url().split("#")[0] + "#/teach");
  await sees(phone, "only the teacher may");
});

test("no game is lost or counted twice, offline, reloaded or across a kill", async (t) => {
  const { projector, join, kill, resume } = await liveClass(t, "dice");
  const forbidden = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  const [ada, bo, cy] = [await join(), await join(), await join(forbidden)];
  await playDice(ada);
  await ada.reload();
  await sees(ada, ARRIVED);

  await bo.context().setOffline(true);
  await playDice(bo, "Not there yet");
  await sees(projector, "1 game played", "3 joined");
  await bo.context().setOffline(false);
  await sees(bo, ARRIVED);
  await sees(projector, "2 games played");

  await kill();
  await sees(projector, "the class has stopped");
  for (const phone of [ada, bo]) await press(phone, "Play again");
  await cy.route("**/play", (route) => route.abort());
  for (const phone of [ada, bo, cy]) await playDice(phone, "Not there yet");
  await press(cy, "Play again");
  await sees(cy, "Waiting to send 1 finished game");
  // Bo closes the tab, and later scans the code again.
  const [link, bosPhone] = [bo.url(), bo.context()];
  await bo.close();

  await resume();
  await sees(ada, ARRIVED);
  await (await bosPhone.newPage()).goto(link);
  await sees(projector, "4 games played");
  assert.equal(await projector.getByText("the class has stopped").count(), 0);
  await cy.reload();
  await cy.unroute("**/play");
  await sees(projector, "5 games played");
});

test("she hides the results and starts a round, and each phone follows in its own time", async (t) => {
  const { projector, join } = await liveClass(t, "dice");
  const [idle, done, busy] = [await join(), await join(), await join()];
  await press(projector, "Hide results");
  await playDice(done);
  await sees(projector, "1 game played", "The results are hidden");
  assert.equal(await projector.locator(".chart").count(), 0);
  await press(projector, "Show results");
  await sees(projector, "Our class:");

  await press(busy, "Roll");
  await press(projector, "New round");
  await projector.getByLabel("Guessing Game").check();
  await projector.getByLabel("Guesses", { exact: true }).fill("1");
  await assertAccessible(projector);
  await press(projector, "Start the round");
  for (const phone of [idle, done]) await sees(phone, "1 guess at");
  await busy.getByRole("link", { name: "Odds", exact: true }).tap();
  await busy.getByRole("link", { name: "Back to the class's game" }).tap();
  await busy.reload();
  await playDice(busy);
  await press(busy, "Next round", "0");
  await sees(projector, "Guessing Game: 1 game played");
  await press(projector, "Earlier round");
  await sees(projector, "Dice Game: 2 games played");

  await idle.getByRole("link", { name: "Games" }).tap();
  await sees(idle, "Games here are not sent");
  await idle.getByRole("link", { name: "Back to the class's game" }).tap();
  await sees(idle, "1 guess at");
});

test("a phone at “Ready?” follows a new round", async (t) => {
  const { projector, join } = await liveClass(t, "random");
  const phone = await join();
  await phone.getByLabel("What is your name?").fill("Ada");
  await press(phone, "OK");
  await sees(phone, /ready/i);
  await press(projector, "New round");
  await projector.getByLabel("Dice Game").check();
  await press(projector, "Start the round");
  await sees(phone, "Round 1 of 25");
});

test("after a minute with nobody, the projector says what to try", async (t) => {
  const { projector } = await liveClass(t, "");
  await projector.clock.install();
  await projector.reload();
  await sees(projector, "0 joined");
  assert.equal(await projector.getByText("hotspot").isVisible(), false);
  await projector.clock.fastForward(60_000);
  await sees(projector, "firewall", "hotspot", "paste them");
});

test("the downloaded file is no class, and makes no request", async (t) => {
  await sees(await open(t, "#/live", PHONE), "belongs to a live class", "Nothing leaves");
});
