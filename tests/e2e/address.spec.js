// The address bar: quick changes, a browser that refuses them, and links that were damaged on the way.
import { ROUND, expect, test } from "./support/app.js";

test("300 quick flips survive a reload, and Back leaves the page", async ({ app, page }) => {
  await app.open("#/learn");
  await app.follow("Explore");
  // A page that has begun to reload may never answer, so it is only told to start, and leaves its coins in the window's name.
  const reloaded = page.waitForEvent("load", { timeout: 100_000 });
  await page.evaluate(() => {
    const tick = () => new Promise((done) => setTimeout(done));
    setTimeout(async () => {
      for (let flip = 0; flip <= 300; flip++) {
        document.querySelector(`[data-board=main] [data-square="${flip < 300 ? (flip * flip) % 61 : 63}"]`).click();
        await tick();
      }
      await tick();
      window.name = JSON.stringify(
        [...document.querySelectorAll("[data-board=main] [data-face=heads]")].map((square) =>
          Number(square.dataset.square),
        ),
      );
      location.reload();
    });
  });
  await reloaded;
  await app.ready();
  await expect.poll(app.heads).toEqual(JSON.parse(await page.evaluate(() => window.name)));
  await page.goBack();
  await expect(page).toHaveURL(/#\/learn$/);
});

for (const [way, leave, arrival, comeBack] of [
  ["a typed address", () => (location.hash = "#/train"), /#\/train$/, "goBack"],
  ["Back", () => history.back(), /#\/learn$/, "goForward"],
]) {
  test(`an edit that falls due just as the page is left by ${way} stays with its own page`, async ({ app, page }) => {
    await app.open("#/learn");
    await app.drawWithoutPauses();
    await app.goTo("#/play/warden?board=0000&key=3");
    await expect(app.square(5)).toBeVisible();
    // Timers are held until popstate: the browser has moved by then, but has not yet sent hashchange.
    await page.evaluate(() => {
      const [held, { setTimeout, clearTimeout }] = [[], window];
      Object.assign(window, {
        setTimeout: (run) => -held.push(run),
        clearTimeout: (id) => (id < 0 ? delete held[-id - 1] : clearTimeout(id)),
      });
      const release = () => {
        window.setTimeout = setTimeout;
        held.forEach((run) => run());
      };
      addEventListener("popstate", release, { once: true });
      for (const square of [5, 6]) document.querySelector(`[data-board=main] [data-square="${square}"]`).click();
    });
    await expect.poll(app.heads).toEqual([5, 6]);
    await app.arriveBy(() => page.evaluate(leave));
    await expect(page).toHaveURL(arrival);
    await app.arriveBy(() => page[comeBack]());
    await expect.poll(app.heads).toEqual([5, 6]);
  });
}

test("a browser that refuses history changes still plays", async ({ app, page }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too fast", "SecurityError");
    };
  });
  await app.open("#/play");
  await app.winRound();
  await app.deal();
  await app.winRound();
});

test("mangled links open a working page", async ({ app }) => {
  await app.open("#/learn");
  for (const [link, named] of [
    [ROUND.slice(0, 30), "“board”"],
    [ROUND.slice(0, -2), "“key”"],
    ["#/pla", "“pla”"],
    ["#/play/flipper?help=%E0%A4%A", "“help”"],
    [`#/play/flipper?board=${"f".repeat(1 << 20)}`, "1,048,576 digits"],
    [`#${encodeURIComponent(ROUND.slice(1))}`],
    [ROUND.toUpperCase()],
    [`${ROUND}&junk=${"x".repeat(1 << 20)}`],
  ]) {
    await app.goTo(link);
    if (named) {
      await expect(app.alert()).toContainText(named);
    } else {
      await app.expectMarked("flip", [15]);
      await expect(app.alert().filter({ hasText: /\S/ })).toHaveCount(0);
    }
    await app.winRound();
  }
});
