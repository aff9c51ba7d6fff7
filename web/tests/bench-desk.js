// Prints the milliseconds until a desk shows its class, and the median until it confirms a decision.
// Usage: node bench-desk.js PROGRAM FOLDER

import { spawn } from "node:child_process";
import { once } from "node:events";
import { launch } from "./support.js";

const [path, folder] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage();
const timed = async (work) => {
  const start = performance.now();
  await work();
  await page.evaluate("steps.then(() => new Promise(requestAnimationFrame))");
  return performance.now() - start;
};

let desk;
const opening = await timed(async () => {
  desk = spawn(path, ["desk", folder, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(desk.stdout, "data");
  await page.goto(/http\S+/.exec(line)[0]);
});
await timed(() => page.locator("tbody button").first().click());
const times = [];
for (const key of "fp".repeat(10)) times.push(await timed(() => page.keyboard.press(key)));
console.log(Math.round(opening), Math.round(times.sort((a, b) => a - b)[times.length / 2]));
desk.kill();
await browser.close();
