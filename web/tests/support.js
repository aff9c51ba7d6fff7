// The committed page in Chromium, with the network off, and the program to hold it against.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const ROOT = resolve(import.meta.dirname, "../..");
export const FILE = join(ROOT, "docs/oddsbox.html");
export const PAGE = pathToFileURL(FILE).href;
export const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");

export const launch = (flags = []) =>
  chromium.launch({
    executablePath: execFileSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-quic", ...flags],
  });

// Starting a browser takes longer than most tests, so a file's tests share one. The benchmarks are no tests.
let shared;
if (process.env.NODE_TEST_CONTEXT) after(async () => (await shared)?.close());

/** The page starts some time after it has loaded. Until then it has nothing to read, and takes no keys. */
export const started = (page) => page.locator("#app .late").waitFor({ state: "detached" });

/** A new browser profile at `address`. The test fails on any error or request of the page. */
export async function open(t, address, { before, ...options } = {}) {
  const browser = await (shared ??= launch());
  const context = await browser.newContext({ offline: true, timezoneId: "UTC", ...options });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!/^(file|blob|data):|^http:\/\/127\.0\.0\.1:/.test(request.url()))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    if (!options.mayFail) assert.deepEqual(faults, []);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address.startsWith("#") ? PAGE + address : address);
  if (options.javaScriptEnabled !== false) await started(page);
  return page;
}

/** Loads the page afresh. A reload after `goto` could meet the address that the last screen was about to write. */
export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(PAGE + address);
  await started(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function sees(page, ...texts) {
  for (const text of texts) await page.getByText(text).first().waitFor();
}

export async function saved(page, name, index = 0) {
  const download = page.waitForEvent("download");
  await button(page, name).nth(index).click();
  return readFileSync(await (await download).path());
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

export const upload = (page, content, name = "history.jsonl") =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** The program, with a data folder of the test's own. */
export function program(t) {
  const home = mkdtempSync(join(tmpdir(), "oddsbox-"));
  const children = [];
  t.after(() => {
    children.forEach((child) => child.kill("SIGKILL"));
    rmSync(home, { recursive: true });
  });
  const { CARGO_TARGET_DIR = "target", ODDSBOX_BUILD = "debug" } = process.env;
  const path = resolve(ROOT, CARGO_TARGET_DIR, ODDSBOX_BUILD, "oddsbox");
  const env = { ODDSBOX_HOME: home, PATH: process.env.PATH };
  const run = (words, input = "") => {
    const options = { env, input, cwd: home, encoding: "utf8", timeout: 120_000 };
    const { status, stdout, stderr } = spawnSync(path, words.split(" "), options);
    // With 3, `check` has found a fault.
    assert.ok([0, 3].includes(status), stderr);
    return stdout;
  };
  const start = (words) => {
    children.push(spawn(path, words.split(/ +/), { env, stdio: ["ignore", "pipe", "ignore"] }));
    return children.at(-1);
  };
  return { run, start, file: (name) => join(home, name) };
}
