import { pathToFileURL } from "node:url";
import { BOARD, PAGES, PHONE, ROUND, expect, inProject, test } from "./support/app.js";

test("a .wasm of the wrong type still runs", async ({ app, page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }));
  await app.open();
  await app.winRound();
});

for (const [fault, cause, advice] of [
  ["a missing .wasm", (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })), "all its files were copied"],
  ["a page in place of the .wasm", (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>" })), "all its files were copied"],
  ["a lost connection", (page) => page.route("**/*.wasm", (route) => route.abort()), "Check the connection"],
  ["no WebAssembly", (page) => page.addInitScript(() => delete window.WebAssembly), "needs WebAssembly"],
]) {
  test(`${fault} gets advice`, async ({ app, page }) => {
    await cause(page);
    await page.goto(app.address);
    await expect(app.alert()).toContainText(advice);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says so", async ({ app, page }) => {
    await page.goto(app.address);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript");
  });
});

test("the site opened from disk points to the single file", async ({ app, page }) => {
  await page.goto(pathToFileURL(inProject("dist/index.html")).href);
  await expect(app.alert()).toContainText("impossible-chessboard.html");
});

test("a panic gets advice, and Reload recovers", async ({ page, host }) => {
  await page.goto(`${host.origin}/school/maths%20club/${ROUND}`);
  await page.locator("[data-square]").first().waitFor();
  // Yew panics when it cannot set an attribute.
  await page.evaluate(() => {
    const square = document.querySelector('[data-square="3"]');
    square.setAttribute = () => {
      throw new Error("broken on purpose");
    };
    square.click();
  });
  await expect(page.getByRole("alert")).toContainText("Reload the page");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("[data-square]")).toHaveCount(64);
});

for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
  test(`the first screen paints before the .wasm and does not jump, at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto(app.address, { waitUntil: "commit" });
    const boxes = () => Promise.all([".field-of-play", ".sections", ".modes", "h1"].map((part) => page.locator(part).boundingBox()));
    await expect(page.locator(".field-of-play")).toBeVisible();
    await expect(page.locator(".lead")).toBeVisible({ visible: viewport !== PHONE });
    const before = await boxes();
    release();
    await app.ready();
    await page.locator(".card").waitFor();
    expect(await boxes()).toEqual(before);
  });

  test(`a first visit can be played before its working comes, and nothing then moves, at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(() => {
      // The length of the advice depends on the deal.
      crypto.getRandomValues = (bytes) => bytes.fill(7);
      const [request, held] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (task) => held.push(task);
      window.releaseFrames = () => {
        window.requestAnimationFrame = request;
        held.forEach((task) => request(task));
      };
    });
    await page.goto(app.address);
    await app.square(3).dispatchEvent("click");
    expect(await app.marked("chosen")).toEqual([3]);
    await expect(page.locator(".card")).toHaveCount(0);
    await expect(page.locator(".lead")).toBeVisible({ visible: viewport !== PHONE });
    const boxes = () => Promise.all([".field-of-play", ".actions", ".lead"].map((part) => page.locator(part).boundingBox()));
    const before = await boxes();
    await page.evaluate("releaseFrames()");
    await expect(app.readout("flip")).toBeVisible();
    await expect(page.locator(".lead")).toBeVisible();
    await expect(page).toHaveURL(/board=\w{16}&key=\d/);
    expect(await boxes()).toEqual(before);
  });
}

test("a link is drawn whole, without waiting for a frame", async ({ app, page }) => {
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await app.open(ROUND);
  await expect(app.readout("flip")).toHaveAttribute("data-number", "15");
});

/** Replaces text nodes as a browser's translation does, though with the same words. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((node) => !node.parentElement.closest("[translate=no], script, textarea, option, font"))) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

test("translated pages keep the right numbers", async ({ app, page }) => {
  const texts = [];
  for (const meddle of [() => {}, translate]) {
    await app.open(`#/explore?board=${BOARD}&key=42`);
    const seen = [];
    for (const step of [3, "Rows and columns", 20, "Rotation", 9, "Masks", `${ROUND}&help=guide`, "Odd", "Hint", "Show me", 7, 8]) {
      await page.evaluate(meddle);
      await (typeof step === "number" ? app.choose(step) : step[0] === "#" ? page.goto(app.address + step) : app.press(step));
      await page.mouse.move(0, 0);
      await app.drawn();
      seen.push(await page.locator("main").innerText());
    }
    texts.push(seen);
  }
  expect(texts[1]).toEqual(texts[0]);
});

test("300 quick flips survive a reload, and Back leaves the page", async ({ app, page }) => {
  await app.open("#/learn");
  await app.follow("Explore");
  await app.square(0).waitFor();
  const [heads] = await Promise.all([
    page.evaluate(async () => {
      for (let flip = 0; flip < 300; flip++) {
        document.querySelector(`[data-square="${(flip * flip) % 61}"]`).click();
        await new Promise((done) => setTimeout(done));
      }
      document.querySelector('[data-square="63"]').click();
      await new Promise((done) => setTimeout(() => setTimeout(done)));
      location.reload();
      return [...document.querySelectorAll("[data-face=heads]")].map((square) => Number(square.dataset.square));
    }),
    page.waitForEvent("load"),
  ]);
  await app.ready();
  expect(await app.heads()).toEqual(heads);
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
  await app.press("Play");
  await app.winRound();
});

test("mangled links open a working page", async ({ app }) => {
  for (const [link, named] of [
    [ROUND.slice(0, 30), "“board”"],
    [ROUND.slice(0, -2), "“key”"],
    ["#/pla", "“pla”"],
    ["#/play?help=%E0%A4%A", "“help”"],
    [`#/play?board=${"f".repeat(1 << 20)}`, "1048576 digits"],
    [`#${encodeURIComponent(ROUND.slice(1))}`],
    [ROUND.toUpperCase()],
    [`${ROUND}&junk=${"x".repeat(1 << 20)}`],
  ]) {
    await app.open(link);
    await expect(app.alert()).toContainText(named ? [named] : []);
    if (!named) expect(await app.marked("flip")).toEqual([15]);
    await app.winRound();
  }
});

for (const [kind, value] of [["missing", "undefined"], ["blocked", "{ writeText: () => Promise.reject(new Error()) }"]]) {
  test(`a ${kind} clipboard shows the text to copy`, async ({ app, page }) => {
    await page.addInitScript(`Object.defineProperty(navigator, "clipboard", { value: ${value} })`);
    await app.open("#/explore?board=c9f1");
    await app.press("Copy link");
    await expect(page.getByLabel("Text to copy")).toHaveValue(`${app.address}#/explore?board=c9f1`);
  });
}

for (const [index, start] of PAGES.entries()) {
  test(`a seeded random walk from ${start} raises no error and never loses the focus`, async ({ app, page }) => {
    await app.open(start);
    const fault = await page.evaluate(async (seed) => {
      window.print = () => {};
      const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
      const KEYS = ["ArrowDown", "ArrowLeft", "End", "Enter", " ", "k", "0", "1", "7", "o", "Backspace"];
      const KINDS = ["main button", "main button", "main button", "[data-board=main] [data-square]", "main select", "input:not([type=file]), textarea"];
      for (let step = 0; step < 250; step++) {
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
