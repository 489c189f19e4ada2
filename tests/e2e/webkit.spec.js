import { join } from "node:path";
import { PDFDocument } from "pdf-lib";
import { expect } from "./support/app.js";
import { waitFor, withWebKit } from "./support/browsers.js";
import { test } from "./support/hosting.js";
import { MARKED, expectMarksOnTheirSquares, inkOn } from "./support/pixels.js";

// xvfb-run can give two screens that start together the same number.
test.describe.configure({ mode: "default" });

for (const percent of [85, 125, 150]) {
  test(`zoomed to ${percent}%, WebKit draws each mark on its square`, ({ app }) =>
    withWebKit(async (webkit) => {
      await webkit.visit(app.address + MARKED, percent / 100);
      await waitFor(webkit, "[data-marks~=key]");
      expect(await webkit.run("return innerWidth")).toBeCloseTo(128_000 / percent, -1);
      await expectMarksOnTheirSquares(webkit);
    }));
}

for (const [way, inches, across] of [["upright", [8.5, 11], 0.75], ["on its side", [11, 8.5], 0.4]]) {
  test(`on Letter ${way}, WebKit prints one page a sheet`, ({ app, newFolder }) =>
    withWebKit(async (webkit) => {
      await webkit.visit(`${app.address}#/print?seed=1&copies=2&answers=yes`);
      await waitFor(webkit, ".sheet ~ .sheet ~ .sheet ~ .sheet [data-square]");
      const pdf = await webkit.print(join(newFolder(), "sheets.pdf"), inches);
      expect((await PDFDocument.load(pdf)).getPageCount()).toBe(4);
      for (const page of [1, 2, 3, 4]) {
        const { left, top, right, bottom } = inkOn(pdf, page);
        expect(right - left, `the ink on page ${page}`).toBeGreaterThan(across);
        expect(bottom - top, `the ink on page ${page}`).toBeGreaterThan(0.6);
      }
    }));
}
