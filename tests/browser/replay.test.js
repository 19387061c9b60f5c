// Drives pages that the built referee wrote, as a person would. run.sh sets BUILD and CHROMIUM.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "replay-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const corridor = "+---+---+---+---+\n| >       x     |\n+---+---+---+---+\n";
const scripted = (letters) => `for c in ${[...letters].join(" ")}; do echo $c; read r; done`;
const wholeGame = scripted("cdlwrwwllwwllww"); // its legs cost 11, 4 and 8, and the bound is 10
writeFileSync(join(folder, "corridor.txt"), corridor);

const referee = (...words) =>
  spawnSync(join(process.env.BUILD, "referee"), words, { cwd: folder, encoding: "utf8" });

/** Plays a game and opens its replay, paused unless `settings` say otherwise. Any error or request fails the test. */
async function watch(t, words, settings = {}) {
  const { stdout } = referee("play", "--replay", "game.html", ...words);
  const page = await browser.newPage({ reducedMotion: "reduce", ...settings });
  const url = pathToFileURL(join(folder, "game.html")).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return {
    page,
    stdout,
    text: (id) => page.textContent(`#${id}`),
    done: async () => Number(await page.inputValue("#slider")),
    picture: () => page.$eval("#board", (canvas) => canvas.toDataURL()),
    /** Whether some pixel of the maze has exactly the colour of a CSS variable. */
    shows: (name) =>
      page.$eval(
        "#board",
        (canvas, name) => {
          const hex = getComputedStyle(canvas).getPropertyValue(`--${name}`);
          const [red, green, blue] = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return data.some(
            (_, at) => at % 4 === 0 && data[at] === red && data[at + 1] === green && data[at + 2] === blue,
          );
        },
        name,
      ),
  };
}

test("plays by itself to the end, where the costs are the referee's", async (t) => {
  const { page, text } = await watch(t, ["corridor.txt", "--mouse", wholeGame], {
    reducedMotion: "no-preference",
  });
  await page.getByText("15 / 15").waitFor();
  const figures = ["cost0", "cost1", "cost2", "cost", "ratio", "bumps", "found"];
  assert.deepEqual(await Promise.all(figures.map(text)), [
    "11",
    "4",
    "8",
    "23",
    "2.30 × the\nbound of 10",
    "1",
    "3",
  ]);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  assert.equal(await page.isVisible("#failure"), false);
});

test("steps, jumps and slides by mouse and by keyboard", async (t) => {
  const { page, done } = await watch(t, ["corridor.txt", "--mouse", wholeGame]);
  for (const [id, expected] of Object.entries({ forward: 1, last: 15, back: 14, leg1: 7, first: 0 })) {
    await page.click(`#${id}`);
    assert.equal(await done(), expected, id);
  }
  for (const [key, expected] of [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["End", 15],
    ["3", 11],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await done(), expected, key);
  }
  const { width } = await page.locator("#slider").boundingBox();
  await page.click("#slider", { position: { x: width * 0.4, y: 30 } });
  assert.equal(await done(), 6);
  await page.keyboard.press("ArrowRight");
  assert.equal(await done(), 7);
});

test("Space plays and pauses, also after a click, and the arrows set the speed", async (t) => {
  const { page, done } = await watch(t, ["corridor.txt", "--mouse", wholeGame]);
  await page.click("#first");
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.inputValue("#speed"), "2");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.getElementById("slider").value > 0);
  await page.keyboard.press("Space");
  const paused = await done();
  await page.waitForTimeout(700);
  assert.equal(await done(), paused);
  await page.selectOption("#speed", "1000");
  await page.click("#play");
  await page.getByText("15 / 15").waitFor();
});

test("each mark appears with its command, and goes when stepping back", async (t) => {
  const { page, shows, picture, text } = await watch(t, ["corridor.txt", "--mouse", wholeGame]);
  const opening = await picture();
  for (const [name, command] of [
    ["sensor", 1],
    ["bump", 4],
    ["leg0", 6],
    ["leg1", 10],
  ]) {
    await page.fill("#slider", String(command - 1));
    assert.equal(await shows(name), false, name);
    await page.fill("#slider", String(command + 1));
    assert.equal(await shows(name), true, name);
  }
  await page.fill("#slider", "2");
  assert.match(await text("log"), /The goal is 2 away.*Free: front/);
  await page.keyboard.press("Home");
  assert.equal(await picture(), opening);
  await page.keyboard.press("w");
  assert.equal(await shows("unfound"), false);
});

test("a failed game says why, even if it has no command", async (t) => {
  for (const [mouse, verdict] of [
    [scripted("wq"), /unknown_command.*'q'/],
    ["no-such-mouse", /not_started/],
  ]) {
    const { page, text } = await watch(t, ["corridor.txt", "--mouse", mouse]);
    await page.keyboard.press("End");
    await page.keyboard.press("Space");
    assert.match(await text("failure"), verdict);
  }
});

test("names stay text", async (t) => {
  const name = `<!--<script><img src=x onerror="throw 1"> & "the game".txt`;
  const mouse = "echo '</script><u>'";
  writeFileSync(join(folder, name), corridor);
  const { page, text } = await watch(t, [name, "--mouse", mouse]);
  assert.equal(await text("maze"), name);
  assert.ok((await text("setting")).startsWith(mouse));
  assert.equal(await page.locator("img, u").count(), 0);
});

test("a 100×100 game fits a dark phone, and zooms in", async (t) => {
  referee("generate", "looped", "--size", "100", "-o", "large.txt");
  const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };
  const { page, text, picture, stdout } = await watch(t, ["large.txt"], phone);
  await page.click("#last");
  assert.equal(await text("cost"), stdout.match(/score +(\d+)/)[1]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const whole = await picture();
  await page.click("#zoom-in");
  assert.notEqual(await picture(), whole);
  await page.click("#zoom-out");
  assert.equal(await picture(), whole);
});
