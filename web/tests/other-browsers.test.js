// One game in Firefox and one in WebKit, through their WebDriver programs. WebKit needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE } from "./support.js";

async function until(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 120) throw error;
      await sleep(250);
    }
  }
}

for (const [name, driver, port, capabilities] of [
  ["Firefox", "geckodriver", 4461, { "moz:firefoxOptions": { args: ["-headless"] } }],
  ["WebKit", "WebKitWebDriver", 4462, {}],
]) {
  test(`the Guessing Game's example plays in ${name}`, async (t) => {
    const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    let base = `http://127.0.0.1:${port}/session`;
    const send = async (method, path, body) => {
      const reply = await fetch(base + path, {
        method,
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await reply.json();
      assert.ok(reply.ok, value?.message);
      return value;
    };
    t.after(() => send("DELETE", "").finally(() => process.kill()));
    const session = await until(() =>
      send("POST", "", { capabilities: { alwaysMatch: capabilities } }),
    );
    base += `/${session.sessionId}`;
    const find = async (value) =>
      Object.values(await until(() => send("POST", "/element", { using: "xpath", value })))[0];

    await send("POST", "/url", { url: `${PAGE}#/play/guess?java-seed=12416` });
    for (const number of [7, 7, 5, 6]) {
      await send(
        "POST",
        `/element/${await find(`//button[.=${number}][not(@aria-disabled)]`)}/click`,
        {},
      );
    }
    await find("//p[contains(., 'It took you 3 guesses.')]");
    await find("//p[contains(., 'with best play: 43.8%')]");
    t.diagnostic(`${name} ${session.capabilities.browserVersion}`);
  });
}
