// Browsers and visitors that do the unexpected.
import { App, BOARD, PAGES, ROUND, expect, test } from "./support/app.js";

/** Replaces text nodes as a browser's translation does, though with the same words. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((node) => !node.parentElement.closest("[translate=no], script, textarea, option, font"))) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

test("translated pages keep the right numbers", async ({ app, page, browser }) => {
  const plain = new App(await browser.newPage(), app.address);
  const words = ({ page }) => page.locator("main").innerText();
  for (const each of [app, plain]) await each.open(`#/explore?board=${BOARD}&key=42`);
  for (const step of [3, "Mask 8", 20, 9, "Undo", `${ROUND}&help=guide`, "Odd", "Even", `${ROUND}&help=none`, "Hint", 7, 8]) {
    const before = await plain.page.locator("main").innerHTML();
    await page.evaluate(translate);
    for (const each of [app, plain]) {
      await (typeof step === "number" ? each.choose(step) : step[0] === "#" ? each.goTo(step) : each.press(step));
      await each.page.mouse.move(0, 0);
    }
    await expect.poll(() => plain.page.locator("main").innerHTML()).not.toBe(before);
    await expect(async () => expect(await words(app)).toBe(await words(plain))).toPass({ timeout: 15_000 });
  }
  await plain.page.close();
});

test("300 quick flips survive a reload, and Back leaves the page", async ({ app, page }) => {
  await app.open("#/learn");
  await app.follow("Explore");
  // A page that has begun to reload may never answer, so it is only told to start, and leaves its coins in the window's name.
  const reloaded = page.waitForEvent("load", { timeout: 100_000 });
  await page.evaluate(() => {
    const tick = () => new Promise((done) => setTimeout(done));
    setTimeout(async () => {
      for (let flip = 0; flip <= 300; flip++) {
        document.querySelector(`[data-board=main] [data-square="${flip < 300 ? (flip * flip) % 61 : 63}"]`).click();
        await tick();
      }
      await tick();
      window.name = JSON.stringify([...document.querySelectorAll("[data-board=main] [data-face=heads]")].map((square) => Number(square.dataset.square)));
      location.reload();
    });
  });
  await reloaded;
  await app.ready();
  await expect.poll(app.heads).toEqual(JSON.parse(await page.evaluate(() => window.name)));
  await page.goBack();
  await expect(page).toHaveURL(/#\/learn$/);
});

test("a browser that refuses history changes still plays", async ({ app, page }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too fast", "SecurityError");
    };
  });
  await app.open();
  await app.winRound();
  await app.deal();
  await app.winRound();
});

test("mangled links open a working page", async ({ app }) => {
  await app.open("#/learn");
  for (const [link, named] of [
    [ROUND.slice(0, 30), "“board”"],
    [ROUND.slice(0, -2), "“key”"],
    ["#/pla", "“pla”"],
    ["#/play?help=%E0%A4%A", "“help”"],
    [`#/play?board=${"f".repeat(1 << 20)}`, "1,048,576 digits"],
    [`#${encodeURIComponent(ROUND.slice(1))}`],
    [ROUND.toUpperCase()],
    [`${ROUND}&junk=${"x".repeat(1 << 20)}`],
  ]) {
    await app.goTo(link);
    if (named) {
      await expect(app.alert()).toContainText(named);
    } else {
      await app.expectMarked("flip", [15]);
      await expect(app.alert().filter({ hasText: /\S/ })).toHaveCount(0);
    }
    await app.winRound();
  }
});

for (const [kind, value] of [["missing", "undefined"], ["blocked", "{ writeText: () => Promise.reject(new Error()) }"]]) {
  test(`a ${kind} clipboard shows the text to copy`, async ({ app, page }) => {
    await page.addInitScript(`Object.defineProperty(navigator, "clipboard", { value: ${value} })`);
    await app.open("#/explore?board=c9f1");
    await app.press("Share");
    await app.press("Copy link");
    await expect(page.getByLabel("Text to copy")).toHaveValue(`${app.address}#/explore?board=c9f1&lang=en`);
  });
}

for (const [index, start] of PAGES.entries()) {
  test(`a seeded random walk from ${start} raises no error and never loses the focus`, async ({ app, page }) => {
    // The deals are fixed too, so that a walk is the same every time.
    await page.addInitScript(() => {
      let state = 1;
      crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = state = (state * 48271) % 2147483647)), bytes);
    });
    await app.open(start);
    const fault = await page.evaluate(async (seed) => {
      window.print = () => {};
      const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
      const KEYS = ["ArrowDown", "ArrowLeft", "End", "Enter", " ", "k", "0", "1", "7", "o", "Backspace"];
      const KINDS = ["main button", "main button", "main button", "[data-board=main] [data-square]", "main select", "input:not([type=file]), textarea"];
      for (let step = 0; step < 100; step++) {
        const target = pick([...document.querySelectorAll(step % 50 === 49 ? "a" : pick(KINDS))].filter((one) => !/^Export/.test(one.innerText)));
        target?.focus();
        if (target?.matches("select")) {
          target.selectedIndex = pick([...target.options]).index;
        } else if (target?.matches("input, textarea")) {
          target.value = pick(["", "3", "-1", "99999999999", "HT\nTH", "é", "1 2 3"]);
        } else if (pick([0, 1, 2])) {
          target?.click();
        }
        const events = [new Event("input", { bubbles: true }), new Event("change", { bubbles: true }), new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true })];
        events.forEach((event) => target?.dispatchEvent(event));
        await new Promise((done) => setTimeout(done, target?.matches("a") ? 200 : 0));
        if (!document.querySelector("h1")) return document.body.innerText;
        const isFocusLost = () => target && document.activeElement === document.body;
        if (isFocusLost()) await new Promise((done) => setTimeout(done, 500));
        if (isFocusLost()) return `focus lost after ${target.outerHTML}`;
      }
    }, index + 1);
    expect(fault).toBeUndefined();
  });
}
