import { PDFDocument } from "pdf-lib";
import { expect, test, xor } from "./support/app.js";
import { readyToPrint } from "./support/teach.js";

const pagesPrinted = async (page, options) => (await PDFDocument.load(await page.pdf(options))).getPageCount();

for (const [parameters, pages] of [
  ["copies=2", 4],
  ["copies=2&size=4&topics=read,flip&answers=no", 2],
  ["topics=binary,parity,xor&answers=table", 3],
  ["topics=parity&answers=table", 3],
  ["paper=crib", 1],
  ["paper=board", 1],
]) {
  test(`${parameters} prints ${pages} pages, on A4 and Letter, either way up`, async ({ app, page }) => {
    await app.open(`#/print?seed=7&${parameters}`);
    await readyToPrint(page);
    // Letter is the shorter upright, and A4 on its side.
    for (const paper of [{ format: "Letter" }, { format: "A4" }, { format: "A4", landscape: true }]) {
      expect(await pagesPrinted(page, paper), JSON.stringify(paper)).toBe(pages);
    }
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("nav:visible, button:visible, h1:visible")).toHaveCount(0);
    const spills = (all) =>
      all
        .filter((one) => one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2)
        .map((one) => one.textContent);
    expect(await page.locator(".sheet, .problem").evaluateAll(spills)).toEqual([]);
  });
}

/** What each problem of each sheet has printed on it. */
const readSheets = (page) =>
  page.locator(".sheet").evaluateAll((all) =>
    all.map((sheet) =>
      [...sheet.querySelectorAll(".problem")].map((problem) => ({
        topic: problem.closest("[data-topic]").dataset.topic,
        label: problem.querySelector(".tag").textContent,
        heads: [...problem.querySelectorAll("[data-face=heads]")].map((square) => Number(square.dataset.square)),
        key: problem.querySelector("[data-marks~=key]")?.dataset.square,
        given: [...problem.querySelectorAll(".given")].map((bits) => parseInt(bits.textContent, 2)),
        bits: [...problem.querySelectorAll(".asked:last-of-type > span")].map((cell) => cell.textContent).join(""),
        result: problem.querySelector(".result .blank").textContent,
      })),
    ),
  );

/** The boxes and the last line of a problem's answer, worked out from the pupil's sheet alone. */
function solve({ topic, heads, key, given, result }, width) {
  const written = (number) => ({ bits: number.toString(2).padStart(width, "0"), result: String(number) });
  if (topic === "parity") return { bits: "", result: `${heads.length}, ${heads.length % 2 ? "odd" : "even"}` };
  if (topic === "binary")
    return given.length ? { bits: "", result: String(given[0]) } : written(Number(result.split("= ").at(-1)));
  return written({ xor: xor(given), read: xor(heads), flip: xor(heads) ^ key }[topic]);
}

test("the worked keys answer the printed problems, which hold no answers but the examples'", async ({ app, page }) => {
  await app.open("#/print?seed=11&copies=3");
  await readyToPrint(page);
  const sheets = await readSheets(page);
  expect(sheets.map((sheet) => sheet.length)).toEqual(Array(6).fill(20));
  for (const [copy, sheet] of sheets.slice(0, 3).entries()) {
    expect(sheets[copy + 3].map(({ bits, result }) => ({ bits, result: result.split("= ").at(-1) }))).toEqual(
      sheet.map((problem) => solve(problem, 6)),
    );
    expect(sheet.filter(({ bits, label }) => bits && label !== "Example")).toEqual([]);
  }
});

test("forty different sheets have their answers on one more page", async ({ app, page }) => {
  test.slow();
  await app.open("#/print?seed=11&copies=40&size=4&answers=table");
  await readyToPrint(page);
  const sheets = (await readSheets(page)).slice(0, 40);
  expect(new Set(sheets.map((sheet) => JSON.stringify(sheet))).size).toBe(40);
  const table = await page
    .locator(".key-table tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  const unsolved = (sheet) => sheet.filter(({ label }) => label !== "Example");
  const answer = (problem) =>
    solve(problem, 4)[problem.topic === "binary" && !problem.given.length ? "bits" : "result"];
  expect(table).toEqual([
    ["Sheet", ...unsolved(sheets[0]).map(({ label }) => label)],
    ...sheets.map((sheet, copy) => [String(copy + 1), ...unsolved(sheet).map(answer)]),
  ]);
  expect(await pagesPrinted(page, { format: "Letter", landscape: true })).toBe(41);
});

test("what prints is what the Copies field says, and Print stays where it is", async ({ app, page }) => {
  await app.open("#/print?seed=7&copies=2&topics=xor,read&answers=no");
  const [copies, place] = [page.getByLabel("Copies"), await app.button("Print").boundingBox()];
  await copies.fill("45");
  await page.getByLabel("Answer keys").selectOption("One table");
  await expect(app.alert()).toContainText("1 to 40");
  await expect(page.locator(".sheet")).toHaveCount(0);
  await expect(app.button("Print")).toBeDisabled();
  expect(await app.button("Print").boundingBox()).toEqual(place);
  // As with Ctrl+P: the field keeps the focus, and nothing waits for the preview.
  await copies.fill("5");
  await expect(app.alert()).toHaveCount(0);
  await expect(page.locator(".sheet").first()).toBeAttached();
  // Yew pauses for a timer after a slow draw, and no hand is quicker than that.
  await page.evaluate(() => new Promise((done) => setTimeout(() => setTimeout(done))));
  expect(await pagesPrinted(page, { format: "A4" }), "five sheets, and a table of two pages").toBe(7);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await app.press("Print");
  await expect(page).toHaveTitle("printed");
});

test("a new visit puts its seed into the address", async ({ app, page }) => {
  await app.open("#/print");
  await expect(page).toHaveURL(/seed=\d+/);
  await expect(page.locator(".sheet").first()).toContainText(`Seed ${page.url().match(/seed=(\d+)/)[1]}`);
  await page.getByLabel("Seed").fill("4000000000");
  await expect(page.locator(".sheet").first()).toContainText("Seed 4000000000");
  await app.press("New problems");
  await expect(page.getByLabel("Seed")).toHaveValue(/^\d{1,6}$/);
  await readyToPrint(page);
  await app.expectAccessible();
});

test.describe("paper", () => {
  test.describe("with motion", () => {
    test.use({ contextOptions: { reducedMotion: "no-preference" } });

    test("no coin turns when more copies are typed", async ({ app, page }) => {
      test.slow();
      await app.open("#/print?seed=102&answers=table");
      await readyToPrint(page);
      await page.getByLabel("Copies").selectText();
      await page.keyboard.type("30");
      await expect(page.locator(".sheet")).toHaveCount(31, { timeout: 60_000 });
      // A coin starts to turn a moment after its sheet has come.
      await page.waitForTimeout(500);
      expect(await page.locator(".sheet .turning").count()).toBe(0);
    });
  });

  test("the Spanish table of answers fits the paper", async ({ app, page }) => {
    for (const problems of ["copies=20&topics=parity", "copies=6"]) {
      await page.emulateMedia({ media: "screen" });
      await app.open(`#/print?seed=102&${problems}&answers=table&lang=es`);
      await readyToPrint(page);
      await page.emulateMedia({ media: "print" });
      const spills = await page.locator(".sheet:has(.key-table)").evaluateAll((all) =>
        all.map((sheet) => {
          const cells = [...sheet.querySelectorAll("td")];
          const right = Math.max(...cells.map((cell) => cell.getBoundingClientRect().right));
          return (
            right > sheet.getBoundingClientRect().right + 1 ||
            cells.some((cell) => cell.scrollWidth > cell.clientWidth + 1)
          );
        }),
      );
      expect(new Set(spills), problems).toEqual(new Set([false]));
    }
  });
});
