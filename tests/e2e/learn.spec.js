import { DESKTOP, ON_ITS_SIDE, PHONE, expect, test } from "./support/app.js";
import { COURSE, movesFor, reply, solve } from "./support/lessons.js";

const LESSONS = Object.keys(COURSE);
const MAIN_PATH = LESSONS.slice(0, LESSONS.indexOf("ladder") + 1);
const tile = (page, lesson) => page.locator(`.tile[href^="#/learn/${lesson}/"]`);
const onward = (app) => app.use(app.page.locator(".actions > .onward"));

/** With SCREENSHOTS set to a folder, it takes numbered pictures. */
function camera(page) {
  let taken = 0;
  const folder = process.env.SCREENSHOTS;
  return async (name) => {
    if (!folder) return;
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `${folder}/${String(++taken).padStart(3, "0")}-${name}.png`, animations: "disabled" });
  };
}

/** Works through lessons by their Next buttons, from the first step of the first. */
async function take(app, lessons, picture = () => {}) {
  for (const lesson of lessons) {
    const { path, stars } = COURSE[lesson];
    for (const [step, solver] of [...Object.entries(path), ...stars.map((star) => ["stars", star])]) {
      await expect(app.page).toHaveURL(new RegExp(`/learn/${lesson}/${step}$`));
      await expect(app.page.locator(".actions > .onward")).toHaveCount(0);
      await picture(`${lesson}-${step}-asked`);
      await solve(app, solver);
      await picture(`${lesson}-${step}-solved`);
      await app.expectFits({ downwards: true });
      await onward(app);
    }
  }
}

const visit = (app, step) => app.goTo(`#/learn/${step}?seed=1`);

async function expectNeedsInView(app) {
  await app.drawn();
  const needed = app.page.locator(".lesson :is(.stage, .ask, .working, .stacks, .answers, .reply, .actions > *)");
  for (const part of await needed.all()) await app.expectInView(part);
}

async function expectStars(app, lessons, stars) {
  await app.open("#/learn");
  for (const lesson of lessons) await expect(tile(app.page, lesson)).toHaveAttribute("data-stars", `${stars}`);
}

test("the main path is finished with three stars a lesson, and hands over to Play", async ({ app, page }) => {
  test.setTimeout(240_000);
  const picture = camera(page);
  await expectStars(app, LESSONS, 0);
  await app.expectAccessible();
  await picture("index");
  await app.follow("Start: The puzzle");
  await take(app, MAIN_PATH, picture);
  await expect(page).toHaveURL(/play\/flipper\?board=[0-9a-f]{4}&.*help=none/);
  await expectStars(app, MAIN_PATH, 3);
  await picture("index");
  await expect(page.getByRole("link", { name: "Continue: In your head" })).toBeVisible();
});

test("the further lessons are finished with three stars each", async ({ app, page }) => {
  test.setTimeout(120_000);
  const further = LESSONS.slice(MAIN_PATH.length);
  await app.open(`#/learn/${further[0]}`);
  await take(app, further);
  await expect(page).toHaveURL(/#\/learn$/);
  await expectStars(app, further, 3);
});

test("lessons can be taken by keyboard", async ({ app }) => {
  test.setTimeout(120_000);
  app.hand = "keyboard";
  await app.open("#/learn/read");
  await take(app, ["read", "xor"]);
  await expectStars(app, ["read", "xor"], 3);
});

for (const [lesson, { path, aside }] of Object.entries(COURSE)) {
  test(`after a wrong answer in ${lesson}, all that the next try needs is in view`, async ({ app, page }) => {
    test.setTimeout(120_000);
    await page.emulateMedia({ colorScheme: LESSONS.indexOf(lesson) % 2 ? "dark" : "light" });
    await app.open("#/learn");
    for (const [step, solver] of Object.entries({ ...path, ...aside })) {
      await page.setViewportSize(PHONE);
      await visit(app, `${lesson}/${step}`);
      await app.expectAccessible();
      const moves = await movesFor(app, solver);
      if (moves.miss) {
        await moves.miss(app);
        await expect(reply(app, moves, false), page.url()).toBeVisible();
        await expectNeedsInView(app);
      }
      await app.expectFits();
      await page.setViewportSize(DESKTOP);
      await app.expectFits({ downwards: true });
      await app.expectAccessible();
      if (moves.retry) await app.press(moves.retry);
      if (await app.button("Put it back").count()) await app.press("Put it back");
      await (moves.retry ? await movesFor(app, solver) : moves).solve(app);
      await expect(reply(app, moves, true), page.url()).toBeVisible();
      if (!moves.isGame) await expect(reply(app, moves, true).locator(".icon"), "a sign besides the colour").toBeVisible();
      await app.expectFits({ downwards: true });
    }
  });
}

test("on a phone's side, a wrong answer leaves the board, the reply and the buttons in view", async ({ app, page }) => {
  test.setTimeout(240_000);
  await page.setViewportSize(ON_ITS_SIDE);
  await app.open("#/learn");
  for (const [lesson, { path }] of Object.entries(COURSE)) {
    for (const [step, solver] of Object.entries(path)) {
      await visit(app, `${lesson}/${step}`);
      const moves = await movesFor(app, solver);
      if (!moves.miss) continue;
      await moves.miss(app);
      await expect(reply(app, moves, false), page.url()).toBeVisible();
      await app.drawn();
      for (const part of await page.locator(".lesson :is(.stage, .answers, .reply, .actions > *)").all()) await app.expectInView(part);
    }
  }
});

test("on a phone, each problem for a star is in view and accessible", async ({ app, page }) => {
  test.setTimeout(240_000);
  await page.setViewportSize(PHONE);
  await app.open("#/learn");
  for (const [lesson, { path, aside, stars }] of Object.entries(COURSE)) {
    await visit(app, `${lesson}/stars`);
    for (const [index, solver] of stars.entries()) {
      await expectNeedsInView(app);
      if (index === 0 || !Object.values({ ...path, ...aside }).includes(solver)) await app.expectAccessible();
      await solve(app, solver);
      if (index < 2) await app.press("Next problem");
    }
  }
});

test("a miss is explained and costs its star, and the best result stays", async ({ app, page }) => {
  const { stars } = COURSE.flip;
  const run = async (misses) => {
    for (const [index, solver] of stars.entries()) {
      if (index < misses) {
        const [missed, moves] = [await app.heads(), await movesFor(app, solver)];
        await moves.miss(app);
        await expect(reply(app, moves, false)).toContainText("Value and key differed in bits");
        await app.press("Try a new one");
        expect(await app.heads()).not.toEqual(missed);
      }
      await solve(app, solver);
      if (index < 2) await app.press("Next problem");
    }
  };
  await app.open("#/learn/flip/stars?seed=1");
  await run(1);
  await expect(page.locator(".earned-stars")).toContainText("with 2 stars");
  await app.expectAccessible();
  await app.press("Go again");
  await run(2);
  await expectStars(app, ["flip"], 2);
});

test("a seed fixes a step's problem, and Another one follows only a solved one", async ({ app, page }) => {
  await app.open("#/learn/7/3?seed=5");
  const first = await app.heads();
  await expect(page).toHaveTitle(/^Be the guesser · Read the board/);
  await expect(app.button("Another one")).toHaveCount(0);
  await app.reload();
  expect(await app.heads()).toEqual(first);
  await solve(app, COURSE.read.path.guess);
  await app.press("Another one");
  expect(await app.heads()).not.toEqual(first);
  await expect(page).toHaveURL(/read\/guess\?seed=6$/);
  await app.follow("Skip");
  await expect(page).toHaveURL(/read\/stars$/);
});

test("a term shows its picture and one line", async ({ app, page }) => {
  await app.open("#/learn/read/one-mask");
  await app.press("mask");
  await expect(page.locator(".meaning")).toContainText("A mask is the group of squares");
  await expect(page.locator(".meaning svg")).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".meaning")).toHaveCount(0);
});

test("a double click acts once, on a right square and on Next", async ({ app, page }) => {
  await app.open("#/learn/four-squares/both");
  await app.square(3).dblclick();
  expect(await app.marked("flip")).toEqual([3]);
  await page.getByRole("link", { name: "Next", exact: true }).dblclick();
  await expect(page.locator("h1")).toHaveText("Change neither");
  await expect(page.locator(".reply")).toHaveCount(0);
});

test("a cross on the key's square is clear of the key's badge", async ({ app, page }) => {
  await app.open("#/learn/two-squares/plan");
  await (await movesFor(app, COURSE["two-squares"].path.plan)).miss(app);
  const board = page.locator(".plan-board:has(.wrong-mark)");
  const [cross, key] = await Promise.all([".wrong-mark", ".key-mark"].map((mark) => board.locator(`${mark} .badge`).boundingBox()));
  expect(Math.hypot(cross.x - key.x, cross.y - key.y)).toBeGreaterThan(key.width);
});
