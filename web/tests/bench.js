// Measures the page for bench/run, and prints JSON. Usage: node bench.js [GAME GAMES | compare | report FILE]

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FILE, PAGE, launch, press, sees } from "./support.js";

const browser = await launch();

async function opened(address, { slowdown = 1, hasWorkers = true } = {}) {
  const page = await (await browser.newContext()).newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript((hasWorkers) => {
    if (!hasWorkers) delete window.Worker;
    window.longest = 0;
    let [last, wasBuilt] = [0, false];
    const frame = () => {
      const now = performance.now();
      if (window.shown) window.longest = Math.max(window.longest, now - last);
      // The first screen is in sight when the frame after it starts.
      else if (wasBuilt) window.shown = now;
      wasBuilt = document.querySelector("header") !== null;
      last = now;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }, hasWorkers);
  await page.goto(PAGE + address);
  await page.waitForFunction(() => window.shown);
  return page;
}

async function read(page, name) {
  // A long frame is only measured when the next one starts.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const value = await page.evaluate((name) => window[name], name);
  await page.context().close();
  return value;
}

async function longestFrame(hasWorkers) {
  const page = await opened("#/odds/random?games=1e8", { hasWorkers });
  await sees(page, "75.0%");
  await page.getByLabel("Turns", { exact: true }).fill("25");
  await page.locator(".stale").waitFor({ state: "detached" });
  await press(page, "Simulate");
  await sees(page, /^100,000,000 games, seed/);
  return read(page, "longest");
}

async function longestFrameOfComparison() {
  // It grows to the most rows, 1,000. The page's opening has a measure of its own.
  const page = await opened("#/compare/dice?sides=1000&vary=rounds=500..501");
  await sees(page, "Save CSV");
  await page.evaluate(() => (window.longest = 0));
  await page.getByLabel("To", { exact: true }).fill("1499");
  await page.locator("progress").waitFor();
  await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 500 });
  return read(page, "longest");
}

async function longestFrameOfHint() {
  // The most turns at which a hint still has its chance.
  const page = await opened("#/play/random?turns=100&max-points=10&seed=42");
  await page.getByLabel("What is your name?").fill("Ada");
  await press(page, "OK", "Yes", "Hint");
  await page.locator(".advice", { hasText: "%" }).waitFor();
  return read(page, "longest");
}

async function gamesASecond(game, games) {
  // Without a watcher of frames or much polling, which would take a core from the worker.
  const page = await browser.newPage();
  await page.goto(`${PAGE}#/odds/${game}?games=${games}&seed=42&threads=1`);
  await sees(page, "Save PNG");
  await press(page, "Simulate");
  const isDone = () => /^[\d,]+ games/.test(document.querySelector(".pace")?.textContent);
  await page.waitForFunction(isDone, null, { polling: 500 });
  return 1e6 * Number((await page.locator(".pace").innerText()).match(/([\d.]+) million/)[1]);
}

async function openingOfReport(file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  // By the second frame, the first is on the screen.
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

const overview = async () => ({
  "size, kB": statSync(FILE).size / 1000,
  "first screen, ms": await read(await opened("#/"), "shown"),
  "first screen at a quarter of the speed, ms": await read(
    await opened("#/", { slowdown: 4 }),
    "shown",
  ),
  "longest frame while solving and simulating, ms": await longestFrame(true),
  "the same without workers, ms": await longestFrame(false),
  "longest frame of a hint at large rules, ms": await longestFrameOfHint(),
  "longest frame of a large comparison, ms": await longestFrameOfComparison(),
});

const [what = "overview", argument] = process.argv.slice(2);
const measures = { overview, compare: longestFrameOfComparison, report: openingOfReport };
const measure = measures[what] ?? ((games) => gamesASecond(what, games));
console.log(JSON.stringify(await measure(argument)));
await browser.close();
