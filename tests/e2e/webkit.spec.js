import { join } from "node:path";
import { PDFDocument } from "pdf-lib";
import { expect } from "./support/app.js";
import { waitFor, withWebKit } from "./support/browsers.js";
import { test } from "./support/hosting.js";
import { MARKED, expectMarksOnTheirSquares, inkOn } from "./support/pixels.js";

// xvfb-run can give two screens that start together the same number.
test.describe.configure({ mode: "default" });

const RELOAD_OFFER = ".loading button";

// Very rarely WebKitGTK stalls at the start with every file fetched, for no known cause. The page then offers a
// reload, which is taken once.
async function open(webkit, address, selector, zoom) {
  await webkit.visit(address, zoom);
  await waitFor(webkit, `${selector}, ${RELOAD_OFFER}`);
  if (await webkit.run(`return document.querySelector("${RELOAD_OFFER}") !== null`)) {
    console.warn("WebKit stalled at the start, and was reloaded.");
    await webkit.reload();
  }
  await waitFor(webkit, selector);
}

for (const percent of [85, 125, 150]) {
  test(`zoomed to ${percent}%, WebKit draws each mark on its square`, ({ app }) =>
    withWebKit(async (webkit) => {
      await open(webkit, app.address + MARKED, "[data-marks~=key]", percent / 100);
      expect(await webkit.run("return innerWidth")).toBeCloseTo(128_000 / percent, -1);
      await expectMarksOnTheirSquares(webkit);
    }));
}

for (const [way, inches, across] of [
  ["upright", [8.5, 11], 0.75],
  ["on its side", [11, 8.5], 0.4],
]) {
  test(`on Letter ${way}, WebKit prints one page a sheet`, ({ app, newFolder }) =>
    withWebKit(async (webkit) => {
      await open(
        webkit,
        `${app.address}#/print?seed=1&copies=2&answers=yes`,
        ".sheet ~ .sheet ~ .sheet ~ .sheet [data-square]",
      );
      const pdf = await webkit.print(join(newFolder(), "sheets.pdf"), inches);
      expect((await PDFDocument.load(pdf)).getPageCount()).toBe(4);
      for (const page of [1, 2, 3, 4]) {
        const { left, top, right, bottom } = inkOn(pdf, page);
        expect(right - left, `the ink on page ${page}`).toBeGreaterThan(across);
        expect(bottom - top, `the ink on page ${page}`).toBeGreaterThan(0.6);
      }
    }));
}
