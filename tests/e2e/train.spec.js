import { PHONE, expect, test, xor } from "./support/app.js";

const SMALL = ["to-binary", "to-decimal", "find-square", "odd-even", "triples", "running-xor", "xor"];
const WHOLE = ["read-board?size=4", "read-board?size=8", "find-flip?size=4", "find-flip?size=8"];

/** Answers the question on screen, rightly unless `slip` is 1. */
async function answer(app, drill, slip = 0) {
  const { page } = app;
  const terms = (await page.locator(".terms p").allInnerTexts()).flatMap((terms) => terms.split(", "));
  const total = xor(terms.map((term) => parseInt(term, term.length === 6 ? 2 : 10))) ^ slip;
  const [heads, masked, [key = 0]] = [await app.heads(), await app.marked("masked"), await app.marked("key")];
  const byTouch = app.hand === "touch";
  let keys = [...String(total)];
  if (drill === "odd-even") {
    const isOdd = (heads.filter((head) => masked.includes(head)).length ^ slip) % 2;
    keys = [(byTouch ? ["Even", "Odd"] : ["e", "o"])[isOdd]];
  } else if (terms.length === 0) {
    const square = (drill === "find-square" ? Number((await page.locator(".prompt").innerText()).match(/\d+/)) : xor(heads) ^ key) ^ slip;
    if (byTouch) return app.choose(square);
    const side = drill.endsWith("4") ? 4 : 8;
    keys = [`${Math.floor(square / side)}`, `${square % side}`];
  } else if (drill === "to-binary" || drill === "xor") {
    keys = [...total.toString(2).padStart(6, "0")];
  } else if (drill === "to-decimal") {
    keys.push(byTouch ? "OK" : "Enter");
  }
  for (const name of keys) await (byTouch ? app.press(name) : page.keyboard.press(name));
}

for (const [hand, options] of [["mouse", {}], ["touch", { viewport: PHONE, hasTouch: true }]]) {
  test.describe(hand === "touch" ? "by touch" : "by typing", () => {
    test.use(options);
    for (const drill of [...SMALL, ...WHOLE]) {
      test(`a timed run of ${drill} is played to its end`, async ({ app, page }) => {
        app.hand = hand;
        await app.freezeClock();
        await app.open(`#/train/${drill}`);
        await app.use(page.getByRole("button", { name: /^Time/ }));
        await answer(app, drill, 1);
        await expect(page.getByText("Missed. You gave")).toBeVisible();
        await expect(page.getByText("Weakest:")).toBeVisible();
        for (let asked = 0; asked < 4; asked++) await answer(app, drill);
        await page.clock.fastForward(31_000);
        const result = SMALL.includes(drill) ? "score 3 (4 right, 1 missed)" : "4 of 5 in";
        await expect(page.getByText(`Run over: ${result}`)).toBeVisible();
        await app.expectFits();
        await app.reload();
        await expect(page.getByText(`Best: ${result}`)).toBeVisible();
        await expect(page.locator("details li")).toContainText([result]);
      });
    }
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
  await page.clock.fastForward(10_000);
  await setHidden(true);
  await page.clock.fastForward(600_000);
  await setHidden(false);
  await expect(page.getByText("20 s left")).toBeVisible();
  await app.press("Hint");
  await answer(app, "triples");
  await page.clock.fastForward(21_000);
  await expect(page.getByText("not recorded")).toBeVisible();
  await expect(page.getByText("No best run yet")).toBeVisible();
});
