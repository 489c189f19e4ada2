// The measurements. Each runs in a browser context of its own, so it starts with an empty cache.

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

/** A square that can be pressed, in the app itself. */
const SQUARE = "html:not(.starting) [data-board=main] [data-square]";
/** 1.6 Mbit/s, with 150 ms of delay. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };

/**
 * @template T
 * @param {Browser} browser
 * @param {(page: Page, protocol: import("@playwright/test").CDPSession) => Promise<T>} measure
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
async function inFreshPage(browser, measure, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  try {
    return await measure(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/**
 * Opens an address. Gives the milliseconds from navigation until the first frame with `part` in it has been drawn.
 * @param {Page} page
 * @param {string} address
 * @param {string} part A selector.
 */
async function timeToDraw(page, address, part) {
  /** @type {Promise<number>} */
  const drawn = new Promise((done) =>
    page.on("console", (message) => message.type() === "debug" && done(Number(message.text()))),
  );
  await page.addInitScript(
    ([selector, needsLoader]) => {
      const check = () => {
        // Until the loader has run, nothing marks the prerendered page as one.
        if ((needsLoader && document.readyState === "loading") || !document.querySelector(selector)) return;
        watcher.disconnect();
        document.removeEventListener("readystatechange", check);
        requestAnimationFrame(() => setTimeout(() => console.debug(String(performance.now()))));
      };
      const watcher = new MutationObserver(check);
      watcher.observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
      document.addEventListener("readystatechange", check);
    },
    /** @type {const} */ ([part, part === SQUARE]),
  );
  // The new process finishes starting up first, so that only the page is timed.
  await page.waitForTimeout(300);
  await page.goto(address, { waitUntil: "commit" });
  return drawn;
}

/**
 * Milliseconds until `part` has been drawn, on a slow link.
 * @param {Browser} browser
 * @param {string} address
 * @param {string} [part] A selector. By default, squares that can be pressed.
 */
export function load(browser, address, part = SQUARE) {
  return inFreshPage(browser, async (page, protocol) => {
    await protocol.send("Network.enable");
    await protocol.send("Network.emulateNetworkConditions", SLOW_LINK);
    return timeToDraw(page, address, part);
  });
}

/**
 * Milliseconds until the key has been drawn, on a slow link, for someone who presses a coin as soon as they see it.
 * @param {Browser} browser
 * @param {string} address
 */
export function firstPress(browser, address) {
  return inFreshPage(browser, async (page, protocol) => {
    await protocol.send("Network.enable");
    await protocol.send("Network.emulateNetworkConditions", SLOW_LINK);
    await page.addInitScript(() => {
      const press = () => {
        const link = document.querySelector(".grid-of-links > a:nth-of-type(43)");
        if (!(link instanceof HTMLElement)) return void requestAnimationFrame(press);
        setTimeout(() => {
          link.click();
          if (link.matches(":target")) document.documentElement.classList.add("pressed");
        });
      };
      requestAnimationFrame(press);
    });
    return timeToDraw(page, address, "html.pressed");
  });
}

/**
 * Milliseconds of script, style and layout for each flip, with the processor slowed four times.
 * @param {Browser} browser
 * @param {string} address
 */
export function flips(browser, address) {
  return inFreshPage(browser, async (page, protocol) => {
    await page.goto(address);
    await page.locator(SQUARE).first().waitFor();
    await page.waitForTimeout(1000);
    await protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return page.evaluate(async (selector) => {
      const squares = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
      const times = [];
      for (let flip = 0; flip < 60; flip++) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
        const start = performance.now();
        squares[(flip * 37 + 5) % squares.length].click();
        // The app draws in a microtask. Asking for a size then forces style and layout.
        for (let turn = 0; turn < 4; turn++) await null;
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times.slice(20);
    }, SQUARE);
  });
}

/**
 * Milliseconds from each frame to the next while something plays, with the processor slowed four times.
 * @param {Browser} browser
 * @param {string} address
 * @param {string[]} presses The buttons to press, by name, or a square by its number.
 * @param {number} pause The milliseconds after each press.
 */
export function frames(browser, address, presses, pause) {
  return inFreshPage(browser, async (page, protocol) => {
    await page.goto(address);
    await page.locator(SQUARE).first().waitFor();
    await page.waitForTimeout(1000);
    await protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return page.evaluate(async ([presses, pause]) => {
      const gaps = [];
      let last = await new Promise(requestAnimationFrame);
      for (const name of presses) {
        const buttons = [...document.querySelectorAll("button")];
        const button = buttons.find((button) => button.textContent === name || button.dataset.square === name);
        if (!button) throw new Error(`There is no button ${name}`);
        button.click();
        for (const start = last; last - start < pause;) {
          const now = await new Promise(requestAnimationFrame);
          gaps.push(now - last);
          last = now;
        }
      }
      return gaps;
    }, /** @type {const} */ ([presses, pause]));
  });
}

/**
 * The gzipped bytes of each file that is fetched before the board is playable.
 * @param {Browser} browser
 * @param {string} address
 */
export function download(browser, address) {
  const measure = async (/** @type {Page} */ page) => {
    const playableAt = await timeToDraw(page, address, SQUARE);
    return page.evaluate((playableAt) => {
      const entries = /** @type {PerformanceResourceTiming[]} */ (
        ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
      );
      const early = entries.filter(({ startTime }) => startTime < playableAt);
      return early.map(({ name, encodedBodySize }) => ({ file: new URL(name).pathname, bytes: encodedBodySize }));
    }, playableAt);
  };
  return inFreshPage(browser, measure, { serviceWorkers: "block" });
}

/**
 * Bytes in use after a tenth of 10,000 flips and 500 page changes, and after all of them.
 * @param {Browser} browser
 * @param {string} address
 */
export function memory(browser, address) {
  return inFreshPage(browser, async (page, protocol) => {
    await page.addInitScript(() => {
      const original = WebAssembly.instantiate;
      /** @type {(compiled: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
      const instantiate = async (compiled, imports) => {
        const instance = await original(compiled, imports);
        // Only the main module is compiled beforehand. The chunks share its memory.
        if (instance instanceof WebAssembly.Instance) Object.assign(window, { wasmMemory: instance.exports.memory });
        return instance;
      };
      Object.assign(WebAssembly, { instantiate });
    });
    await page.goto(`${address}#/explore`);
    await page.locator(SQUARE).first().waitFor();
    const readings = [];
    for (const tenths of [1, 9]) {
      await page.evaluate(
        async ([selector, rounds]) => {
          const pages = [
            "play",
            "learn",
            "learn/flip",
            "train",
            "train/xor",
            "print",
            "play/two",
            "explore/checkerboard",
            "play/guesser",
            "explore",
          ];
          for (let round = 0; round < rounds; round++) {
            for (const name of pages) {
              location.hash = `#/${name}`;
              await new Promise((done) => setTimeout(done, 60));
            }
            const squares = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
            for (let flip = 0; flip < 200; flip++) {
              squares[(flip * 37) % 64].click();
              await new Promise((done) => setTimeout(done));
            }
          }
        },
        /** @type {const} */ ([SQUARE, 5 * tenths]),
      );
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 3; pass++) await protocol.send("HeapProfiler.collectGarbage");
      const { usedSize } = await protocol.send("Runtime.getHeapUsage");
      const { nodes } = await protocol.send("Memory.getDOMCounters");
      readings.push({ heap: usedSize, wasm: Number(await page.evaluate("wasmMemory.buffer.byteLength")), nodes });
    }
    return readings;
  });
}

/**
 * Each rule's million games a second as the lab reports them, and the length of every task meanwhile.
 * @param {Browser} browser
 * @param {string} address
 */
export function simulation(browser, address) {
  return inFreshPage(browser, async (page) => {
    await page.goto(`${address}#/explore/checkerboard?part=losses&seed=1`);
    await page.getByRole("button", { name: "Seed and speed" }).click();
    const slices = await page.evaluate(async () => {
      const schedule = window.setTimeout;
      /** @type {number[]} */
      const times = [];
      /** @type {(task: () => void, delay: number) => unknown} */
      const timed = (task, delay) =>
        schedule(async () => {
          const start = performance.now();
          task();
          for (let turn = 0; turn < 4; turn++) await null;
          times.push(performance.now() - start);
        }, delay);
      Object.assign(window, { setTimeout: timed });
      /** @type {HTMLElement} */ (document.querySelector(".primary")).click();
      while (!document.body.textContent?.includes("Finished.")) await new Promise((done) => schedule(done, 500));
      return times;
    });
    const [rates, losses] = await Promise.all(
      [".speed", ".losses"].map((cells) => page.locator(cells).allTextContents()),
    );
    return { rates: rates.map(Number), losses, slices };
  });
}
