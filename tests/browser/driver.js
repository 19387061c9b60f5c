// Plays games with the built referee, and opens their replays in the browser that run.sh names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const { BUILD = "", BROWSER_NAME, BROWSER_PROGRAM } = process.env;
export const inFirefox = BROWSER_NAME === "firefox";
const patience = 120; // seconds; only a fault takes this long, even on a busy machine

// Both browsers ask for reduced motion, so a replay opens paused. Neither can look up a host, and Puppeteer's
// defaults switch off their updates, telemetry and other background traffic.
/** @type {import("puppeteer-core").LaunchOptions} */
const chromium = {
  browser: "chrome",
  args: [
    "--force-prefers-reduced-motion",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--disable-component-update",
    "--disable-gpu",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // root cannot start it otherwise
  ],
};
/** @type {import("puppeteer-core").LaunchOptions} */
const firefox = {
  browser: "firefox",
  extraPrefsFirefox: {
    "ui.prefersReducedMotion": 1,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  },
};

const browser = await puppeteer.launch({
  ...(inFirefox ? firefox : chromium),
  executablePath: BROWSER_PROGRAM,
  timeout: 1000 * patience,
});
const folder = mkdtempSync(join(tmpdir(), "replay-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Writes a file where the referee runs. @param {string} name @param {string} text */
export const write = (name, text) => writeFileSync(join(folder, name), text);

/** @param {string[]} words */
export const referee = (...words) =>
  spawnSync(join(BUILD, "referee"), words, { cwd: folder, encoding: "utf8" }).stdout;

/**
 * Plays a game and opens its replay. Any error or request of the page's fails the test.
 * @param {import("node:test").TestContext} t
 * @param {string[]} words for `referee play`
 * @param {import("puppeteer-core").Viewport} viewport
 */
export async function watch(t, words, viewport = { width: 1280, height: 720 }) {
  const stdout = referee("play", "--replay", "game.html", "--timeout", String(patience), ...words);
  const url = pathToFileURL(join(folder, "game.html")).href;
  const page = await browser.newPage();
  page.setDefaultTimeout(1000 * patience);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => [url, "data:,"].includes(request.url()) || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(viewport);
  await page.goto(url);

  /** Waits until the page has dealt with what was sent to it, and has drawn a frame. */
  const settle = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await settle();

  /** @param {string} id */
  const value = (id) => page.$eval(`#${id}`, (part) => /** @type {HTMLInputElement} */ (part).value);

  return {
    page,
    stdout,
    settle,
    value,
    done: async () => Number(await value("slider")),
    /** @param {string} id */
    text: (id) => page.$eval(`#${id}`, (part) => part.textContent),
    /** @param {string} id */
    visible: (id) => page.$eval(`#${id}`, (part) => part.checkVisibility()),
    /** @param {string} id @returns {Promise<DOMRect>} */
    box: (id) => page.$eval(`#${id}`, (part) => part.getBoundingClientRect().toJSON()),
    /** @param {import("puppeteer-core").KeyInput[]} keys */
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Waits until the playback has stopped. */
    paused: () => page.waitForSelector("#play[aria-label=Play]"),
    picture: () => page.$eval("canvas#board", (canvas) => canvas.toDataURL()),
    /**
     * The smallest box around the maze's pixels that have exactly the colour of a CSS variable, if it has any.
     * @param {string} name
     */
    patch: (name) =>
      page.$eval(
        "canvas#board",
        (canvas, name) => {
          const colour = parseInt(getComputedStyle(canvas).getPropertyValue(`--${name}`).slice(1), 16);
          const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
          const pixels = new DataView(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
          let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
          for (let at = 0; at < pixels.byteLength / 4; ++at) {
            if (pixels.getUint32(4 * at) >>> 8 !== colour) continue;
            const [x, y] = [at % canvas.width, Math.floor(at / canvas.width)];
            [left, right] = [Math.min(left, x), Math.max(right, x)];
            [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
          }
          if (right < 0) return null;
          const board = canvas.getBoundingClientRect();
          return { x: board.x + (left + right) / 2, y: board.y + (top + bottom) / 2, width: right - left };
        },
        name,
      ),
  };
}
