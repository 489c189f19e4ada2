// Back, Forward and reload return to the same place.
import { BOARD, PHONE, expect, test } from "./support/app.js";
import { MAIN_MODULE, hold } from "./support/hosting.js";

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

for (const start of ["#/how", "#/learn"]) {
  test(`${start} is scrolled as it was, after Back and after a reload`, async ({ app, page }) => {
    await page.setViewportSize(PHONE);
    await app.open(start);
    const link = page.locator("main a[href^='#/']:visible").last();
    await link.scrollIntoViewIfNeeded();
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(300);
    await app.arriveBy(() => link.click());
    await app.arriveBy(() => page.goBack());
    await expect.poll(() => scrolled(page)).toBe(place);
    await app.reload();
    await expect.poll(() => scrolled(page)).toBe(place);
  });
}

test("a heading of the article can be linked, in both of its forms", async ({ app, page }) => {
  await app.open("#/how");
  const id = await page.locator("main h2").last().getAttribute("id");
  for (const link of [`#/how/${id}`, `how-it-works.html#${id}`]) {
    await app.open(link);
    await expect(page.locator("main h2").last()).toBeInViewport();
  }
});

test("a link of the prerendered article keeps the focus when the app comes", async ({ app, page }) => {
  const release = await hold(page, MAIN_MODULE);
  await page.goto(`${app.address}how-it-works.html`, { waitUntil: "commit" });
  await expect(page.locator("html")).toHaveClass("starting");
  const link = page.locator("main a").last();
  await link.focus();
  release();
  await app.ready();
  await expect(link).toBeFocused();
});

test("the article's address follows its language", async ({ app, page }) => {
  await app.open("how-it-works.html");
  await page.locator(".language select").selectOption("es");
  await expect(page).toHaveURL(/how-it-works\.es\.html$/);
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("a game of two players outlasts Forward into a closed Step through", async ({ app, page }) => {
  await app.open(`#/play/two?board=${BOARD}`);
  await app.choose(42);
  await app.press("Done");
  for (const name of ["Step through", "Close"]) await app.press(name);
  await expect(app.button("Step through")).toBeVisible();
  await app.choose(15);
  await app.press("Done");
  await expect(page).toHaveURL(/turn=guesser/);
  const address = page.url();
  await page.evaluate(() => history.forward());
  await app.reload();
  await expect(page).toHaveURL(address);
  await expect(page.getByText("Hide the key anywhere")).toHaveCount(0);
});

test("in a frame, Play this board has a way back", async ({ app, page }) => {
  await page.route("**/school.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe src="./#/explore?board=8001&key=3&embed=1" width="1200" height="680"></iframe>`,
    }),
  );
  await page.goto(`${app.address}school.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Share" }).click();
  await frame.getByRole("button", { name: "Play this board" }).click();
  await frame.getByRole("link", { name: "Back" }).click();
  await expect(frame.getByRole("button", { name: "Paste a board" })).toBeVisible();
});
