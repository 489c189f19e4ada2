// A class's codes, names and marks, on screen, in files and on paper.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { App, expect, PHONE, test } from "./support/app.js";
import { load, sample, start } from "./support/teach.js";

const rowNames = (page) => page.locator(".result-grid tbody th");

/** Gzip ends with the checksum and the length. */
const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

/** A result code for all topics on 8×8 with seed 7, made as docs/teach.md describes. */
function codeOf(name, answer = 1) {
  const content = Buffer.from([
    Buffer.byteLength(name),
    ...Buffer.from(name),
    0,
    0,
    0,
    7,
    0x9f,
    ...Array(10).fill(answer),
  ]);
  const bits =
    [...content].map((byte) => byte.toString(2).padStart(8, "0")).join("") +
    crc32(content).toString(2).padStart(32, "0");
  const symbols = bits
    .match(/.{1,5}/g)
    .map((five) => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[parseInt(five.padEnd(5, "0"), 2)]);
  return ["ICHB1", ...symbols.join("").match(/.{1,5}/g)].join("-");
}

test.describe("results", () => {
  test("a mail with headers, quoting and German in it has no damaged code", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, sample("mail.txt"));
    await expect(app.alert().locator("p")).toHaveText([/other homework/]);
    await expect(rowNames(page)).toHaveText(["Ada"]);
  });

  test("one code of a new homework is shown", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, sample("version-1.txt"));
    await load(app, codeOf("Bo"));
    await expect(rowNames(page)).toHaveText(["Bo"]);
    await expect(page.getByText("1 pupil was added.")).toBeVisible();
  });

  test("namesakes are both kept, and a row is renamed and removed", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, `${codeOf("Ana")}\n${codeOf("Ana", 0)}`);
    await app.press("Keep both");
    await app.press("Ana (2)");
    await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
    await app.expectAccessible();
    await page.getByLabel("Name", { exact: true }).fill("Ana B");
    await app.press("Rename");
    await app.press("Ana");
    await app.press("Remove");
    await expect(app.button("Undo")).toBeFocused();
    await app.reload();
    await expect(rowNames(page)).toHaveText(["Ana B"]);
  });

  test("all results go into one file, which another browser loads", async ({ app, page, browser }) => {
    await app.open("#/teach/results");
    await load(app, `${sample("version-1.txt")}\n${codeOf("Bo")}`);
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save all results")]);
    const other = new App(await browser.newPage(), app.address);
    await other.open("#/teach/results");
    await other.page.locator("input[type=file]").setInputFiles(await download.path());
    const homeworks = (page) => page.locator(".homework-choice");
    await expect(homeworks(other.page)).toHaveText(await homeworks(page).allTextContents());
    await other.page.getByRole("button", { name: /seed 7$/ }).click();
    await expect(rowNames(other.page)).toHaveText(["Bo"]);
    await other.page.close();
  });

  test("printed results list every damaged code, and no passing notice", async ({ app, page }) => {
    await app.open("#/teach/results");
    const damaged = [..."ABCDEFGHIJKL"].map((name) => codeOf(name).slice(0, -6));
    await load(app, [codeOf("Bo"), ...damaged].join("\n\n"));
    await expect(app.alert().locator("p")).toHaveCount(12);
    await page.emulateMedia({ media: "print" });
    expect(await app.alert().evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    await expect(page.getByText("1 pupil was added.")).toBeHidden();
  });

  for (const [locale, separator] of [
    ["es-MX", ","],
    ["de-DE", ";"],
  ]) {
    test.describe(`in ${locale}`, () => {
      test.use({ locale });
      test("the CSV has the region's separator, whatever the page's language", async ({ app, page }) => {
        await app.open("#/teach/results?lang=en");
        await load(app, codeOf("Bo"));
        const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export CSV")]);
        expect(await readFile(await download.path(), "utf8")).toContain(`"Bo"${separator}`);
      });
    });
  }

  test("in Spanish, names are in its order", async ({ app, page }) => {
    await app.open("#/teach/results?lang=es");
    await page
      .getByLabel("Códigos de resultados")
      .fill(["Zoe", "Ñaki", "Łucja", "Nuria", "Álvaro"].map((name) => codeOf(name)).join("\n"));
    await app.press("Cargar");
    await expect(rowNames(page)).toHaveText(["Álvaro", "Łucja", "Nuria", "Ñaki", "Zoe"]);
  });

  test("printed results name their homework, of several", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, sample("version-1.txt"));
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(/^All topics, 8×8, seed 2026$/)).toBeVisible();
    await expect(page.getByText(/seed 4294967295$/)).toBeHidden();
  });

  test("a long name does not widen a phone's page", async ({ app, page }) => {
    const name = "W".repeat(60);
    await page.setViewportSize(PHONE);
    await app.open("#/homework?seed=3&topics=xor&size=4");
    await start(app, name);
    for (let place = 1; place <= 10; place++) {
      await app.answer(99);
      await app.expectFits();
      await app.press("Next");
    }
    const code = await page.locator("[data-result-code]").textContent();
    await app.expectFits();
    await app.press("Change name");
    await expect(page.getByLabel("Your name")).toBeVisible();
    await app.expectFits();
    await app.goTo("#/teach/results");
    await load(app, `${code}\n${code}`);
    await expect(rowNames(page)).toHaveText([name]);
    await app.expectFits();
  });
});
