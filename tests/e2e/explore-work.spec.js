// Explore loses no work, paints only what was crossed, and says what is true now.
import { expect, test } from "./support/app.js";

const MENDED = { tag: "@mended" };
const BLANK = "#/explore?board=0000000000000000";
const basis = (page) => page.getByRole("combobox", { name: "Basis" });

async function centre(app, number) {
  const { x, y, width, height } = await app.square(number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function startPainting(app) {
  await app.open(BLANK);
  await app.press("Paint");
  await expect(app.button("Paint")).toHaveAttribute("aria-pressed", "true");
}

test("your own masks outlast a basis from the gallery", MENDED, async ({ app, page }) => {
  await app.open(BLANK);
  for (const name of ["More", "Basis"]) await app.press(name);
  await basis(page).selectOption("Your own");
  for (const square of [4, 5]) await app.choose(square);
  await expect(page).toHaveURL(/,5955555555555555$/);
  for (const name of ["Bases", /^Shifted/]) await app.follow(name);
  await expect(page).not.toHaveURL(/,5955555555555555$/);
  for (const name of ["More", "Basis"]) await app.press(name);
  await basis(page).selectOption("Your own");
  await expect(page).toHaveURL(/,5955555555555555$/);
});

for (const ending of ["Close", "Undo"]) {
  test(`${ending} ends an experiment, and brings back the board and its display`, MENDED, async ({ app, page }) => {
    await app.open("#/explore?board=8001");
    for (const name of ["More", "Display"]) await app.press(name);
    await page.getByLabel("Where flips lead").check();
    for (const name of ["More", "An idle flip"]) await app.press(name);
    await expect.poll(app.heads).toEqual([3, 6, 9, 10, 13]);
    await app.press(ending);
    await expect(page.getByRole("region", { name: "An idle flip" })).toHaveCount(0);
    await expect.poll(app.heads).toEqual([0, 15]);
    await expect(page.locator("[data-board=main] .notes text")).toHaveCount(16);
  });
}

test("the alert about a link's broken masks goes once they are mended", MENDED, async ({ app }) => {
  await app.open("#/explore?board=0800&basis=00ff,0f0f,3333,5d55");
  await expect(app.alert()).toContainText("share a code");
  await app.choose(5);
  await app.expectMarked("pointed", [4]);
  await expect(app.alert()).toHaveCount(0);
});

test("a run in the lab is there after Back and Forward", MENDED, async ({ app, page }) => {
  await app.open("#/explore/sources");
  await app.goTo("#/explore/checkerboard?part=losses&games=1000000000");
  await app.press("Start");
  await expect(page.locator("progress")).not.toHaveAttribute("value", "0");
  await app.arriveBy(() => page.goBack());
  await app.arriveBy(() => page.goForward());
  await expect(app.button("Resume")).toBeVisible();
  await expect(page.locator("progress")).not.toHaveAttribute("value", "0");
});

test("the lab's board outlasts Explore's other tabs", MENDED, async ({ app }) => {
  await app.open("#/explore/checkerboard?board=0000&key=1");
  await app.choose(6);
  for (const name of ["Sources", "Checkerboard"]) await app.follow(name);
  await expect.poll(app.heads).toEqual([6]);
});

test("the lab's status is on the page before the verdict of a game that is opened", MENDED, async ({ app, page }) => {
  await app.open("#/explore/checkerboard?part=estimate");
  await expect(page.getByRole("status")).toHaveCount(1);
  const status = await page.getByRole("status").elementHandle();
  await app.press("Open this game");
  const verdict = await app.outcome().textContent();
  expect(await status.evaluate((node) => node.isConnected && node.textContent)).toBe(verdict);
});

test("Share opens with nothing in its statuses", MENDED, async ({ app, page }) => {
  await app.open("#/explore?board=0800&basis=spectrum");
  await app.press("Share");
  await expect(page.getByText("A round uses the quadrant basis")).toBeVisible();
  await expect(page.locator(".shares [role=status]").filter({ hasText: /\S/ })).toHaveCount(0);
});

test("a stroke paints nothing between where it leaves the board and where it comes back", MENDED, async ({ app, page }) => {
  await startPainting(app);
  const [from, to] = [await centre(app, 7), await centre(app, 39)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const { x, y } of [{ x: 1270, y: from.y }, { x: 1270, y: to.y }, to]) await page.mouse.move(x, y);
  await page.mouse.up();
  await expect.poll(app.heads).toEqual([7, 39]);
});

test("a stroke ends when it is let go off the board", MENDED, async ({ app, page }) => {
  await startPainting(app);
  const [from, to] = [await centre(app, 7), await centre(app, 39)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(1270, from.y);
  await page.mouse.up();
  // A drag that begins elsewhere is no stroke.
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await app.choose(0);
  await expect.poll(app.heads).toEqual([0, 7]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a second finger neither paints nor breaks the stroke", MENDED, async ({ app, page }) => {
    await startPainting(app);
    const device = await page.context().newCDPSession(page);
    const touch = async (type, ...squares) => {
      const touchPoints = await Promise.all(squares.map(async (square, id) => ({ id, ...(await centre(app, square)) })));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 8);
    await touch("touchStart", 8, 48);
    await touch("touchMove", 9, 50);
    await touch("touchMove", 11, 50);
    await touch("touchEnd");
    await expect.poll(app.heads).toEqual([8, 9, 10, 11]);
  });
});

test("Ctrl+Z undoes while a select has the focus", MENDED, async ({ app, page }) => {
  await app.open("#/explore?board=8001");
  await app.press("More");
  const size = page.getByRole("combobox", { name: "Size" });
  await size.selectOption("2×2");
  await expect(app.square(15)).toHaveCount(0);
  await size.press("Control+z");
  await expect.poll(app.heads).toEqual([0, 15]);
});

test("Ctrl-click, as Safari reports it, places the key and flips nothing", MENDED, async ({ app }) => {
  await app.open("#/explore?board=8001");
  for (const type of ["contextmenu", "click"]) await app.square(6).dispatchEvent(type, { ctrlKey: true, detail: 1 });
  await app.choose(1);
  await expect.poll(app.heads).toEqual([0, 1, 15]);
  await app.expectMarked("key", [6]);
});
