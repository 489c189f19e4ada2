import { PHONE, expect, test } from "./support/app.js";

const LAB = "#/explore/checkerboard";
const losses = (page) => page.locator(".losses").allTextContents();
const stage = (page) => page.getByRole("status");
const finished = (page) => expect(stage(page)).toHaveText("Finished.", { timeout: 90_000 });
const pictures = (page, selector) =>
  page
    .locator(".lab-sides figure")
    .evaluateAll(
      (all, selector) =>
        all.map((one) => [...one.querySelectorAll(selector)].map((square) => Number(square.dataset.square))),
      selector,
    );

test("a game that Halves loses is won by Dominoes, and has no numbers until asked", async ({ app, page }) => {
  await app.open(`${LAB}?board=0000001000000000&key=32`);
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
  await expect(page.locator(".lab-sides figcaption")).toContainText(["Misses the key", "Misses the key"]);
  const numbers = () =>
    page.locator(".board svg").evaluateAll((boards) => boards.filter((board) => /\d/.test(board.textContent)).length);
  await expect.poll(numbers).toBe(0);
  await page.getByLabel("Show the numbers").check();
  await expect(app.outcome()).toContainText("flips 4 and 59");
  await expect.poll(numbers).toBe(3);
  await app.expectAccessible();
  await app.press("Dominoes");
  await app.expectMarked("flip", [58]);
  await expect.poll(() => pictures(page, "[data-marks~=pointed]")).toEqual([[32], [31]]);
  await app.press("Show a lost game");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
});

test("a symmetric board has no verdict, and names two coins under either basis", async ({ app, page }) => {
  await app.open(LAB);
  await app.press("Symmetry");
  await expect(app.outcome()).toHaveCount(0);
  for (const [symmetry, image] of [
    ["Half turn", (n) => 63 - n],
    ["Quarter turn", (n) => (n % 8) * 8 + 7 - (n >> 3)],
    ["Mirrors", (n) => n ^ 7],
  ]) {
    await app.press(symmetry);
    await expect(app.button(symmetry)).toHaveAttribute("aria-pressed", "true");
    const face = await app.square(10).getAttribute("data-face");
    await app.choose(10);
    await expect(app.square(10)).not.toHaveAttribute("data-face", face);
    const heads = await app.heads();
    expect(new Set(heads.map(image))).toEqual(new Set(heads));
  }
  await app.expectMarked("pointed", [0]);
  await app.expectMarked("chosen", [63]);
  const remark = await stage(page).textContent();
  await page.getByLabel("Try lopsided masks").check();
  await expect(stage(page)).not.toHaveText(remark);
  const [pointer] = await app.marked("pointed");
  await expect.poll(() => pictures(page, "[data-marks~=pointed]")).toEqual([[pointer], [pointer]]);
  await app.expectAccessible();
});

test("4×4 is counted exactly, and a lost game opens with its verdict in view", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(`${LAB}?board=0000&key=1`);
  await app.press("Losses");
  await app.press("Start");
  await finished(page);
  expect(await losses(page)).toEqual(["56,816", "36,608", "7,936"]);
  await app.expectAccessible();
  const cutOff = await page.locator(".chart svg").evaluate((chart) => {
    const { left, right } = chart.getBoundingClientRect();
    return [...chart.querySelectorAll("text")]
      .map((label) => label.getBoundingClientRect())
      .filter((label) => label.left < left || label.right > right).length;
  });
  expect(cutOff).toBe(0);
  await app.press("Open a game that Dominoes lost");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
  await expect(app.outcome()).toBeInViewport({ ratio: 1 });
});

test("the seed is folded away, and is in the link", async ({ app, page }) => {
  await app.open(`${LAB}?part=losses&games=1000000`);
  await expect(page.getByLabel("Seed")).toHaveCount(0);
  await app.press("Seed and speed");
  await page.getByLabel("Seed").fill("1");
  await expect(page).toHaveURL(/seed=1&/);
  const run = async () => {
    await app.press("Start");
    await finished(page);
    return losses(page);
  };
  const first = await run();
  expect(first[0]).toMatch(/^24,\d{3}$/);
  await app.reload();
  await app.press("Reset");
  await expect(page.locator("progress")).toHaveAttribute("value", "0");
  expect(await run()).toEqual(first);
});

test("pausing, and leaving the page, stop the run", async ({ app, page }) => {
  await app.open(`${LAB}?part=losses&games=1000000000`);
  const played = page.locator("progress");
  await app.press("Start");
  await expect(played).not.toHaveAttribute("value", "0");
  await app.press("Pause");
  await expect(stage(page)).toHaveText("Paused.");
  const paused = await played.getAttribute("value");
  await app.press("Seed and speed");
  await expect(page.getByLabel("Seed")).toBeVisible();
  await expect(played).toHaveAttribute("value", paused);
  await app.press("Resume");
  await expect(played).not.toHaveAttribute("value", paused);
  await app.press("A game");
  await app.press("Losses");
  await expect(stage(page)).toHaveText("Paused.");
});

test("1 in 41 is counted, and its example is a lost game", async ({ app, page }) => {
  await app.open(`${LAB}?part=estimate`);
  await expect(page.getByText("1 in 41 of all")).toBeVisible();
  await app.expectAccessible();
  await app.press("Open this game");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
  await expect.poll(app.heads).toEqual([27]);
  await app.expectMarked("key", [32]);
});

test("the cosines give the spectrum's stripes, and a basis of the gallery opens in the sandbox", async ({
  app,
  page,
}) => {
  await app.open("#/explore/bases");
  const stripes = await page
    .locator(".lab-wave")
    .evaluateAll((waves) =>
      waves.map((wave) =>
        [...wave.querySelectorAll("svg > g")].map((column) => Number(!!column.querySelector(".stripe"))).join(""),
      ),
    );
  expect(stripes).toEqual(["11110000", "00111100", "01100110"]);
  await app.expectAccessible();
  await app.follow(/^Shifted/);
  await app.square(0).waitFor();
  // In that basis square n has the code n − 3.
  const value = (await app.heads()).reduce((total, square) => total ^ ((square + 61) % 64), 0);
  await app.expectMarked("pointed", [(value + 3) % 64]);
});

test("the sources are credited, and the pages fit a phone", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/explore/sources");
  await expect(page.getByRole("heading", { level: 2 })).toContainText([
    "Smolens",
    "Greg Egan",
    "ermouth",
    "3Blue1Brown",
  ]);
  const sites = await page.locator("main a[href^=http]").evaluateAll((links) => links.map((link) => link.hostname));
  expect(sites).toEqual(["thesmolens.com", "www.gregegan.net", "cloudwall.me", "www.youtube.com", "www.youtube.com"]);
  await expect(page.getByRole("row", { name: "Rows and columns swapped" }).getByRole("cell")).toHaveText([
    "46",
    "35",
    "13",
  ]);
  await app.expectAccessible();
  for (const tab of ["Bases", "Checkerboard", "Sources"]) {
    await app.follow(tab);
    await expect(page).toHaveTitle(new RegExp(`^${tab}`));
    await app.expectFits();
  }
});

test("a run in the lab is there after Back and Forward", async ({ app, page }) => {
  await app.open("#/explore/sources");
  await app.goTo("#/explore/checkerboard?part=losses&games=1000000000");
  await app.press("Start");
  await expect(page.locator("progress")).not.toHaveAttribute("value", "0");
  await app.arriveBy(() => page.goBack());
  await app.arriveBy(() => page.goForward());
  await expect(app.button("Resume")).toBeVisible();
  await expect(page.locator("progress")).not.toHaveAttribute("value", "0");
});

test("the lab's board outlasts Explore's other tabs", async ({ app }) => {
  await app.open("#/explore/checkerboard?board=0000&key=1");
  await app.choose(6);
  for (const name of ["Sources", "Checkerboard"]) await app.follow(name);
  await expect.poll(app.heads).toEqual([6]);
});

test("the lab's status is on the page before the verdict of a game that is opened", async ({ app, page }) => {
  await app.open("#/explore/checkerboard?part=estimate");
  await expect(page.getByRole("status")).toHaveCount(1);
  const status = await page.getByRole("status").elementHandle();
  await app.press("Open this game");
  const verdict = await app.outcome().textContent();
  expect(await status.evaluate((node) => node.isConnected && node.textContent)).toBe(verdict);
});
