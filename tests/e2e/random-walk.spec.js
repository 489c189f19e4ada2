// A visitor who presses and types anything, on every page.
import { PAGES, expect, test } from "./support/app.js";

for (const [index, start] of PAGES.entries()) {
  test(`a seeded random walk from ${start} raises no error and never loses the focus`, async ({ app, page }) => {
    // The deals are fixed too, so that a walk is the same every time.
    await page.addInitScript(() => {
      let state = 1;
      crypto.getRandomValues = (bytes) => (
        bytes.forEach((_, index) => (bytes[index] = state = (state * 48271) % 2147483647)),
        bytes
      );
    });
    await app.open(start);
    const fault = await page.evaluate(async (seed) => {
      window.print = () => {};
      const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
      const KEYS = ["ArrowDown", "ArrowLeft", "End", "Enter", " ", "k", "0", "1", "7", "o", "Backspace"];
      const KINDS = [
        "main button",
        "main button",
        "main button",
        "[data-board=main] [data-square]",
        "main select",
        "input:not([type=file]), textarea",
      ];
      let pressed = 0;
      for (let step = 0; step < 100; step++) {
        const present = KINDS.filter((kind) => document.querySelector(kind));
        const kind = step % 50 === 49 || present.length === 0 ? 'a[href^="#"]' : pick(present);
        const target = pick([...document.querySelectorAll(kind)].filter((one) => !/^Export/.test(one.innerText)));
        // The header always has links, so they prove nothing about the page.
        if (target && !target.matches("a")) pressed++;
        target?.focus();
        if (target?.matches("select")) {
          target.selectedIndex = pick([...target.options]).index;
        } else if (target?.matches("input, textarea")) {
          target.value = pick(["", "3", "-1", "99999999999", "HT\nTH", "é", "1 2 3"]);
        } else if (pick([0, 1, 2])) {
          target?.click();
        }
        const events = [
          new Event("input", { bubbles: true }),
          new Event("change", { bubbles: true }),
          new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true }),
        ];
        events.forEach((event) => target?.dispatchEvent(event));
        await new Promise((done) => setTimeout(done, target?.matches("a") ? 200 : 0));
        const isPageMissing = () => !document.querySelector("h1");
        const isFocusLost = () => target && document.activeElement === document.body;
        // Yew may still be drawing, or a chunk on its way.
        for (let waits = 0; (isPageMissing() || isFocusLost()) && waits < 100; waits++) {
          await new Promise((done) => setTimeout(done, 100));
        }
        if (isPageMissing()) return document.body.innerText;
        if (isFocusLost()) return `focus lost after ${target.outerHTML}`;
      }
      if (pressed < 50) return `only ${pressed} of 100 steps found something to press`;
    }, index + 1);
    expect(fault).toBeUndefined();
  });
}
