// Drives pages that the built referee wrote, as a person would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inFirefox, referee, watch, write } from "./driver.js";

/** A mouse that gives these commands. @param {string} letters */
const scripted = (letters) => `for c in ${[...letters].join(" ")}; do echo $c; read r; done`;

/** A maze of one row. @param {string} cells a character for each */
function corridor(cells) {
  const edge = `+${"---+".repeat(cells.length)}\n`;
  return `${edge}| ${[...cells].join("   ")} |\n${edge}`;
}

write("corridor.txt", corridor("> x "));
write("long.txt", corridor(`>${" ".repeat(79)}x`));
const wholeGame = ["corridor.txt", "--mouse", scripted("cdlwrwwllwwllww")]; // its legs cost 11, 4 and 8
const thereAndBack = scripted(`${"w".repeat(74)}ll`.repeat(2)); // 152 commands in long.txt
const spinner = `${thereAndBack}; while :; do echo r; read r; done`;

// The mouse stands in the middle of an empty room, so that the view can move to every side.
/** A line of the room, with a mark in its middle column. @param {string} mark */
const roomRow = (mark) => `|${mark.padStart(82).padEnd(163)}|\n`;
const roomRows = Array.from({ length: 41 }, (_, row) => roomRow({ 0: "x", 20: "^" }[row] ?? ""));
const [roomEdge, roomPosts] = ["---+", "   +"].map((piece) => `+${piece.repeat(41)}\n`);
write("room.txt", roomEdge + roomRows.join(roomPosts) + roomEdge);
const inRoom = ["room.txt", "--mouse", "true"];

const smallPhone = { width: 360, height: 640 };
const handheld = {
  "a small phone": smallPhone,
  "a phone held sideways": { width: 844, height: 390 },
  "an upright tablet": { width: 768, height: 1024 },
};
const needsEmulation = { skip: inFirefox && "Puppeteer cannot change Firefox's media features" };

/** @param {number | undefined} pixels @param {number} expected */
const assertNear = (pixels, expected) =>
  assert.ok(Math.abs(Number(pixels) - expected) <= 3, `${pixels} is not near ${expected}`);

test("plays to the end, where the costs are the referee's", async (t) => {
  const { page, text, visible, paused } = await watch(t, wholeGame);
  await page.select("#speed", "1000");
  await page.click("#play");
  await paused();
  const figures = ["position", "cost0", "cost1", "cost2", "cost", "ratio", "bumps", "found"];
  const expected = ["15 / 15", "11", "4", "8", "23", "2.30 × the\nbound of 10", "1", "3"];
  assert.deepEqual(await Promise.all(figures.map(text)), expected);
  assert.equal(await visible("failure"), false);
});

test("plays by itself unless the system asks for reduced motion", needsEmulation, async (t) => {
  const { page, done } = await watch(t, wholeGame);
  assert.equal(await done(), 0);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
  await page.reload();
  await page.waitForSelector("#log li");
  assert.ok((await done()) > 0);
});

test("steps, jumps and slides by mouse and by keyboard", async (t) => {
  const { page, done, press, box } = await watch(t, wholeGame);
  for (const [id, expected] of Object.entries({ forward: 1, last: 15, back: 14, leg1: 7, first: 0 })) {
    await page.click(`#${id}`);
    assert.equal(await done(), expected, id);
  }
  const keys = /** @type {const} */ (["ArrowLeft", "ArrowRight", "s", "End", "3", "Home"]);
  for (const [at, key] of keys.entries()) {
    await press(key);
    assert.equal(await done(), [0, 1, 1, 15, 11, 0][at], key);
  }
  await page.click("#slider", { offset: { x: (await box("slider")).width * 0.4, y: 30 } });
  assert.equal(await done(), 6);
  await press("ArrowRight");
  assert.equal(await done(), 7);
});

test("the list of keys has them all", async (t) => {
  const { page } = await watch(t, wholeGame);
  const listed = await page.$$eval("#keys kbd", (keys) => keys.map((key) => key.textContent));
  assert.deepEqual(listed.sort(), "Space ← → ↑ ↓ Home End 1 2 3 S + − W Shift F".split(" ").sort());
});

test("Space plays and pauses, also after a click, and the arrows set the speed", async (t) => {
  const { page, done, press, value, settle, paused } = await watch(t, ["long.txt", "--mouse", spinner]);
  await page.click("#show-all"); // hours of play
  await press("ArrowDown");
  assert.equal(await value("speed"), "2");
  await press(" ");
  await page.waitForSelector("#log li");
  await press(" ");
  await paused();
  const reached = await done();
  await page.select("#speed", "20000");
  await settle();
  assert.equal(await done(), reached);
});

test("keys meant for the speed menu do not drive the game", async (t) => {
  const { page, done, press, value } = await watch(t, wholeGame);
  await page.focus("#speed");
  await press("End");
  assert.deepEqual([await value("speed"), await done()], ["20000", 0]);
  await press("ArrowUp");
  assert.equal(await value("speed"), "5000");
  await press("2");
  assert.equal(await done(), 0);

  // After a choice with the pointer, the keys are the game's again. The open menu cannot be driven.
  await page.$eval("#speed", (menu) => menu.dispatchEvent(new PointerEvent("pointerdown")));
  await page.select("#speed", "10");
  await press("End");
  assert.deepEqual([await value("speed"), await done()], ["10", 15]);
});

test("each mark appears with its command, and goes when stepping back", async (t) => {
  const { patch, picture, text, press, done } = await watch(t, wholeGame);
  const opening = await picture();
  for (const [name, command] of Object.entries({ sensor: 1, bump: 4, leg0: 6, leg1: 10 })) {
    while ((await done()) < command - 1) await press("ArrowRight");
    assert.equal(await patch(name), null, name);
    await press("ArrowRight", "ArrowRight");
    assert.notEqual(await patch(name), null, name);
  }
  await press("Home", "ArrowRight", "ArrowRight");
  assert.match(await text("log"), /The goal is 2 away.*Free: front/);
  await press("Home");
  assert.equal(await picture(), opening);
  await press("w");
  assert.equal(await patch("unfound"), null);
});

test("a command shows its number, its cell, and the reply and total of --trace", async (t) => {
  const { stdout, press, text } = await watch(t, [...wholeGame, "--trace"]);
  const traced = [...stdout.matchAll(/command \w, reply (-?\d+),.* total (\d+)/g)];
  assert.equal(traced.length, 15);
  for (const [at, [, reply, total]] of traced.entries()) {
    await press("ArrowRight");
    const cell = `0,${"000001222100012"[at]}`;
    assert.equal(await text("log small"), `#${at + 1} · reply ${reply} · cell ${cell} · total ${total}`);
  }
});

test("a command says Arrives exactly when it ends a leg", async (t) => {
  for (const { rules, letters, arrivals } of [
    { rules: "walk", letters: "wwwllwwwllww", arrivals: [2, 8, 12] }, // #6 enters the goal on the way back
    { rules: "stop", letters: "jllsllj", arrivals: [1, 4, 7] },
  ]) {
    const { press, text } = await watch(t, ["corridor.txt", "--rules", rules, "--mouse", scripted(letters)]);
    for (let number = 1; number <= letters.length; ++number) {
      await press("ArrowRight");
      assert.equal(/^Arrives/.test(await text("log span")), arrivals.includes(number), `${rules} #${number}`);
    }
  }
});

test("the ratio is rounded as in the terminal", async (t) => {
  write("short.txt", corridor("<    x")); // its bound is 16
  for (const [waste, ratio] of Object.entries({ lr: "1.88", lrlrlr: "2.12" })) {
    const mouse = scripted(waste + "llwwwww".repeat(3));
    const { press, text, stdout } = await watch(t, ["short.txt", "--mouse", mouse]);
    await press("End");
    assert.equal(stdout.match(/ratio +(\S+)/)?.[1], ratio);
    assert.equal(await text("ratio"), `${ratio} × the\nbound of 16`);
  }
});

test("a failed game says why as the terminal does, even if it has no command", async (t) => {
  for (const mouse of [scripted("wq"), "no-such-mouse"]) {
    const { press, text, stdout } = await watch(t, ["corridor.txt", "--mouse", mouse]);
    await press("End", " ");
    assert.equal(await text("failure p"), `Failed, ${stdout.match(/verdict +(.*)/)?.[1]}`);
    assert.doesNotMatch(await text("ratio"), /×/);
  }
});

test("a leg that was never reached has no cost, and cannot be gone to", async (t) => {
  const { press, text, done } = await watch(t, ["corridor.txt", "--mouse", scripted("wwl")]);
  await press("3");
  assert.equal(await done(), 0);
  await press("End");
  assert.deepEqual(await Promise.all(["cost0", "cost1", "cost2"].map(text)), ["2", "1", "not reached"]);
});

test("a mouse that crashes after a long walk back stopped at its last command", async (t) => {
  const mouse = `${thereAndBack}; ${thereAndBack}; kill -SEGV $$`;
  const { press, text, visible } = await watch(t, ["long.txt", "--mouse", mouse]);
  await press("s");
  assert.equal(await text("stuck"), "Go to where it stopped: #304");
  assert.equal(await text("position"), "304 / 304");
  assert.equal(await visible("show-all"), false);
});

test("the replay of a mouse that spins for ever ends soon after it stuck, unless all is shown", async (t) => {
  const { page, text, value, press, paused, stdout } = await watch(t, ["long.txt", "--mouse", spinner]);
  const all = stdout.match(/leg 1 +(\d+)/)?.[1]; // each command costs 1
  assert.equal(await value("speed"), "5");
  await page.click("#stuck");
  assert.equal(await text("position"), `151 / 165 of ${all}`);
  assert.equal(await text("log span"), "Turns left"); // its turning round opens the spin
  await page.select("#speed", "20000");
  await press(" ");
  await paused();
  assert.equal(await text("position"), `165 / 165 of ${all}`);
  assert.equal(await page.$eval("input#slider", (slider) => slider.max), "165");

  await page.click("#show-all");
  await press("End");
  assert.deepEqual([await text("position"), await text("cost")], [`${all} / ${all}`, all]);
  await page.click("#show-all");
  assert.equal(await text("position"), `165 / 165 of ${all}`);
});

/**
 * Plays a replay from its start by a made-up clock, and gives the seconds before and after the mouse stuck.
 * @param {import("puppeteer-core").Page} page
 */
const secondsOfPlay = (page) =>
  page.evaluate(() => {
    const button = /** @type {HTMLButtonElement} */ (document.getElementById("play"));
    const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
    const stuckAfter = Number(document.getElementById("stuck")?.textContent?.split("#")[1]) - 1;
    /** @type {FrameRequestCallback[]} */
    const frames = [];
    let [now, before] = [0, 0];
    performance.now = () => now;
    window.requestAnimationFrame = (frame) => frames.push(frame);
    for (button.click(); frames.length > 0 && now < 100_000; frames.pop()?.((now += 200))) {
      if (Number(slider.value) < stuckAfter) before = now + 200;
    }
    return { before: before / 1000, after: (now - before) / 1000 };
  });

test("the real commands take seconds, and a spin two more, however long each is", async (t) => {
  const spin = "while :; do echo r; read r; done";
  const times = (/** @type {number} */ count, /** @type {string} */ letters) =>
    `n=${count}; while [ $((n -= 1)) -ge 0 ]; do ${scripted(letters)}; done`;
  for (const mouse of [
    `${times(3000, "lr")}; ${times(70, "w")}; ${spin}`, // a long game and a plain spin
    `${times(60, "w")}; ${times(100, "lr")}; ${times(10, "w")}; ${times(12000, "r")}; ${scripted("c")}; ${spin}`,
  ]) {
    const { page } = await watch(t, ["long.txt", "--mouse", mouse]);
    const { before, after } = await secondsOfPlay(page);
    assert.ok(before >= 15 && before <= 45, `${before} s before it stuck`);
    assert.ok(after >= 1.8 && after <= 2.4, `${after} s after it stuck`);
  }
});

test("a mouse that goes round in circles is played for a whole lap at the game's speed", async (t) => {
  const circler = `while :; do ${thereAndBack}; done`; // its last new pose comes after 151 commands
  const { page, value } = await watch(t, ["long.txt", "--mouse", circler]);
  assert.equal(await page.$eval("input#slider", (slider) => slider.max), "161");
  assert.equal(await value("speed"), "5");
  await page.select("#speed", "50");
  const { after } = await secondsOfPlay(page);
  assert.ok(after >= 5 && after <= 5.6, `${after} s for the lap, and two more`);
});

test("a red ring marks a stuck mouse as it does a crashed one", async (t) => {
  for (const mouse of [spinner, `${thereAndBack}; kill -SEGV $$`]) {
    const { press, patch } = await watch(t, ["long.txt", "--mouse", mouse]);
    await press("s", "ArrowLeft");
    assert.equal(await patch("bump"), null);
    for (const key of /** @type {const} */ (["s", "End"])) {
      await press(key);
      assert.ok(Number((await patch("bump"))?.width) >= 40, key);
    }
  }
});

test("a reason that does not fit ends at a whole line, and says that it scrolls", async (t) => {
  const { page, settle } = await watch(t, ["corridor.txt", "--mouse", "true"], smallPhone);
  const sign = () => page.$eval("#failure p", (text) => getComputedStyle(text, "::after").content);
  assert.equal(await sign(), "none");
  await page.$eval("#reason", (reason) => reason.append(" A long reason.".repeat(60)));
  await settle();
  assert.match(await sign(), /scroll/);
  const lines = await page.$eval("#failure p", (text) => {
    const { left, top } = text.getBoundingClientRect();
    let height = 0;
    while (text.contains(document.elementFromPoint(left + 5, top + height + 0.5))) ++height;
    return height / parseFloat(getComputedStyle(text).lineHeight);
  });
  assert.ok(lines >= 2 && Math.abs(lines - Math.round(lines)) < 0.06, `${lines} lines are seen`);
  await page.$eval("#failure p", (text) => text.scrollTo(0, text.scrollHeight));
  await settle();
  assert.equal(await sign(), "none");
});

test("a mouse that spins at random stuck after its walk back, and is seen to spin", async (t) => {
  const random = "n=$(((n * 75 + 74) % 65537)); [ $((n % 2)) = 0 ] && echo l || echo r; read r";
  const mouse = `${scripted(`${"w".repeat(74)}ll${"w".repeat(50)}`)}; n=1; while :; do ${random}; done`;
  const { press, text } = await watch(t, ["long.txt", "--mouse", mouse]);
  assert.equal(await text("stuck"), "Go to where it stuck: #127");
  for (const key of /** @type {const} */ (["s", "End"])) {
    await press(key);
    assert.match(await text("log"), /^[lr]Turns.*cell 0,24/);
  }
});

test("a sensor that is off on the last leg is told from one that fails", async (t) => {
  const mouse = scripted("cwwllwwdllcdww");
  const { press, text } = await watch(t, ["corridor.txt", "--sensors", "broken", "--mouse", mouse]);
  await press("ArrowRight");
  assert.equal(await text("log span"), "The sensor fails");
  await press("3", "ArrowRight");
  assert.equal(await text("log span"), "Sensors are off on the last leg");
});

test("names stay text", async (t) => {
  const name = `<!--<script><img src=x onerror="throw 1"> & "the game".txt`;
  const mouse = "echo '</script><u>'";
  write(name, corridor("> x"));
  const { page, text } = await watch(t, [name, "--mouse", mouse]);
  assert.equal(await text("maze"), name);
  assert.ok((await text("setting")).startsWith(mouse));
  assert.equal(await page.$("img, u"), null);
});

for (const [device, size] of Object.entries(handheld)) {
  test(`the first screen of ${device} has every control uncovered, however long the reason`, async (t) => {
    const name = "a_long_name_for_the_final_of_the_contest_of_last_year.txt";
    write(name, corridor("> x "));
    for (const mouse of [wholeGame[2], "while :; do echo l; read r; done"]) {
      const { page, box, settle } = await watch(t, [name, "--mouse", mouse], size);
      await page.$eval("#reason", (reason) => reason.append(" A long reason.".repeat(40)));
      await page.click("#forward");
      await settle();
      const hidden = await page.$$eval(
        "#maze, #board, #latest, #position, #screen :is(button, input, select)",
        (parts) =>
          parts
            .filter((part) => {
              const { left, width, top, bottom } = part.getBoundingClientRect();
              const isOnTop = (/** @type {number} */ y) =>
                part.contains(document.elementFromPoint(left + width / 2, y));
              return (
                part.checkVisibility() && !(isOnTop(top + 2) && (part.id === "maze" || isOnTop(bottom - 2)))
              );
            })
            .map((part) => part.id),
      );
      assert.deepEqual(hidden, []);
      assert.ok((await box("board")).height >= 150);
      const reason = await box("failure p");
      assert.ok(
        mouse === wholeGame[2] || (reason.width >= 280 && reason.height >= 38),
        "room for the reason",
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      for (const control of await page.$$("button, select, label")) {
        const { width, height } = (await control.boundingBox()) ?? { width: 44, height: 44 };
        assert.ok(Math.round(Math.min(width, height)) >= 44, "a finger needs 44 pixels");
      }
    }
  });
}

test("a 100×100 game fits a phone, and zooms in", async (t) => {
  referee("generate", "looped", "--size", "100", "-o", "large.txt");
  const { page, text, picture, stdout } = await watch(t, ["large.txt"], smallPhone);
  const whole = await picture();
  await page.click("#zoom-in");
  assert.notEqual(await picture(), whole);
  await page.click("#zoom-out");
  assert.equal(await picture(), whole);
  await page.click("#last");
  assert.equal(await text("cost"), stdout.match(/score +(\d+)/)?.[1]);
});

test("a step repaints a small part of a large maze, and leaves what a whole repaint would", async (t) => {
  referee("generate", "kruskal", "--size", "100", "-o", "perfect.txt");
  const wallFollower = `for n in $(seq 1500); do echo c; read r; echo r; read r;
    until echo w; read r; [ $r != 0 ]; do echo l; read r; done; done`;
  const { page, press } = await watch(t, ["perfect.txt", "--mouse", wallFollower]);
  await press("End");
  const slider = await page.$("input#slider");
  const { shapes, whole, differences } = await page.$eval(
    "canvas#board",
    (board, slider) => {
      const pen = /** @type {CanvasRenderingContext2D} */ (board.getContext("2d"));
      const { fillRect } = pen;
      let count = 0;
      /** @param {Parameters<typeof fillRect>} box */
      CanvasRenderingContext2D.prototype.fillRect = function (...box) {
        count += 1;
        fillRect.apply(this, box);
      };
      const shapesOf = (/** @type {() => void} */ act) => ((count = 0), act(), count);
      const pixels = () => pen.getImageData(0, 0, board.width, board.height).data;
      const move = (/** @type {number} */ commands) => {
        slider?.stepUp(commands);
        slider?.dispatchEvent(new Event("input"));
      };
      const toggleWalls = () => document.getElementById("unfound")?.click();
      const shapes = [-200, 1, 5, 60, -7, 60, -1, -90, 3].map((commands) => shapesOf(() => move(commands)));
      const kept = pixels();
      toggleWalls();
      const whole = shapesOf(toggleWalls);
      const differences = pixels().filter((value, at) => Math.abs(value - kept[at]) > 16).length;
      return { shapes, whole, differences };
    },
    slider,
  );
  t.diagnostic(`rectangles: at most ${Math.max(...shapes)} a frame, against ${whole} in a whole repaint`);
  assert.ok(Math.max(...shapes) > 1 && Math.max(...shapes) < whole / 5);
  assert.equal(differences, 0);
});

test("a zoomed maze is panned by a drag and by keys, and then follows the mouse again", async (t) => {
  const { page, picture, patch, press, settle, value } = await watch(t, inRoom);
  const drag = async () => {
    await page.mouse.move(500, 300);
    await page.mouse.down();
    await page.mouse.move(400, 350, { steps: 2 });
    await page.mouse.up();
    await page.mouse.move(300, 300);
    await settle();
  };
  const whole = await picture();
  await drag();
  assert.equal(await picture(), whole);
  await press("+", "+");
  const [followed, mouse] = [await picture(), await patch("ear")];
  assert.ok(mouse);
  await drag();
  assertNear((await patch("ear"))?.x, mouse.x - 100);
  assertNear((await patch("ear"))?.y, mouse.y + 50);
  await page.click("#follow");
  assert.equal(await picture(), followed);

  await page.keyboard.down("Shift");
  await press("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowDown");
  await page.keyboard.up("Shift");
  assertNear((await patch("ear"))?.x, mouse.x - 64);
  assertNear((await patch("ear"))?.y, mouse.y + 64);
  assert.equal(await value("speed"), "5");
  await press("f");
  assert.equal(await picture(), followed);
});

test("the wheel zooms around the pointer", async (t) => {
  const { page, picture, patch, press } = await watch(t, inRoom);
  const whole = await picture();
  await press("+");
  const before = await patch("ear");
  assert.ok(before);
  await page.mouse.move(Math.round(before.x) + 100, Math.round(before.y));
  await page.mouse.wheel({ deltaY: -300 });
  await page.waitForSelector("#follow:not([hidden])");
  const after = await patch("ear");
  assert.ok(after && after.width > 1.5 * before.width);
  assertNear(after.x, before.x - 100); // twice as far from the pointer
  for (let turn = 0; turn < 3; ++turn) await page.mouse.wheel({ deltaY: 300 });
  await page.waitForSelector("#zoom-out:disabled");
  assert.equal(await picture(), whole);
});

test("zooming in and out again by the wheel shows the whole maze, with nothing to follow", async (t) => {
  const { page, picture, settle, visible } = await watch(t, inRoom);
  const whole = await picture();
  await page.mouse.move(300, 300);
  for (const [notches, pixelsIn, pixelsOut] of [
    [1, 100, 100],
    [3, 120, 120],
    [5, 53, 53],
    [2, 100, 97],
  ]) {
    for (const deltaY of [-pixelsIn, pixelsOut]) {
      for (let notch = 0; notch < notches; ++notch) {
        await page.mouse.wheel({ deltaY });
        await settle();
      }
      assert.equal(await visible("follow"), deltaY < 0, `${notches} notches of ${deltaY}`);
    }
    assert.equal(await picture(), whole);
  }
});

test("a pinch zooms the maze and not the page", async (t) => {
  const { page, box, picture, settle } = await watch(t, inRoom, { ...smallPhone, hasTouch: true });
  const { x, y, width, height } = await box("board");
  const [middle, level] = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const whole = await picture();
  /** @param {number} from @param {number} to pixels from the middle to each finger */
  const pinch = async (from, to) => {
    const left = await page.touchscreen.touchStart(middle - from, level);
    const right = await page.touchscreen.touchStart(middle + from, level);
    await left.move(middle - to, level);
    await right.move(middle + to, level);
    await left.end();
    await right.end();
    await settle();
  };
  await pinch(30, 120);
  await page.waitForSelector("#zoom-out:enabled");
  assert.notEqual(await picture(), whole);
  assert.equal(await page.evaluate(() => visualViewport?.scale), 1);
  await pinch(120, 20);
  await page.waitForSelector("#zoom-out:disabled");
  assert.equal(await picture(), whole);
});

test("walls not yet found have a contrast of 3 to 1 in both themes", needsEmulation, async (t) => {
  const { page, patch, press } = await watch(t, wholeGame);
  /** @param {string} name */
  const luminance = async (name) => {
    const hex = await page.$eval("html", (root, name) => getComputedStyle(root).getPropertyValue(name), name);
    const [red, green, blue] = [1, 3, 5].map(
      (at) => ((parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  for (const theme of ["light", "dark"]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    await press("Home");
    const [wall, card] = [await luminance("--unfound"), await luminance("--card")];
    assert.ok(Math.max(wall / card, card / wall) >= 3, theme);
    assert.ok(await patch("unfound"), theme);
  }
});
