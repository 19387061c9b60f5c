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

const smallPhone = { viewport: { width: 390, height: 720 } };
const spinner = `${scripted("wllwllw")}; while :; do echo l; read r; done`;

test("a phone's first screen has the names, the maze, the command and buttons for a finger", async (t) => {
  const name = "a_long_name_for_the_final_of_the_contest_of_last_year.txt";
  referee("generate", "looped", "--size", "16", "-o", name);
  for (const mouse of [[], ["--mouse", spinner]]) {
    const { page, text } = await watch(t, [name, ...mouse], smallPhone);
    await page.click("#forward");
    assert.match(await text("latest"), /#1 · reply/);
    for (const id of ["maze", "setting", "board", "latest", "position", "zoom-in"]) {
      const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
      assert.ok(await page.isVisible(`#${id}`), id);
      assert.ok(x >= 0 && y >= 0 && x + width <= 390 && y + height <= 720, id);
      assert.ok(await page.$eval(`#${id}`, (part) => part.scrollWidth <= part.clientWidth), id);
    }
    for (const button of await page.locator("button:visible, select").all()) {
      const { width, height } = await button.boundingBox();
      assert.ok(width >= 44 && height >= 44, await button.getAttribute("id"));
    }
  }
});

test("a command shows its number, its cell, and the reply and total of --trace", async (t) => {
  const { page, stdout } = await watch(t, ["corridor.txt", "--mouse", wholeGame, "--trace"]);
  const traced = [...stdout.matchAll(/command \w, reply (-?\d+),.* total (\d+)/g)];
  assert.equal(traced.length, 15);
  for (const [at, [, reply, total]] of traced.entries()) {
    await page.keyboard.press("ArrowRight");
    const cell = `0,${"000001222100012"[at]}`;
    assert.equal(
      await page.innerText("#log small"),
      `#${at + 1} · reply ${reply} · cell ${cell} · total ${total}`,
    );
  }
});

test("the ratio is rounded as in the terminal, and a failed game has none", async (t) => {
  const edge = "+---+---+---+---+---+---+\n";
  writeFileSync(join(folder, "short.txt"), `${edge}| <                   x |\n${edge}`); // its bound is 16
  for (const [waste, ratio] of [
    ["lr", "1.88"],
    ["lrlrlr", "2.12"],
  ]) {
    const { page, text, stdout } = await watch(t, [
      "short.txt",
      "--mouse",
      scripted(waste + "llwwwww".repeat(3)),
    ]);
    await page.keyboard.press("End");
    assert.equal(stdout.match(/ratio +(\S+)/)[1], ratio);
    assert.equal(await text("ratio"), `${ratio} × the\nbound of 16`);
  }
  const { page, text } = await watch(t, ["short.txt", "--mouse", scripted("wl")]);
  await page.keyboard.press("End");
  assert.doesNotMatch(await text("ratio"), /×/);
  assert.equal(await page.isVisible("#stuck"), false);
});

test("a mouse that spins for ever is played slowly, with a jump to where it stuck", async (t) => {
  const { page, done } = await watch(t, ["corridor.txt", "--mouse", spinner]);
  assert.ok(Number(await page.getAttribute("#slider", "max")) > 500);
  assert.equal(await page.inputValue("#speed"), "5");
  await page.click("#stuck");
  assert.equal(await done(), 1); // the rest of its moves go over the same ground
});

test("a step repaints a small part of a large maze, and leaves what a whole repaint would", async (t) => {
  referee("generate", "kruskal", "--size", "100", "-o", "perfect.txt");
  const { page } = await watch(t, ["perfect.txt"]);
  const { shapes, whole, differences } = await page.evaluate(() => {
    const [slider, board, unfound] = ["slider", "board", "unfound"].map((id) => document.getElementById(id));
    const pen = Object.getPrototypeOf(board.getContext("2d"));
    const { fillRect } = pen;
    let count = 0;
    pen.fillRect = function (...box) {
      count += 1;
      fillRect.apply(this, box);
    };
    const shapesOf = (act) => ((count = 0), act(), count);
    const pixels = () => board.getContext("2d").getImageData(0, 0, board.width, board.height).data;
    const move = (commands) => {
      slider.value = Number(slider.value) + commands;
      slider.dispatchEvent(new Event("input"));
    };
    document.getElementById("leg2").click(); // from here on every move leaves a new trail
    const shapes = [1, 5, 20, -7, 20, -1, -30, 3].map((commands) => shapesOf(() => move(commands)));
    const kept = pixels();
    unfound.click();
    const whole = shapesOf(() => unfound.click());
    return {
      shapes,
      whole,
      differences: pixels().filter((value, at) => Math.abs(value - kept[at]) > 16).length,
    };
  });
  t.diagnostic(`rectangles: at most ${Math.max(...shapes)} a frame, against ${whole} in a whole repaint`);
  assert.ok(Math.max(...shapes) > 1 && Math.max(...shapes) < whole / 5);
  assert.equal(differences, 0);
});

test("a zoomed maze is dragged, and then follows the mouse again", async (t) => {
  referee("generate", "looped", "--size", "40", "-o", "medium.txt");
  const { page, picture } = await watch(t, ["medium.txt"]);
  const drag = async () => {
    await page.mouse.move(500, 300);
    await page.mouse.down();
    await page.mouse.move(400, 400, { steps: 2 });
    await page.mouse.up();
  };
  const whole = await picture();
  await drag();
  assert.equal(await picture(), whole);
  await page.keyboard.press("+");
  await page.keyboard.press("+");
  const followed = await picture();
  await drag();
  const dragged = await picture();
  assert.notEqual(dragged, followed);
  await page.mouse.move(300, 300);
  assert.equal(await picture(), dragged);
  await page.click("#follow");
  assert.equal(await picture(), followed);
});

test("walls not yet found have a contrast of 3 to 1 in both themes", async (t) => {
  const { page, shows } = await watch(t, ["corridor.txt", "--mouse", wholeGame]);
  const luminance = async (name) => {
    const hex = await page.$eval("html", (root, name) => getComputedStyle(root).getPropertyValue(name), name);
    const [red, green, blue] = hex
      .match(/\w\w/g)
      .map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.keyboard.press("Home");
    const [wall, card] = [await luminance("--unfound"), await luminance("--card")];
    assert.ok(Math.max(wall / card, card / wall) >= 3, colorScheme);
    assert.ok(await shows("unfound"), colorScheme);
  }
});
