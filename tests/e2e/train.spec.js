import { ON_ITS_SIDE, PHONE, expect, test, xor } from "./support/app.js";
import { readScreen } from "./support/screen.js";
import { answer, oddLines, prompt } from "./support/train.js";

const SMALL = ["to-binary", "to-decimal", "find-square", "odd-even", "triples", "running-xor", "xor"];
const WHOLE = ["read-board?size=4", "find-flip?size=8"];
const hasBoard = (drill) => /square|odd|size/.test(drill);
const standing = (page) => page.locator(".train-standing");
const keypad = (page) => page.getByRole("group", { name: "Keypad" });

for (const drill of [...SMALL, ...WHOLE]) {
  test(`a timed run of ${drill} is typed to its end, and recorded`, async ({ app, page }) => {
    await page.clock.install();
    await app.open(`#/train/${drill}`);
    await page.getByRole("button", { name: /^Time/ }).click();
    await answer(app, 1);
    await expect(page.locator(".reply.wrong")).toBeVisible();
    await app.expectAccessible();
    if (hasBoard(drill)) await page.keyboard.press("Enter");
    for (let right = 0; right < 4; right++) {
      await expect(standing(page)).toContainText(SMALL.includes(drill) ? `${right} right` : `Board ${right + 2} of 5`);
      await expect(app.button("Hint")).toBeVisible();
      await answer(app);
    }
    if (SMALL.includes(drill)) await expect(standing(page)).toContainText("4 right");
    await page.clock.runFor(31_000);
    const result = SMALL.includes(drill) ? "score 3 (4 right, 1 missed)" : "4 of 5 right";
    await expect(prompt(app)).toContainText(result);
    await app.open(SMALL.includes(drill) ? "#/train" : `#/train/${drill}`);
    await expect(page.getByText(/^Best/).filter({ hasText: result })).toBeVisible();
  });
}

test("axe finds nothing on the index, and each drill has its own title", async ({ app, page }) => {
  await app.open("#/train");
  await app.expectAccessible();
  for (const drill of [...SMALL, ...WHOLE]) {
    await app.goTo(`#/train/${drill}`);
    await expect(page).toHaveTitle(new RegExp(`^${await page.locator("h1").textContent()}`));
  }
});

for (const viewport of [PHONE, ON_ITS_SIDE]) {
  test.describe(`on a ${viewport.width}×${viewport.height} phone`, () => {
    test.use({ viewport, hasTouch: true });
    test("a question, its keys and the reply need no scrolling", async ({ app, page }) => {
      app.hand = "touch";
      await app.open("#/train");
      for (const drill of ["to-decimal", "xor", "odd-even", "find-flip"]) {
        await app.goTo(`#/train/${drill}`);
        const foot = (await page.locator(".actions").boundingBox()).y;
        await answer(app);
        await expect(page.locator(".reply.right")).toBeVisible();
        for (const part of await page.locator(".train-keypad, .train-prompt, [data-board=main], .reply.right").all()) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        const reply = await page.locator(".reply.right").boundingBox();
        expect(reply.y + reply.height, drill).toBeLessThanOrEqual(foot);
        await app.expectFits();
      }
    });
  });
}

test("a run pauses while the tab is hidden, and a hint keeps it off the record", async ({ app, page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.freezeClock();
  await app.open("#/train/triples");
  await app.press("Time 30 s");
  await page.clock.runFor(10_000);
  await setHidden(true);
  await page.clock.fastForward(600_000);
  await setHidden(false);
  await expect(page.getByText("20 s left")).toBeVisible();
  // As when the device sleeps.
  await page.clock.fastForward(600_000);
  await expect(page.getByText("20 s left")).toBeVisible();
  await app.press("Hint");
  await answer(app);
  await page.clock.runFor(21_000);
  await expect(page.getByText("not recorded")).toBeVisible();
  await expect(page.getByText("No best run yet")).toBeVisible();
});

test("a tap that comes as a run ends leaves its result on screen", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.freezeClock();
  for (const [drill, name] of [
    ["triples", "5"],
    ["odd-even", "Even"],
  ]) {
    await app.open(`#/train/${drill}`);
    await app.press("Time 30 s");
    const { x, y, width, height } = await app.button(name).boundingBox();
    await page.clock.runFor(31_000);
    await expect(prompt(app)).toContainText("Run over");
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(prompt(app)).toContainText("You gave no answers, so it is not recorded.");
  }
});

test("a double click or a held key gives one answer, but two quick bits are two", async ({ app, page }) => {
  const answers = async () =>
    (await standing(page).textContent())
      .match(/\d+/g)
      .slice(0, 2)
      .reduce((sum, count) => sum + Number(count), 0);
  await app.open("#/train/triples");
  await app.button("3").dblclick();
  await expect.poll(answers).toBe(1);
  await app.button("5").focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("6");
  await page.keyboard.up("6");
  await expect.poll(answers).toBe(3);

  await app.goTo("#/train/xor");
  await app.button("1").dblclick();
  await expect(page.locator(".train-typed")).toHaveText("11");
  await page.keyboard.type("000");
  await app.button("0").dblclick();
  await expect.poll(answers).toBe(1);
  await expect(page.locator(".train-typed")).toHaveText("");
});

test("Enter ends the number, after a click on the keypad or on a link", async ({ app, page }) => {
  await app.open("#/train");
  await app.follow(/^Binary to decimal/);
  await expect(prompt(app)).toContainText("What number");
  for (const [count, begin] of [
    [1, () => page.keyboard.press("4")],
    [2, () => keypad(page).getByText("4").click()],
  ]) {
    await begin();
    await page.keyboard.press("Enter");
    await expect(page.locator(".reply")).toContainText(/You gave 4\.|000100 make 4\./);
    await expect(standing(page)).toContainText(new RegExp(`${count} right|${count} missed|1 right · 1 missed`));
    await expect(page.locator(".train-typed")).toHaveText("");
  }
});

test("digits are read on AZERTY and in other scripts, and from the Size field too", async ({ app, page }) => {
  await app.open("#/train/to-binary");
  for (const [key, code] of [
    ["&", "Digit1"],
    ["à", "Digit0"],
    ["١", "KeyA"],
    ["０", "KeyB"],
  ]) {
    await page.locator("body").dispatchEvent("keydown", { key, code });
  }
  await expect(page.locator(".train-typed")).toHaveText("1010");
  await app.goTo("#/train/read-board");
  await expect(page.locator("h1")).toBeFocused();
  await page.getByLabel("Size").press("2");
  await app.expectMarked("masked", [16, 17, 18, 19, 20, 21, 22, 23]);
  await expect(standing(page)).toContainText("0 right · 0 missed");
});

test("a missed board stays at full size, and the player's own lines show the miscount", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/train/read-board");
  await page.getByLabel("Real table").check();
  await page.evaluate(() => scrollTo(0, 0));
  const board = page.locator("[data-board=main]");
  const { heads } = await readScreen(app);
  const [value, box] = [xor(heads), await board.boundingBox()];
  await app.square(value ^ (5 * 8)).dblclick();
  await expect(page.getByText("Missed.")).toBeVisible();
  await app.expectMarked("pointed", [value]);
  expect([await app.heads(), await board.boundingBox()]).toEqual([heads, box]);

  await app.press("Find my miscount");
  for (const line of [...oddLines(heads), "Row 5"]) await app.press(line);
  await app.press("Compare");
  await expect(page.getByText("You miscounted row 5.")).toBeInViewport();
  await app.expectMarked("masked", [40, 41, 42, 43, 44, 45, 46, 47]);
  await app.expectAccessible();
  await app.press("Go on");
  await expect.poll(app.heads).not.toEqual(heads);
  await app.reload();
  await expect(page.getByText("Weakest:")).toHaveText("Weakest: row 5");
  await expect(page.getByLabel("Real table")).toBeChecked();
});
