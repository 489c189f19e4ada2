import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };
export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
/** The built site. DIST names another build to test, such as an earlier release. */
export const SITE = process.env.DIST ?? inProject("dist");
export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };
export const ON_ITS_SIDE = { width: 844, height: 340 };
export const SCREENS = [PHONE, ON_ITS_SIDE, DESKTOP];
/** Its value is 37, so with the key at 42 the flip is 15. */
export const BOARD = "c161305cdbfb69e7";
export const ROUND = `#/play/flipper?board=${BOARD}&key=42`;
export const PAGES = [
  ...["warden", "flipper", "guesser", "two", "trick/assistant", "trick/magician", "trick/amaze"].map(
    (mode) => `#/play/${mode}`,
  ),
  ...[
    "#/explore",
    "#/explore/checkerboard",
    "#/how",
    "#/learn",
    "#/teach",
    "#/learn/flip/full",
    "#/learn/flip/switches",
  ],
  ...["#/train", "#/train/xor", "#/train/find-flip", "#/print", "#/print?paper=crib", "#/print?paper=board"],
  ...[
    "#/explore/bases",
    "#/explore/sources",
    "#/train/table",
    "#/train/table/corner",
    "#/train/your-board",
    "#/train/card",
  ],
  ...["#/train/tonight/flip", "#/train/tonight/guesser", "#/train/tonight/guests", "#/train/card?size=4"],
  ...["#/explore/what-if", "#/teach/bits", "#/train/practice", "#/learn/read/lamps"],
  ...["#/teach/present/1", "#/teach/homework", "#/teach/results", "#/homework?seed=7"],
];
export const xor = (numbers) => numbers.reduce((total, number) => total ^ number, 0);

/** The app, through its public contract. `hand` is how it is worked: "mouse", "touch" or "keyboard". */
export class App {
  hand = "mouse";
  isClockFrozen = false;

  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready = () => this.page.locator("html:not(.starting) h1[tabindex]").waitFor({ state: "attached" });
  button = (name) => this.page.getByRole("button", { name, exact: true });
  square = (number) => this.page.locator(`[data-board=main] [data-square="${number}"]`);
  readout = (name) => this.page.locator(`[data-readout=${name}]`);
  outcome = () => this.page.locator("[data-outcome]");
  alert = () => this.page.getByRole("alert");
  /** These read the page as it is. Assert on them with `expect.poll`, as Yew may still be drawing. */
  squares = (selector) =>
    this.page
      .locator(`[data-board=main] ${selector}`)
      .evaluateAll((all) => all.map((one) => Number(one.dataset.square)));
  expectMarked = (mark, squares) => expect.poll(() => this.marked(mark), `the squares marked ${mark}`).toEqual(squares);
  /** Presses Play, and waits for the new round. */
  deal = () => this.arriveBy(() => this.press("Play"));
  marked = (mark) => this.squares(`[data-marks~=${mark}]`);
  heads = () => this.squares("[data-face=heads]");
  value = async () => xor(await this.heads());
  press = (name) => this.use(this.button(name));
  follow = (name) => this.arriveBy(() => this.use(this.page.getByRole("link", { name, exact: true })));
  /** Opens a link without loading the app again. */
  goTo = (fragment) => this.arriveBy(() => this.page.evaluate((fragment) => (location.hash = fragment), fragment));

  async openOptions() {
    if ((await this.button("Options").getAttribute("aria-expanded")) === "false") await this.press("Options");
  }

  pressOption = (name) => this.openOptions().then(() => this.press(name));
  selectOption = (label, option) => this.openOptions().then(() => this.page.getByLabel(label).selectOption(option));

  /** Waits for the new page to replace the last, which until then has squares and buttons that would take a press. */
  async arriveBy(navigate) {
    const last = await this.page.locator("h1").elementHandle();
    await navigate();
    await this.page.waitForFunction((last) => !last.isConnected && document.querySelector("h1"), last, { polling: 20 });
  }

  async freezeClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    this.isClockFrozen = true;
  }

  /** Yew pauses on a timer when it has drawn for 16 ms by `Date.now`. These make it do so never, or wherever it can. */
  drawWithoutPauses = () => this.#stepDateBy(0);
  drawWithEveryPause = () => this.#stepDateBy(20);

  #stepDateBy(step) {
    return this.page.evaluate((step) => {
      let time = Date.now();
      Date.now = () => (time += step);
    }, step);
  }

  async tabTo(target) {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async use(target) {
    if (this.hand === "mouse") return target.click();
    if (this.hand === "touch") return this.tap(target);
    await this.tabTo(target);
    // An Enter straight after the one that answered would be ignored.
    await this.page.keyboard.press("Shift");
    await this.page.keyboard.press("Enter");
  }

  /** Taps as a person does who means it: a second tap in the same place within 350 ms would be a double tap. */
  async tap(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const place = [x + width / 2, y + height / 2];
    if (this.lastTap?.every((at, axis) => Math.abs(at - place[axis]) < 40)) await this.page.waitForTimeout(400);
    await target.tap();
    // A tap's click may come a frame after the tap has been delivered.
    if (!this.isClockFrozen) await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    this.lastTap = place;
  }

  async choose(number) {
    if (this.hand !== "keyboard") return this.use(this.square(number));
    await this.tabTo(this.page.locator('[data-board=main] [tabindex="0"]'));
    const width = await this.page.locator("[data-board=main] [role=row]").first().getByRole("gridcell").count();
    const moves = [...Array(Math.floor(number / width)).fill("ArrowDown"), ...Array(number % width).fill("ArrowRight")];
    for (const key of ["Control+Home", ...moves, "Space"]) await this.page.keyboard.press(key);
  }

  async answer(text) {
    const field = this.page.getByLabel("Your answer");
    if (this.hand === "keyboard") await this.tabTo(field);
    await field.fill(String(text));
    await field.press("Enter");
  }

  /** Wins the flipper round that is open, from the coins alone. */
  async winRound() {
    await this.expectMarked("chosen", []);
    await this.choose((await this.value()) ^ (await this.marked("key"))[0]);
    await this.press("Find the Key");
    await expect(this.outcome()).toHaveAttribute("data-outcome", "won");
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, this.page.url()).toEqual([]);
  }

  /** On screen without scrolling, and not under anything that sticks to the screen's edge. */
  async expectInView(target) {
    await expect(target).toBeInViewport({ ratio: 0.99 });
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [0.2, 0.8].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + height * down)));
    };
    expect(await target.evaluate(isOnTop), `${target} is covered`).toBe(true);
  }

  async expectFits({ downwards = false } = {}) {
    const overflow = (downwards) => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return [scrollWidth - clientWidth, downwards ? scrollHeight - clientHeight : 0];
    };
    await expect
      .configure({ soft: true })
      .poll(() => this.page.evaluate(overflow, downwards), `overflow at ${this.page.url()}`)
      .toEqual([0, 0]);
  }
}

export const test = base.extend({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, use) => {
      const host = await serve({ "/school/maths%20club/": SITE });
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],
  // Every test also checks that nothing threw, and that no request left the site.
  app: async ({ page, host }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^http(?!:\/\/127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
    await use(new App(page, `${host.origin}/school/maths%20club/`));
    expect(faults).toEqual([]);
  },
});
