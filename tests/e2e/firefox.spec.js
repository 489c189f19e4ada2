import { PDFDocument } from "pdf-lib";
import { By } from "selenium-webdriver";
import { ROUND, expect, test } from "./support/app.js";
import { waitFor, withFirefox } from "./support/browsers.js";
import { MARKED, expectMarksOnTheirSquares, inkOn } from "./support/pixels.js";

test("a round is won in Firefox", ({ app }) =>
  withFirefox({}, async (firefox) => {
    await firefox.visit(`${app.address}${ROUND}&help=none`);
    await waitFor(firefox, "[data-square]");
    await firefox.driver.findElement(By.css('[data-board=main] [data-square="15"]')).click();
    await firefox.driver.findElement(By.xpath("//button[.='Find the Key']")).click();
    await waitFor(firefox, "[data-outcome=won]");
  }));

test("with text at 125%, Firefox draws each mark on its square", ({ app }) =>
  withFirefox({ "ui.textScaleFactor": 125, "browser.display.os-zoom-behavior": 2 }, async (firefox) => {
    await firefox.visit(app.address + MARKED);
    await waitFor(firefox, "[data-marks~=key]");
    expect(
      await firefox.run(
        `return document.body.appendChild(Object.assign(document.createElement("div"), { style: "position: fixed; font-size: 16px; width: 1em" })).offsetWidth`,
      ),
    ).toBe(20);
    await expectMarksOnTheirSquares(firefox);
  }));

test("a worksheet printed from Firefox fills its page, as from Chromium", async ({ app, page }) => {
  const link = "#/print?seed=1&copies=1&answers=yes";
  await app.open(link);
  await expect(page.locator(".sheet")).toHaveCount(2);
  const chromium = inkOn(await page.pdf({ format: "A4" }));
  await withFirefox({}, async (firefox) => {
    await firefox.visit(app.address + link);
    await waitFor(firefox, ".sheet ~ .sheet [data-square]");
    const pdf = await firefox.printOnA4();
    expect((await PDFDocument.load(pdf)).getPageCount()).toBe(2);
    const { left, top, right, bottom } = inkOn(pdf);
    expect(right - left).toBeGreaterThan(0.8);
    expect(bottom - top).toBeGreaterThan(0.7);
    expect(Math.abs(bottom - top - (chromium.bottom - chromium.top))).toBeLessThan(0.08);
    expect((await PDFDocument.load(await firefox.printOnA4("landscape"))).getPageCount(), "on its side").toBe(2);
  });
});
