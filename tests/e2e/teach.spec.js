import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { App, expect, PHONE, test, xor } from "./support/app.js";
import { expectSlide, heading, load, sample, sharedLink, start } from "./support/teach.js";

const grid = (page) =>
  page
    .locator(".result-grid tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

/** Answers the problem on screen from what it shows. `combine` is this pupil's idea of XOR. */
async function solve(app, combine) {
  const ask = await heading(app.page).textContent();
  const [one, other] = ask.match(/\d+/g) ?? [];
  if (ask.startsWith("Which number")) return app.answer(parseInt(one, 2));
  if (ask.includes("XOR")) return app.answer(combine(Number(one), Number(other)));
  if (ask.startsWith("Write")) {
    for (const bit of [32, 16, 8, 4, 2, 1].filter((bit) => one & bit)) await app.press(`Number, bit ${bit}: empty`);
  } else if (ask.includes("odd or even")) await app.press((await app.heads()).length % 2 ? "Odd" : "Even");
  else await app.choose(combine(xor(await app.heads()), Number(one ?? 0)) % 64);
  await app.press("Check");
}

test("homework is set, done by three pupils, and marked", async ({ app, page }) => {
  test.slow();
  await app.open("#/teach/homework?seed=2026&topics=binary,parity,xor,read");
  await app.press("Find the flip");
  await expect(sharedLink(page)).toContainText("flip");
  const link = await scan(page);
  expect(link).toBe(`${app.address}#/homework?seed=2026&topics=binary,parity,xor,read,flip&size=8&lang=en`);
  await app.expectAccessible();

  const codes = [];
  await page.setViewportSize(PHONE);
  await app.goTo(new URL(link).hash);
  for (const [name, combine] of [
    ["=Ada", (a, b) => a ^ b],
    ["Bo", (a, b) => a + b],
    ["مريم", (a, b) => a ^ b],
  ]) {
    await start(app, name);
    for (let place = 1; place <= 10; place++) {
      await expect(page.getByText(`problem ${place} of 10`)).toBeVisible();
      await solve(app, combine);
      const carries = name === "Bo" && [5, 6, 9, 10].includes(place);
      await expect(page.locator(".reply")).toContainText(carries ? "XOR never carries" : "Right.");
      await app.expectFits();
      await app.press("Next");
    }
    codes.push(await page.locator("[data-result-code]").textContent());
    if (name === "Bo") await app.expectAccessible();
    await app.press("Change name");
  }

  await app.goTo("#/teach/results");
  await load(
    app,
    `Here is mine: ${codes[0]}, thanks\n> ${codes[1].toLowerCase().replace(/.{30}/g, "$&\n> ")}\n"${codes[2]}"\t9C\n${codes[0]}\n${codes[1].slice(0, 40)}`,
  );
  await expect(app.alert()).toContainText(/damaged.*from Bo.*=Ada is a repeat/);
  const marked = [
    ["Pupil", "Binary", "Odd or even", "XOR", "Read a board", "Find the flip", "Total", "Commonest slip"],
    ["=Ada", "2/2", "2/2", "2/2", "2/2", "2/2", "10/10", ""],
    ["Bo", "2/2", "2/2", "0/2", "2/2", "0/2", "6/10", "Carrying in XOR"],
    ["مريم", "2/2", "2/2", "2/2", "2/2", "2/2", "10/10", ""],
    ["All 3 pupils", "100%", "100%", "66%", "100%", "66%", "86%", ""],
  ];
  await expect.poll(() => grid(page)).toEqual(marked);
  await expect(page.locator(".finding")).toHaveText(["XOR", "Carrying in XOR"]);
  await expect(page.locator(".findings a").last()).toHaveAttribute("href", "#/learn/xor/no-carry");
  await app.expectAccessible();

  await app.reload();
  await expect.poll(() => grid(page)).toEqual(marked);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export CSV")]);
  expect((await readFile(await download.path(), "utf8")).split("\r\n").slice(1)).toEqual([
    `"'=Ada",2,2,2,2,2,10,""`,
    `"Bo",2,2,0,2,0,6,"Carrying in XOR"`,
    `"مريم",2,2,2,2,2,10,""`,
    "",
  ]);
});

test("a reload loses nothing, and a double click on Check leaves the reply on screen", async ({ app, page }) => {
  await app.open("#/homework?seed=3&topics=xor,flip&size=4");
  await app.press("Start");
  await expect(app.alert()).toContainText("name");
  await app.expectAccessible();
  await start(app, "Ada");
  await expect(page.getByLabel("Your answer")).toBeFocused();
  const ask = await heading(page).textContent();
  await app.press("XOR, bit 4: empty");
  await page.getByLabel("Your answer").fill("99");
  await app.reload();
  await expect(heading(page)).toHaveText(ask);
  await expect(app.button("XOR, bit 4: 1")).toBeVisible();
  await app.button("Check").dblclick();
  await app.reload();
  await expect(page.locator(".reply")).toContainText("You gave 99");
  await app.expectAccessible();
});

test("results follow another tab, and one homework can be cleared, and brought back on a later visit", async ({
  app,
  page,
  context,
}) => {
  await app.open("#/teach/results");
  const other = new App(await context.newPage(), app.address);
  await other.open("#/teach/results");
  await load(app, sample("version-1.txt"));
  await expect(app.alert()).toContainText("other homework");
  await other.page.getByRole("button", { name: "seed 4294967295" }).click();
  await expect(page.getByRole("rowheader").first()).toHaveText("Ελένη 李");
  await other.page.close();
  await app.press("Clear results");
  await expect(page.getByRole("rowheader").first()).toHaveText("Ada");
  await app.open("#/teach/results");
  await app.press("Undo");
  await expect(page.getByRole("rowheader").first()).toHaveText("Ελένη 李");
});

test("with storage full, homework and results work and say that they are not kept", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.open("#/homework?seed=3");
  await start(app, "Ada");
  await expect(page.getByText("not saving your work")).toBeVisible();
  await app.goTo("#/teach/results");
  await load(app, sample("version-1.txt"));
  await expect(page.getByText("not saving the results")).toBeVisible();
  await expect(page.getByRole("rowheader").first()).toHaveText("Ada");
});

test("the slides run by keyboard alone, and each fits the projector", async ({ app, page }) => {
  test.slow();
  app.hand = "keyboard";
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#/teach");
  await app.expectAccessible();
  await app.follow("Present");
  await expectSlide(page, 1);
  await app.goTo("#/teach/present/1?seed=5");
  const games = [2, 18];
  for (let number = 1; number <= 18; number++) {
    await expectSlide(page, number);
    await app.expectFits({ downwards: true });
    if (!games.includes(number)) {
      await app.button("Show the answer").press("Enter");
      await expect(page.locator(".reply")).toBeVisible();
      await app.expectFits({ downwards: true });
    }
    await page.keyboard.press(number % 2 ? "ArrowRight" : "PageDown");
  }
  await page.keyboard.press("ArrowLeft");
  await expectSlide(page, 17);
  await app.tabTo(page.locator('[data-board=main] [tabindex="0"]'));
  await page.keyboard.press("ArrowRight");
  await expect(app.square(1)).toBeFocused();
  await page.keyboard.press("PageUp");
  await expectSlide(page, 16);
  await expect(page).toHaveURL(/present\/16\?seed=5/);

  await app.press("Notes");
  for (const part of [
    page.locator(".slide-question", { hasText: "Why do the bits that differ" }),
    page.locator(".ask"),
    app.square(63),
  ])
    await app.expectInView(part);
  await expect(page.getByText("we need the coin under")).toHaveCount(0);
  await app.press("Its answer");
  await expect(page.getByText("we need the coin under")).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.button("Notes")).toHaveAttribute("aria-pressed", "false");
  await app.square(3).click();
  await page.keyboard.press("ArrowRight");
  await expectSlide(page, 17);
  await app.press("Full screen");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await app.follow("Leave");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(false);
});

test("the plan prints with the notes of its slides", async ({ app, page }) => {
  await app.open("#/teach");
  const note = page.getByText("we need the coin under");
  await expect(note).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(note).toBeVisible();
});

test("a slide's QR code opens the same problem", async ({ app, page }) => {
  await app.open("#/teach/present/16?seed=5");
  const problem = async () => [await app.heads(), await app.marked("key")];
  await expect.poll(() => app.marked("key")).toHaveLength(1);
  const projected = await problem();
  await app.press("Join");
  const link = await scan(page);
  expect(link.replace(/seed=\d+/, "seed=N")).toBe(`${app.address}#/learn/flip/full?seed=N&lang=en`);
  await app.goTo(new URL(link).hash);
  await expect.poll(problem).toEqual(projected);
});
