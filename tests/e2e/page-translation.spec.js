// A browser that translates the page changes it behind the app's back.
import { App, BOARD, ROUND, expect, test } from "./support/app.js";

/** Replaces text nodes as a browser's translation does, though with the same words. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(
    (node) => !node.parentElement.closest("[translate=no], script, textarea, option, font"),
  )) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

test("translated pages keep the right numbers", async ({ app, page, browser }) => {
  const plain = new App(await browser.newPage(), app.address);
  const words = ({ page }) => page.locator("main").innerText();
  for (const each of [app, plain]) await each.open(`#/explore?board=${BOARD}&key=42`);
  for (const step of [
    3,
    "Mask 8",
    20,
    9,
    "Undo",
    `${ROUND}&help=guide`,
    "Odd",
    "Even",
    `${ROUND}&help=none`,
    "Hint",
    7,
    8,
  ]) {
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
