import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { BOARD, PHONE, expect, inProject, test } from "./support/app.js";

const START = `#/explore?board=${BOARD}&key=42`;
const sample = (name) => readFileSync(inProject(`tests/fixtures/board-text/${name}`), "utf8");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const pressAll = async (app, ...names) => {
  for (const name of names) await app.press(name);
};
const choose = (page, name, option) => page.getByRole("combobox", { name }).selectOption(option);
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function centre(app, number) {
  const { x, y, width, height } = await app.square(number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a board is painted by touch, one undo a stroke, and played", async ({ app, page }) => {
    app.hand = "touch";
    await app.open("#/explore?board=0000000000000000");
    const device = await page.context().newCDPSession(page);
    const stroke = async (from, to) => {
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await centre(app, from)] });
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await centre(app, to)] });
      // A finger that leaves at speed starts a fling, and the next tap would only stop that.
      await page.waitForTimeout(200);
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await app.press("Paint");
    await stroke(9, 13);
    await stroke(23, 47);
    await expect.poll(app.heads).toEqual([9, 10, 11, 12, 13, 23, 31, 39, 47]);
    await app.press("Undo");
    await expect.poll(app.heads).toEqual([9, 10, 11, 12, 13]);
    await app.press("Key");
    await app.choose(50);
    await app.expectMarked("key", [50]);
    await pressAll(app, "Share", "Play this board");
    await expect(page).toHaveURL(/play\/flipper\?board=007c000000000000&key=50/);
    await expect(app.button("Find the Key")).toBeVisible();
    await app.winRound();
  });

  test("16×16 fits in every way of reading", async ({ app, page }) => {
    await app.open(START);
    await app.press("More");
    await choose(page, "Size", "16×16");
    await expect(page.locator("[data-mask]")).toHaveCount(8);
    await app.press("Display");
    for (const way of ["Rows and columns", "Quadrants", "Masks"]) {
      await choose(page, "Read by", way);
      await app.expectFits();
    }
  });
});

test("it opens with sixteen controls at most, and each panel is accessible", async ({ app, page }) => {
  await app.open(START);
  expect(await page.locator("main :is(a, button, input, select):not([data-mask])").count()).toBeLessThanOrEqual(16);
  await app.expectFits({ downwards: true });
  for (const names of [[], ["The other side", "Flip all"], ["Share"], ["More", "Rotation"]]) {
    await pressAll(app, ...names);
    await app.expectAccessible();
  }
});

test("an experiment sets up a board, asks, and answers", async ({ app, page }) => {
  app.hand = "keyboard";
  await app.open(START);
  await app.press("An idle flip");
  await expect(page.getByRole("region", { name: "An idle flip" })).toBeFocused();
  await app.choose(5);
  await expect(page.getByText("Square 5 moved the pointer from 11 to 14.")).toBeVisible();
  await app.choose(5);
  await app.choose(0);
  await expect(page.getByText("Square 0 is under no mask")).toBeVisible();
  await pressAll(app, "Close", "A quarter turn", "Turn right");
  await expect.poll(app.heads).toEqual([2, 7, 14]);
  await app.expectMarked("pointed", [11]);
  await expect(page.getByText("The pointer turns with the coins.")).toBeVisible();
});

test("shortcuts place the key and undo, on a Russian keyboard too", async ({ app, page }) => {
  await app.open(START);
  await app.square(3).click({ button: "right" });
  await app.square(4).press("k");
  await app.square(5).dispatchEvent("keydown", { key: "л", code: "KeyK" });
  await app.expectMarked("key", [5]);
  await app.square(5).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await app.expectMarked("key", [4]);
  await page.keyboard.press("Control+z");
  await app.expectMarked("key", [3]);
  await app.press("Redo");
  await expect(page).toHaveURL(/key=4$/);
  await app.press("Redo");
  await expect(app.button("Redo")).toBeDisabled();
  await expect(app.button("Redo")).toBeFocused();
});

test("two quick flips are two, and Back and Forward keep them all", async ({ app, page }) => {
  await app.open("#/learn");
  await app.goTo("#/explore?board=0000");
  await app.square(1).dblclick();
  await page.evaluate(() => [2, 3, 4].forEach((number) => document.querySelector(`[data-square="${number}"]`).click()));
  await expect.poll(app.heads).toEqual([2, 3, 4]);
  await page.goBack();
  await expect(page).toHaveURL(/learn$/);
  await page.goForward();
  await expect.poll(app.heads).toEqual([2, 3, 4]);
});

test("board, masks not in use and undo outlast the tabs, other pages and a reload", async ({ app, page }) => {
  await app.open("#/explore?board=0800&key=1");
  await pressAll(app, "More", "Basis");
  await choose(page, "Basis", "Your own");
  await app.choose(4);
  await expect(page.getByText("Squares 4 and 5 share the code 5")).toBeVisible();
  await expect(app.readout("flip")).toHaveCount(0);
  await app.choose(5);
  await choose(page, "Basis", "Spectrum");
  for (const name of ["Sandbox", "Learn", "Explore"]) await app.follow(name);
  await expect(page).toHaveURL(/board=0800&key=1&basis=spectrum$/);
  await app.choose(0);
  await expect.poll(app.heads).toEqual([0, 4]);
  await app.reload();
  await app.press("Undo");
  await expect.poll(app.heads).toEqual([4]);
  await pressAll(app, "More", "Basis");
  await choose(page, "Basis", "Your own");
  await pressAll(app, "Share", "Copy link");
  await expect.poll(() => clipboard(page)).toContain("#/explore?board=0800&key=1&basis=00ff,0f0f,3333,5955");
  await expect(app.readout("value")).toHaveAttribute("data-number", "5");
  await app.expectMarked("pointed", [4]);
  await app.expectMarked("flip", [5]);
});

test("one flip leads to each square, and is spoken in chess names too", async ({ app, page }) => {
  await app.open(START);
  await pressAll(app, "More", "Display");
  for (const name of ["Where flips lead", "Chess names"]) await page.getByLabel(name).check();
  await expect(page.locator("h1")).toHaveText("The pointer is on f4. Flip h7 to reach the key, c3.");
  const leads = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((one) => /leads to (\w+)/.exec(one.ariaLabel)[1]));
  expect([new Set(leads).size, leads[15]]).toEqual([64, "c3"]);
  expect((await page.locator(".landings").getAttribute("d")).match(/M/g)).toHaveLength(64);
});

test("Step through walks the basis in use, and leaves the board as it was", async ({ app }) => {
  await app.open("#/explore?board=4800&key=2&basis=spectrum");
  const pointer = await app.marked("pointed");
  await app.press("Step through");
  for (const out of [8, 12, 14, 15]) {
    await app.press("Next");
    await expect.poll(() => app.marked("out")).toHaveLength(out);
  }
  expect(pointer).toHaveLength(1);
  expect(await app.squares("[data-square]:not([data-marks~=out])")).toEqual(pointer);
  await app.page.locator(".walk .close").click();
  await expect(app.button("Step through")).toBeFocused();
  await expect.poll(app.heads).toEqual([1, 4]);
});

test("pasting says what was understood, and bad text loses nothing", async ({ app, page }) => {
  await app.open(START);
  await app.press("Paste a board");
  await expect(page.getByLabel("Board text")).toBeFocused();
  const load = async (text) => {
    await page.getByLabel("Board text").fill(text);
    await app.press("Load");
  };
  for (const [text, cause] of [
    [sample("bad-short-row.txt"), "line 5"],
    ["Heads: 1 2 3 <b>[x](y)", "“<b>”"],
    ["H".repeat(65_537), "64 KiB"],
  ]) {
    await load(text);
    await expect(app.alert()).toContainText(cause);
    await expect(page.getByLabel("Board text")).toHaveValue(text);
    expect(await app.value()).toBe(37);
  }
  await app.expectAccessible();
  await load(sample("kinds/one-head.tsv"));
  await expect(page.getByText("Loaded: 4×4, with 1 head. Blank cells were taken as tails.")).toBeInViewport();
  await expect.poll(app.heads).toEqual([6]);
  await load(sample("ruled-o-x.txt"));
  await expect(page.getByText("“X” was taken as heads")).toBeVisible();
  await pressAll(app, "Swap heads and tails", "Share", "Copy as text");
  await expect.poll(() => clipboard(page)).toMatch(/^THHHHTTT\n/);
});

/** The share of evenly spread places at which two pictures, of any sizes, have plainly different colours. */
function difference(one, other) {
  const colour = ({ data, width, height }, across, down) =>
    data.subarray(4 * (Math.floor(down * height) * width + Math.floor(across * width)));
  // Off the lines between squares, where a fraction of a pixel decides the colour.
  const steps = Array.from({ length: 47 }, (_, step) => (step + 1.27) / 49.3);
  const differs = (across, down) =>
    [0, 1, 2].some(
      (channel) => Math.abs(colour(one, across, down)[channel] - colour(other, across, down)[channel]) > 40,
    );
  return steps.flatMap((across) => steps.filter((down) => differs(across, down))).length / steps.length ** 2;
}

test("the saved pictures stand alone, and look as the screen does", async ({ app, page }) => {
  await app.open("#/explore?board=c9f1&key=3");
  await app.press("Share");
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), app.press(name)]);
    return readFileSync(await download.path());
  };
  const bare = PNG.sync.read(await save("Save as PNG"));
  await app.press("Mask 8");
  await expect.poll(() => app.marked("masked")).toHaveLength(8);
  const [png, svg] = [PNG.sync.read(await save("Save as PNG")), String(await save("Save as SVG"))];
  const screen = PNG.sync.read(await page.locator("[data-board=main] > svg").screenshot());
  expect([png.width, png.height]).toEqual([1600, 1600]);
  expect(difference(screen, png)).toBeLessThan(0.05);
  expect(difference(screen, bare)).toBeGreaterThan(0.2);

  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await page.setViewportSize({ width: 1600, height: 1600 });
  expect(difference(screen, PNG.sync.read(await page.screenshot()))).toBeLessThan(0.05);
});

test("the embed code fits its frame, and a frame that forbids downloads is explained", async ({ app, page }) => {
  await app.open(START);
  await pressAll(app, "Share", "Copy embed code");
  await expect(page.getByText("Copied.")).toBeVisible();
  const code = await clipboard(page);
  await page.route("**/class-page", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: code.replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"'),
    }),
  );
  await page.goto(new URL("/class-page", app.address).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[data-readout=flip]")).toHaveAttribute("data-number", "15");
  expect(await frame.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([640, 480]);
  for (const name of ["Share", "Save as SVG"]) await frame.getByRole("button", { name }).click();
  await expect(frame.getByText("forbids downloads")).toBeVisible();
});

test("a flip touches only the squares that changed", async ({ app, page }) => {
  await app.open(START);
  await page.evaluate(() => {
    window.touched = new Set();
    const note = (changes) =>
      changes.forEach(({ target }) => window.touched.add(target.closest?.("[data-square]")?.dataset.square ?? "other"));
    new MutationObserver(note).observe(document.querySelector("[role=grid]"), {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    document.querySelector('[data-square="2"]').click();
  });
  await app.expectMarked("pointed", [39]);
  await expect.poll(() => page.evaluate("[...touched].sort()")).toEqual(["13", "15", "2", "37", "39"]);
});

test("each turn is seen, and new squares do not play it again", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(START);
  const turning = () =>
    page
      .locator("[data-board=main] .heads")
      .first()
      .evaluate((coins) => getComputedStyle(coins).animationName);
  await pressAll(app, "More", "Rotation");
  for (const name of ["coins-turn-1", "coins-turn-0"]) {
    await app.press("Turn right");
    await expect.poll(turning).toBe(name);
  }
  await app.press("Board");
  await choose(page, "Size", "4×4");
  await expect.poll(turning).toBe("none");
});

for (const [kind, value] of [
  ["missing", "undefined"],
  ["blocked", "{ writeText: () => Promise.reject(new Error()) }"],
]) {
  test(`a ${kind} clipboard shows the text to copy`, async ({ app, page }) => {
    await page.addInitScript(`Object.defineProperty(navigator, "clipboard", { value: ${value} })`);
    await app.open("#/explore?board=c9f1");
    await app.press("Share");
    await app.press("Copy link");
    await expect(page.getByLabel("Text to copy")).toHaveValue(`${app.address}#/explore?board=c9f1&lang=en`);
  });
}
