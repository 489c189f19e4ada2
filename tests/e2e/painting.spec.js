// A stroke paints only the coins that one finger or mouse crossed.
import { expect, test } from "./support/app.js";

const BLANK = "#/explore?board=0000000000000000";

async function centre(app, number) {
  const { x, y, width, height } = await app.square(number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function startPainting(app) {
  await app.open(BLANK);
  await app.press("Paint");
  await expect(app.button("Paint")).toHaveAttribute("aria-pressed", "true");
}

test("a stroke paints nothing between where it leaves the board and where it comes back", async ({ app, page }) => {
  await startPainting(app);
  const [from, to] = [await centre(app, 7), await centre(app, 39)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const { x, y } of [{ x: 1270, y: from.y }, { x: 1270, y: to.y }, to]) await page.mouse.move(x, y);
  await page.mouse.up();
  await expect.poll(app.heads).toEqual([7, 39]);
});

test("a stroke ends when it is let go off the board", async ({ app, page }) => {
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

test("the warden takes back a whole stroke with Undo", async ({ app, page }) => {
  await app.open("#/play/warden?board=8000000000000000&key=3");
  await app.press("Paint");
  await app.square(8).hover();
  await page.mouse.down();
  await app.square(10).hover();
  await page.mouse.up();
  await expect.poll(app.heads).toEqual([0, 8, 9, 10]);
  await app.press("Undo");
  await expect.poll(app.heads).toEqual([0]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a second finger neither paints nor breaks the stroke", async ({ app, page }) => {
    await startPainting(app);
    const device = await page.context().newCDPSession(page);
    const touch = async (type, ...squares) => {
      const touchPoints = await Promise.all(
        squares.map(async (square, id) => ({ id, ...(await centre(app, square)) })),
      );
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
