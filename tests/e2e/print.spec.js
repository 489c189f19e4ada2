import { PDFDocument } from "pdf-lib";
import { expect, test, xor } from "./support/app.js";

async function pagesPrinted(page, format) {
  return (await PDFDocument.load(await page.pdf({ format }))).getPageCount();
}

for (const [parameters, pages] of [
  ["copies=3", 6],
  ["copies=2&size=4&topics=read,flip&answers=no", 2],
  ["topics=binary,parity,xor", 2],
  ["paper=crib", 1],
  ["paper=board", 1],
]) {
  test(`${parameters} prints ${pages} pages, on A4 and Letter`, async ({ app, page }) => {
    await app.open(`#/print?seed=7&${parameters}`);
    await expect(page.getByText("for A4 or Letter")).toBeVisible();
    for (const format of ["A4", "Letter"]) expect(await pagesPrinted(page, format)).toBe(pages);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("nav:visible, button:visible")).toHaveCount(0);
    const spills = await page.locator(".paper").evaluateAll((all) => all.filter((paper) => paper.scrollHeight > paper.clientHeight || paper.scrollWidth > paper.clientWidth + 1).length);
    expect(spills).toBe(0);
  });
}

test("forty copies all differ, and the printed keys answer the printed boards", async ({ app, page }) => {
  await app.open("#/print?seed=11&copies=40");
  await expect(page.locator(".sheet")).toHaveCount(80);
  const sheets = await page.locator(".sheet").evaluateAll((all) =>
    all.map((sheet) =>
      [...sheet.querySelectorAll(".problem")].map((problem) => ({
        heads: [...problem.querySelectorAll("[data-face=heads]")].map((square) => Number(square.dataset.square)),
        key: Number(problem.querySelector("[data-marks~=key]")?.dataset.square ?? 0),
        given: [...problem.querySelectorAll(".given")].map((bits) => parseInt(bits.textContent, 2)),
        bits: parseInt([...problem.querySelectorAll(".asked")].at(-1)?.textContent.replace(/\D/g, ""), 2),
        result: problem.querySelector(".result").textContent,
      })),
    ),
  );
  expect(new Set(sheets.slice(0, 40).map((sheet) => JSON.stringify(sheet))).size).toBe(40);
  const expected = ({ heads, key, given, result }) => {
    if (result.startsWith("Heads")) return heads.length;
    return heads.length ? xor(heads) ^ key : given.length ? xor(given) : Number(result.match(/\d+$/));
  };
  for (let copy = 0; copy < 40; copy++) {
    const [answers, printed] = [sheets[copy].map(expected), sheets[copy + 40]];
    expect(printed.map(({ result }) => Number(result.match(/(\d+)\D*$/)[1]))).toEqual(answers);
    expect(printed.map(({ bits }, index) => (Number.isNaN(bits) ? answers[index] : bits))).toEqual(answers);
  }
});

test("a new visit puts its seed into the address, and too many copies are refused", async ({ app, page }) => {
  await app.open("#/print");
  const seed = page.url().match(/seed=(\d+)/)[1];
  await expect(page.locator(".sheet").first()).toContainText(`Seed ${seed}`);
  await page.getByLabel("Copies").fill("41");
  await page.keyboard.press("Enter");
  await expect(app.alert()).toContainText("1 to 40");
  await page.getByLabel("Seed").fill("4000000000");
  await app.press("New problems");
  await expect(page.getByLabel("Seed")).toHaveValue(/^\d{1,6}$/);
  await app.press("Answer keys");
  await expect(page).toHaveURL(/copies=1.*answers=no/);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await app.press("Print");
  await expect(page).toHaveTitle("printed");
});
