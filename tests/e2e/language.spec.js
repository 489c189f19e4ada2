// Spanish, the ways to choose a language, and a pseudo-language with longer words.
import { pathToFileURL } from "node:url";
import { PDFDocument } from "pdf-lib";
import { BOARD, DESKTOP, PAGES, PHONE, ROUND, expect, inProject } from "./support/app.js";
import { test } from "./support/hosting.js";
import { clippedTexts, plainWords, speakPseudo } from "./support/language.js";

const TASK = {
  en: "The key is under square 42. Flip one coin.",
  es: "La llave está en la casilla 42. Voltea una moneda.",
};
const switchTo = (page, label) => page.locator(".language select").selectOption({ label });

async function expectRoundIn(page, language) {
  await expect(page.locator("h1")).toHaveText(TASK[language]);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

test.describe("in a Spanish browser, on a phone", () => {
  test.use({ locale: "es-MX", viewport: PHONE });

  test("a round is won", async ({ app, page }) => {
    await app.open(ROUND);
    await expectRoundIn(page, "es");
    await expect(page).toHaveTitle(/Volteador.* · El tablero imposible$/);
    const letters = async (face) => [
      ...new Set(await page.locator(`[data-board=main] .${face}-letters text`).allTextContents()),
    ];
    expect([await letters("head"), await letters("tail")]).toEqual([["C"], ["X"]]);
    await expect(app.square(0)).toHaveAccessibleName(/^Casilla 0, cara/);
    await app.choose(15);
    await app.press("Buscar llave");
    await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
    await expect(page.locator("h1")).toHaveText("Ganaste. Tu amigo encuentra la llave en la 42.");
  });

  test("a step is solved after a mistake, and three stars are earned", async ({ app, page }) => {
    const says = (words) => expect(page.locator("main")).toContainText(words);
    const flipToKey = async () => app.choose((await app.value()) ^ (await app.marked("key"))[0]);
    await app.open("#/learn/flip/small?seed=1");
    await expect(page).toHaveTitle("Una moneda lo hace todo · El volteo · El tablero imposible");
    await app.choose((await app.marked("key"))[0]);
    await says("Esa es la moneda de la llave");
    await app.press("Deshacer");
    await flipToKey();
    await says("solo cambiaron esas respuestas");
    await app.goTo("#/learn/flip/stars?seed=1");
    for (const problem of [1, 2, 3]) {
      await says(`Problema ${problem} de 3`);
      await flipToKey();
      if (problem < 3) await app.press("Siguiente problema");
    }
    await says("las 3 estrellas");
  });

  test("a worksheet and its key print on a page each", async ({ app, page }) => {
    await app.open("#/print?seed=7&copies=1");
    await expect(page.locator(".print-options .status")).toHaveText("2 páginas, para A4 o carta.");
    await expect(page.locator(".sheet")).toContainText([
      /ficha 1.*Cuenta las caras \(C\)/s,
      "Soluciones de la ficha 1",
    ]);
    for (const format of ["A4", "Letter"])
      expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount()).toBe(2);
    await page.emulateMedia({ media: "print" });
    const spills = (all) =>
      all
        .filter((one) => one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2)
        .map((one) => one.textContent);
    expect(await page.locator(".sheet, .problem").evaluateAll(spills)).toEqual([]);
  });

  test("the crib and the pocket card still fit on one page", async ({ app, page }) => {
    await app.open();
    for (const link of ["#/print?paper=crib", "#/train/card"]) {
      await app.goTo(link);
      expect((await PDFDocument.load(await page.pdf({ format: "Letter" }))).getPageCount(), link).toBe(1);
    }
  });

  test("thousands are grouped by a thin space", async ({ app, page }) => {
    await app.open("#/explore/checkerboard?part=losses&seed=1");
    expect(await page.locator("main").textContent()).toMatch(/Jugadas: 0 de \d+\u202f\d{3}\u202f\d{3}/);
  });

  test("a link's language wins over the browser's", async ({ app, page }) => {
    await app.open(`${ROUND}&lang=en`);
    await expectRoundIn(page, "en");
  });
});

test("the switch keeps the round, wins over the link, and is remembered", async ({ app, page }) => {
  // So the reload comes before any timer could rewrite the address.
  await app.freezeClock();
  await app.open(`${ROUND}&lang=es`);
  await expectRoundIn(page, "es");
  await app.choose(15);
  await switchTo(page, "English");
  await expectRoundIn(page, "en");
  await app.expectMarked("chosen", [15]);
  await app.reload();
  await expectRoundIn(page, "en");
  await switchTo(page, "Español");
  await expectRoundIn(page, "es");
  await app.open(ROUND);
  await expectRoundIn(page, "es");
});

test("a language that fails to download says so, and can be chosen again", async ({ app, page }) => {
  await app.open(ROUND);
  await page.route("**/words-es-*", (route) => route.abort(), { times: 1 });
  await switchTo(page, "Español");
  await expect(app.alert()).toContainText("That language could not be downloaded.");
  await expectRoundIn(page, "en");
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await switchTo(page, "Español");
  await expectRoundIn(page, "es");
  await expect(app.alert()).toHaveCount(0);
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  async function expectBothLanguages(app) {
    await app.open(`${ROUND}&lang=es`);
    await expectRoundIn(app.page, "es");
    await switchTo(app.page, "English");
    await expectRoundIn(app.page, "en");
  }

  test("both languages work after one visit in English", async ({ app, page, site }) => {
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.close();
    await expectBothLanguages(app);
  });

  test("both languages work in the single file", async ({ app, context }) => {
    await context.setOffline(true);
    app.address = pathToFileURL(inProject("package/impossible-chessboard.html")).href;
    await expectBothLanguages(app);
  });
});

/** Links, each with what to press there. */
const STATES = [
  ...PAGES.map((link) => [link]),
  [`${ROUND}&help=guide`],
  [`${ROUND}&help=none`, '[data-board=main] [data-square="3"]', ".actions .primary"],
  [`#/play/warden?board=${BOARD}&key=42`, ".actions .primary", ".actions .primary"],
  [`#/explore?board=${BOARD}&key=42&basis=spectrum`],
  ...["symmetry", "losses"].map((part) => [`#/explore/checkerboard?part=${part}&seed=1`]),
  ...["two-squares/plan", "binary/cards", "xor/differ", "why-64/cube"].map((step) => [`#/learn/${step}?seed=1`]),
  ["#/train/table/check", ".actions .primary"],
  [ROUND, ".opener.options"],
  [ROUND, ".opener.way"],
  ["#/404"],
];

test("plain words and clipped ones are found when they are there", async ({ page }) => {
  await page.setContent(
    `<div id="app"><button style="width: 2em" aria-label="Shut">Ĺóñğéŕ</button><p style="height: 5px; overflow: hidden">Cut</p></div>`,
  );
  expect(await page.evaluate(plainWords)).toEqual(["Shut", "Cut"]);
  expect(await page.evaluate(clippedTexts)).toEqual(["“Ĺóñğéŕ” in button.", "“Cut” in p."]);
});

for (const language of ["the pseudo-language", "Spanish"]) {
  test(`in ${language} no text is clipped${language === "Spanish" ? "" : ", and none is left in English"}`, async ({
    app,
    page,
  }) => {
    test.slow();
    const isPseudo = language !== "Spanish";
    const faults = [];
    let foldsOpened = 0;
    const look = async (link) => {
      for (const screen of [PHONE, DESKTOP]) {
        await page.setViewportSize(screen);
        await app.expectFits();
        faults.push(...(await page.evaluate(clippedTexts)).map((fault) => `${link} at ${screen.width}: ${fault}`));
      }
      if (isPseudo) faults.push(...(await page.evaluate(plainWords)).map((words) => `${link} says: ${words}`));
    };
    if (isPseudo) await speakPseudo(page);
    else await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["es"] }));
    await app.open();
    await look("the welcome");
    for (const [link, ...presses] of STATES) {
      await app.goTo(link);
      for (const selector of presses) {
        const before = await page.locator("main").innerHTML();
        await page.locator(selector).click();
        await expect.poll(() => page.locator("main").innerHTML()).not.toBe(before);
      }
      const shut = page.locator(".fold > [aria-expanded=false]");
      for (; await shut.count(); foldsOpened++) {
        const fold = await shut.first().elementHandle();
        await fold.dispatchEvent("click");
        await page.waitForFunction((fold) => fold.ariaExpanded === "true", fold);
      }
      await look(link);
    }
    expect(faults).toEqual([]);
    expect(foldsOpened).toBeGreaterThan(5);
  });
}
