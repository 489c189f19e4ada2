// The problems for stars: what is kept, what is shared, and what a miss leaves on screen.
import { App, expect, test } from "./support/app.js";
import { COURSE, movesFor, nextProblem, onward, reply, solve } from "./support/lessons.js";
import { readScreen } from "./support/screen.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("two stars are still there after a reload", async ({ app, page }) => {
  await app.open("#/learn/flip/stars");
  for (const solver of COURSE.flip.stars.slice(0, 2)) {
    await solve(app, solver);
    await nextProblem(app);
  }
  const { heads } = await readScreen(app);
  await app.reload();
  await expect(page.getByRole("img", { name: "2 stars of 3" })).toBeVisible();
  await expect.poll(app.heads).toEqual(heads);
});

for (const [problem, lesson, isMissed] of [
  ["a second star", "flip", false],
  ["a retry", "flip", true],
  ["a second round of the ladder", "ladder", false],
]) {
  test(`the link to ${problem} opens it`, async ({ app, page, context }) => {
    await app.open(`#/learn/${lesson}/stars`);
    const moves = await movesFor(app, COURSE[lesson].stars[0]);
    await (isMissed ? moves.miss : moves.solve)(app);
    await nextProblem(app);
    const { heads, key } = await readScreen(app);
    await app.press("More in this lesson");
    await app.press("Copy a link to this problem");
    await expect(page.getByText("Copied.")).toBeVisible();
    const other = new App(await context.newPage(), await page.evaluate(() => navigator.clipboard.readText()));
    await other.open();
    await expect.poll(() => readScreen(other)).toMatchObject({ heads, key });
  });
}

test("a wrong row stays as it was written, and only it is marked", async ({ app, page }) => {
  await app.open("#/learn/xor/stars?seed=7");
  const [start, key] = (await readScreen(app)).ask.match(/\d+/g);
  await (await movesFor(app, COURSE.xor.stars[0])).miss(app);
  const marked = page.locator(".working [data-line]:has(.wrong)");
  await expect(marked).toHaveAttribute("data-line", "yours");
  await expect(marked).toContainText(`${start ^ key ^ 1}`);
});

test("the explanation of a miss stays when the mouse crosses the masks", async ({ app, page }) => {
  await app.open("#/learn/flip/stars?seed=7");
  const moves = await movesFor(app, COURSE.flip.stars[0]);
  await moves.miss(app);
  await expect(reply(app, moves, false)).toContainText("Value and key differed at masks");
  await app.button("Mask 8").hover();
  await app.button("Mask 1").click();
  await expect(app.button("Mask 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".reply")).toContainText("Value and key differed at masks");
});

for (const [answer, slip, says] of [
  ["wrong", 1, "Not this time."],
  ["right", 0, "Right."],
]) {
  test(`a second Enter does not skip the reply to a ${answer} answer`, async ({ app, page }) => {
    await app.open("#/learn/xor/stars?seed=7");
    await solve(app, COURSE.xor.stars[0]);
    await nextProblem(app);
    const [one, other] = (await readScreen(app)).ask.match(/\d+/g).slice(-2);
    await page.getByLabel("Your answer").fill(`${one ^ other ^ slip}`);
    // The keys carry their own times, so that they are a tenth of a second apart however busy the machine is.
    const [device, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    const enter = (after) =>
      device.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        key: "Enter",
        text: "\r",
        windowsVirtualKeyCode: 13,
        timestamp: start + after,
      });
    await enter(0);
    await expect(onward(app)).toBeFocused();
    await enter(0.1);
    await expect.poll(async () => (await readScreen(app)).ask).toContain(`${other}`);
    await expect(page.locator(".reply")).toContainText(says);
    await enter(2);
    await expect(onward(app)).toHaveCount(0);
  });
}

test("on a slow device, the focus goes from the answer to the next problem's button", async ({ app }) => {
  await app.open("#/learn/xor/stars?seed=7");
  await solve(app, COURSE.xor.stars[0]);
  await nextProblem(app);
  await app.drawWithEveryPause();
  await solve(app, COURSE.xor.stars[1]);
  await expect(onward(app)).toBeFocused();
});

test("Check with nothing entered asks for an answer, and costs no star", async ({ app, page }) => {
  await app.open("#/learn/xor/stars?seed=7");
  await app.press("Check");
  await expect(page.locator(".reply")).toContainText("Nothing is entered yet.");
  await solve(app, COURSE.xor.stars[0]);
  await expect(page.getByRole("img", { name: "1 star of 3" })).toBeVisible();
});

/** A screen reader announces only what enters a live region that was already in the page. */
async function expectAnnounced(page, words, act) {
  const regions = await page.evaluateHandle(() => [...document.querySelectorAll("[role=status], [aria-live]")]);
  await expect(page.getByText(words)).toHaveCount(0);
  await act();
  await expect(page.getByText(words)).toBeVisible();
  const region = (shown, regions) => regions.includes(shown.closest("[role=status], [aria-live]"));
  expect(await page.getByText(words).evaluate(region, regions), `“${words}” is announced`).toBe(true);
}

test("the stars of the ladder are announced", async ({ app, page }) => {
  await app.open("#/learn/ladder/stars?seed=1");
  for (const solver of COURSE.ladder.stars.slice(0, 2)) {
    await solve(app, solver);
    await nextProblem(app);
  }
  await expectAnnounced(page, "You earned all 3 stars", () => solve(app, COURSE.ladder.stars[2]));
});
