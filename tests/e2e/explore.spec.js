import { readFileSync } from "node:fs";
import { BOARD, PHONE, expect, inProject, test } from "./support/app.js";

const START = `#/explore?board=${BOARD}&key=42`;
const sample = (name) => readFileSync(inProject(`tests/fixtures/board-text/${name}`), "utf8");
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("the key is placed by touch, and the marked flip lands on it", async ({ app }) => {
    app.hand = "touch";
    await app.open(START);
    await app.press("Place the key");
    await app.choose(9);
    await app.press("Flip coins");
    await app.choose((await app.marked("flip"))[0]);
    expect([await app.marked("pointed"), await app.value()]).toEqual([[9], 9]);
  });

  test("16×16 fits in every way of reading", async ({ app, page }) => {
    await app.open(START);
    await page.getByLabel("Size").selectOption("16×16");
    await expect(page.locator("[data-mask]")).toHaveCount(8);
    for (const name of ["Compare", "Rows and columns", "Rotation", "Quadrants", "Masks"]) {
      await app.press(name);
      await app.expectFits();
    }
  });
});

test("a right click or K places the key, and undo takes it back", async ({ app, page }) => {
  await app.open(START);
  await app.square(3).click({ button: "right" });
  await app.square(4).press("k");
  await app.press("Clear");
  for (const [name, key, value] of [["Undo", 4, 37], ["Undo", 3, 37], ["Redo", 4, 37], ["Redo", 4, 0]]) {
    await app.press(name);
    expect([await app.marked("key"), await app.value()]).toEqual([[key], value]);
  }
  await expect(page).toHaveURL(/board=0{16}&key=4$/);
  await page.keyboard.press("Control+z");
  expect(await app.value()).toBe(37);
});

test("the dot turns with an odd board, and not with an even one", async ({ app, page }) => {
  await app.open("#/explore?board=4000000000000000");
  await app.press("Rotation");
  await app.press("Turn right");
  expect([await app.heads(), await app.marked("pointed")]).toEqual([[15], [15]]);
  await expect(page.getByText("The dot turns with the coins")).toBeVisible();
  await app.choose(0);
  await app.press("Turn left");
  expect(await app.marked("pointed")).toEqual([57]);
  await expect(page.getByText("swaps its row and column")).toBeVisible();
  await app.expectAccessible();
});

test("the overlay names every square once, in chess names too", async ({ app, page }) => {
  await app.open(START);
  for (const name of ["Display", "Where flips lead", "Chess names"]) await app.press(name);
  await expect(page.locator("[data-board=main] .note")).toHaveCount(64);
  expect(new Set(await page.locator("[data-board=main] .note").allTextContents()).size).toBe(64);
  await expect(app.square(15).locator(".note")).toHaveText("c3");
});

test("a custom basis is broken, mended, and travels in a link", async ({ app, page }) => {
  await app.open("#/explore?board=0800&key=1");
  await page.getByLabel("Use").selectOption("Your own");
  await app.choose(4);
  await expect(page.getByText("Squares 4 and 5 share the code 5")).toBeVisible();
  expect(await app.marked("pointed")).toEqual([]);
  await app.reload();
  await expect(app.alert()).toContainText("“basis”");
  await app.choose(5);
  await app.press("Rows and columns");
  await expect(page.getByText("belongs to the quadrant basis")).toBeVisible();
  await app.press("Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain("basis=00ff,0f0f,3333,5955");
  await app.open(link.slice(link.indexOf("#")));
  await expect(app.readout("value")).toHaveAttribute("data-number", "5");
  expect([await app.marked("pointed"), await app.marked("flip")]).toEqual([[4], [5]]);
});

test("pasting loads good text, and keeps bad text and the board", async ({ app, page }) => {
  await app.open(START);
  await app.press("Paste a board");
  const load = async (text) => {
    await page.getByLabel("Board text").fill(text);
    await app.press("Load");
  };
  for (const [text, cause] of [[sample("bad-short-row.txt"), "line 5"], ["Heads: 1 2 3 <b>[x](y)", "“<b>”"], ["H".repeat(65_537), "64 KiB"]]) {
    await load(text);
    await expect(app.alert()).toContainText(cause);
    await expect(page.getByLabel("Board text")).toHaveValue(text);
    expect(await app.value()).toBe(37);
  }
  await app.expectAccessible();
  await load(sample("spreadsheet.csv"));
  expect(await app.value()).toBe(58);
  await load(sample("ruled-o-x.txt"));
  await expect(page.getByText("“X” taken as heads")).toBeVisible();
  await app.press("Swap heads and tails");
  await app.press("Copy as text");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^THHHHTTT\n/);
});

test("a flip touches only the squares that changed", async ({ app, page }) => {
  await app.open(START);
  const touched = await page.evaluate(async () => {
    const squares = new Set();
    const note = (changes) => changes.forEach(({ target }) => squares.add(target.closest?.("[data-square]")?.dataset.square ?? "other"));
    new MutationObserver(note).observe(document.querySelector("[role=grid]"), { subtree: true, attributes: true, childList: true, characterData: true });
    document.querySelector('[data-square="2"]').click();
    await new Promise((done) => setTimeout(done, 200));
    return [...squares].sort();
  });
  expect(touched).toEqual(["13", "15", "2", "37", "39"]);
});

test("whatever is on show, a flip leaves nothing stale", async ({ app, page }) => {
  const drawing = async () => (await app.drawn(), page.locator("main").innerHTML());
  const settings = [
    [], ["Undo"], ["Mask 4"], ["Rows and columns"], ["Quadrants"], ["Compare"], ["Rotation"], ["Copy link"],
    ["Display", "Where flips lead"], ["Place the key"], ["Paste a board"],
  ];
  for (const [index, buttons] of settings.entries()) {
    await app.open(buttons.includes("Place the key") ? `#/explore?board=${BOARD}` : START);
    const flip = (square) => app.square(square).dispatchEvent("click");
    if (index > 0) for (const square of [1, 2]) await flip(square);
    for (const name of buttons) await app.button(name).dispatchEvent("click");
    if (buttons.includes("Copy link")) await page.getByText("Copied.").waitFor();
    if (buttons.includes("Paste a board")) {
      await page.getByLabel("Board text").fill("heads: 1, 20, 63");
      await app.button("Load").dispatchEvent("click");
      await expect.poll(app.heads).toEqual([1, 20, 63]);
    }
    for (const square of [7, 45]) {
      const before = await drawing();
      await flip(square);
      const after = await drawing();
      expect(after).not.toBe(before);
      // News of a change in storage makes the app draw the whole page.
      await page.evaluate(() => dispatchEvent(new Event("storage")));
      expect(await drawing(), `after ${buttons}`).toBe(after);
    }
  }
});

test("new squares do not play the last turn again", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(START);
  await page.evaluate(() => {
    window.turns = 0;
    addEventListener("animationstart", () => window.turns++);
  });
  const afterTwoFrames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(window.turns)))));
  for (const [index, rebuild] of [() => app.press("Chess names"), () => page.getByLabel("Size").selectOption("4×4")].entries()) {
    for (const name of ["Rotation", "Turn right", "Display"]) await app.press(name);
    await rebuild();
    await app.drawn();
    expect(await afterTwoFrames()).toBe(index + 1);
  }
});

test("every board, large or small, is dark wherever row and column differ in parity", async ({ app, page }) => {
  for (const [board, side] of [["9", 2], ["8001", 4], [BOARD, 8], [BOARD.repeat(4), 16]]) {
    await app.open(`#/explore?board=${board}`);
    await app.press("Rotation");
    await expect(page.locator(".dark-squares")).toHaveCount(5);
    const boards = await page.locator(".dark-squares path").evaluateAll((paths) =>
      paths.map((path) =>
        [...path.closest(".board").querySelectorAll("[data-square]")].map((square) => {
          const { x, y, width } = square.getBoundingClientRect();
          return path.isPointInFill(new DOMPoint(x + width / 2, y + width / 2).matrixTransform(path.getScreenCTM().inverse()));
        }),
      ),
    );
    const chequered = Array.from({ length: side * side }, (_, square) => (square + Math.floor(square / side)) % 2 === 1);
    expect(boards).toEqual(Array(5).fill(chequered));
  }
});

test("a click on a square is heard by the square and by the document", async ({ app, page }) => {
  await app.open(START);
  await app.square(3).evaluate((square) => {
    window.heard = [];
    for (const target of [square, document]) target.addEventListener("click", () => window.heard.push(target.nodeName));
  });
  await app.choose(3);
  expect(await page.evaluate("heard")).toEqual(["DIV", "#document"]);
});
