import { DESKTOP, ON_ITS_SIDE, PHONE, expect, test } from "./support/app.js";
import { COURSE, movesFor, nextProblem, onward, reply, solve } from "./support/lessons.js";
import { readScreen } from "./support/screen.js";
import { PROGRESS_KEY } from "./support/storage.js";

const LESSONS = Object.keys(COURSE);
const MAIN_PATH = LESSONS.slice(0, LESSONS.indexOf("ladder") + 1);
const tile = (page, lesson) => page.locator(`.tile[href^="#/learn/${lesson}/"]`);
const pathOf = (lesson) => Object.keys(COURSE[lesson].path);
const linksOf = (lessons) => lessons.flatMap((lesson) => pathOf(lesson).map((step) => `#/learn/${lesson}/${step}`));
const PATH = linksOf(LESSONS);

/** With SCREENSHOTS set to a folder, it takes numbered pictures. */
function camera(page, lesson) {
  let taken = 0;
  const folder = process.env.SCREENSHOTS;
  const twoDigits = (number) => String(number).padStart(2, "0");
  return async (name) => {
    if (!folder) return;
    await page.mouse.move(0, 0);
    const path = `${folder}/${twoDigits(LESSONS.indexOf(lesson) + 1)}-${lesson}-${twoDigits(++taken)}-${name}.png`;
    await page.screenshot({ path, animations: "disabled" });
  };
}

async function expectInView(app, moves, parts) {
  const needed = app.page.locator(
    `${moves.isGame ? ".lesson-game" : ".lesson"} :is(${moves.isGame ? ".stage, .actions > *" : parts})`,
  );
  await expect(needed).not.toHaveCount(0);
  for (const part of await needed.all()) await app.expectInView(part);
}

const expectNeedsInView = (app, moves) =>
  expectInView(app, moves, ".stage, .ask, .working, .line-sums, .answers, .reply, .actions > *");

/** Where the figure's room and the primary button are, with the page at its top. */
const places = (page) =>
  page.evaluate(() => {
    scrollTo(0, 0);
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [felt, button] = [box(".felt"), box(".actions > :last-child")];
    const board = document.querySelector("[data-board=main]")?.getBoundingClientRect();
    const rounded = (...numbers) => numbers.map(Math.round);
    return {
      felt: rounded(felt.x, felt.y, felt.width, felt.height),
      button: rounded(button.x, button.y, button.width, button.height),
      board: board && rounded(board.x, board.y + board.height / 2, board.width),
    };
  });

async function expectPlaces(page, usual) {
  const isUsual = async () => {
    const { board = usual.board, ...rest } = await places(page);
    return { ...rest, board };
  };
  await expect.configure({ soft: true }).poll(isUsual, `the places at ${page.url()}`).toEqual(usual);
}

/** Misses the open problem on a phone, turns the phone on its side, and solves it on a desktop. */
async function missAndSolve(app, solver, usual, picture) {
  const { page } = app;
  const moves = await movesFor(app, solver);
  await expect(onward(app)).toHaveCount(0);
  const asked = await places(page);
  // A board whose 64 squares must be pressed takes more room, and a long working then scrolls under it.
  const isLarge = (await page.locator(".large-board, .lesson-game").count()) > 0;
  if (isLarge) expect((await app.square(0).boundingBox()).width).toBeGreaterThanOrEqual(30);
  const expectNeeds = () =>
    isLarge ? expectInView(app, moves, ".stage, .reply, .actions > *") : expectNeedsInView(app, moves);
  await expectPlaces(page, isLarge ? { ...asked, button: usual.phone.button } : usual.phone);
  await picture("asked");
  if (moves.miss) {
    await moves.miss(app);
    await expect(reply(app, moves, false), page.url()).toBeVisible();
  }
  await expectNeeds();
  await app.expectFits();
  await app.expectAccessible();
  await page.setViewportSize(ON_ITS_SIDE);
  // The app scrolls to a reply as it is given, and this one was given before the phone was turned.
  if (moves.miss) await reply(app, moves, false).evaluate((reply) => reply.scrollIntoView({ block: "nearest" }));
  if (moves.miss) await expectInView(app, moves, ".stage, .answers, .reply, .actions > *");
  await page.setViewportSize(DESKTOP);
  await app.expectFits({ downwards: true });
  if (moves.retry) await nextProblem(app);
  if (await app.button("Put it back").count()) await app.press("Put it back");
  await (moves.retry ? await movesFor(app, solver) : moves).solve(app);
  await expect(reply(app, moves, true), page.url()).toBeVisible();
  if (!moves.isGame) await expect(reply(app, moves, true).locator(".icon"), "a sign besides the colour").toBeVisible();
  await app.expectFits({ downwards: true });
  await expectPlaces(page, usual.desktop);
  await picture("solved");
  await page.setViewportSize(PHONE);
  await reply(app, moves, true).evaluate((reply) => reply.scrollIntoView({ block: "nearest" }));
  await expectNeeds();
}

// The one walk through the whole course.
for (const [index, lesson] of LESSONS.entries()) {
  test(`${lesson}: every step is missed and solved with all in view, and three stars are earned`, async ({
    app,
    page,
  }) => {
    test.slow();
    const { path, aside, stars } = COURSE[lesson];
    const [steps, picture] = [{ ...path, ...aside }, camera(page, lesson)];
    const visit = async (step) => {
      await page.setViewportSize(PHONE);
      await app.goTo(`#/learn/${lesson}/${step}?seed=1`);
    };
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await app.open("#/learn/read/one-mask");
    const usual = {};
    for (const [screen, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      await page.setViewportSize(size);
      usual[screen] = await places(page);
    }
    await app.goTo("#/learn");
    await expect(tile(page, lesson)).toHaveAttribute("href", `#/learn/${lesson}/${pathOf(lesson)[0]}`);
    await expect(tile(page, lesson)).not.toContainText("Finished");
    for (const [step, solver] of Object.entries(steps)) {
      await visit(step);
      await missAndSolve(app, solver, usual, (state) => picture(`${step}-${state}`));
      const next =
        step === "counted" ? "#/play/flipper?size=8&help=none" : PATH[PATH.indexOf(`#/learn/${lesson}/${step}`) + 1];
      if (step in path) await expect(onward(app)).toHaveAttribute("href", next ?? "#/learn");
      if (step === "counted") await expect(page.getByText("You have done it.")).toBeVisible();
      if (step !== pathOf(lesson).at(-1)) continue;
      await expect(page.getByRole("link", { name: "Test yourself" })).toHaveAttribute(
        "href",
        `#/learn/${lesson}/stars`,
      );
    }
    await app.goTo("#/learn");
    await expect(tile(page, lesson)).toContainText("Finished");
    await expect(tile(page, lesson)).toHaveAttribute("data-stars", "0");

    await visit("stars");
    for (const [star, solver] of stars.entries()) {
      if (star > 0) await nextProblem(app);
      const moves = await movesFor(app, solver);
      await expectInView(app, moves, ".stage, .ask, .actions > *");
      if (!Object.values(steps).includes(solver)) await app.expectAccessible();
      await picture("stars-asked");
      await moves.solve(app);
      await expect(reply(app, moves, true), page.url()).toBeVisible();
    }
    await page.setViewportSize(DESKTOP);
    await expect(page.locator(".earned-stars")).toContainText("all 3 stars");
    await app.expectFits({ downwards: true });
    await app.expectAccessible();
    await app.arriveBy(() => app.use(onward(app)));
    const following = LESSONS[index + 1];
    if (lesson === "ladder") await expect(page).toHaveURL(/play\/flipper\?board=[0-9a-f]{4}&.*help=none/);
    else
      await expect(page).toHaveURL(
        app.address + (following ? `#/learn/${following}/${pathOf(following)[0]}` : "#/learn"),
      );
    if (following) await app.goTo("#/learn");
    await expect(tile(page, lesson)).toHaveAttribute("data-stars", "3");
  });
}

test("the index leads to the first step that is not solved", async ({ app, page }) => {
  await app.open("#/learn");
  await app.expectAccessible();
  await expect(page.getByRole("link", { name: "How it works" })).toHaveAttribute("href", "how-it-works.html");
  await app.follow("Start: The puzzle");
  await expect(page).toHaveURL(/puzzle\/warden$/);
  await solve(app, COURSE.puzzle.path.warden);
  await app.goTo("#/learn");
  await expect(page.getByRole("link", { name: "Continue: The puzzle" })).toHaveAttribute(
    "href",
    "#/learn/puzzle/message",
  );
  const settings = { help: "show", reading: "masks", pieces: false };
  const progress = { settings, tallies: [], scored: [], helped: [], lessons: MAIN_PATH, drills: [] };
  const text = JSON.stringify({ format: "impossible-chessboard", version: 1, progress });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROGRESS_KEY, text]);
  await app.open("#/learn");
  await expect(page.getByRole("link", { name: "Continue: Six questions" })).toBeVisible();
});

test("lessons can be taken by keyboard", async ({ app, page }) => {
  test.slow();
  app.hand = "keyboard";
  await app.open("#/learn/read");
  for (const lesson of ["read", "flip"]) {
    for (const [step, solver] of Object.entries(COURSE[lesson].path)) {
      await expect(page).toHaveURL(new RegExp(`/learn/${lesson}/${step}$`));
      await solve(app, solver);
      await nextProblem(app);
    }
  }
  await expect(page).toHaveURL(/binary\/cards$/);
});

test("a miss is explained and costs its star, and the best result stays", async ({ app, page }) => {
  const { stars } = COURSE.flip;
  const run = async (misses) => {
    for (const [index, solver] of stars.entries()) {
      if (index < misses) {
        const [missed, moves] = [(await readScreen(app)).heads, await movesFor(app, solver)];
        await moves.miss(app);
        await expect(reply(app, moves, false)).toContainText("Value and key differed at masks");
        await expect(onward(app)).toHaveText("Try a new one");
        await nextProblem(app);
        await expect.poll(app.heads).not.toEqual(missed);
      }
      await solve(app, solver);
      if (index < 2) await nextProblem(app);
    }
  };
  await app.open("#/learn/flip/stars?seed=1");
  await run(1);
  await expect(page.locator(".earned-stars")).toContainText("You earned 2 stars");
  await app.expectAccessible();
  await app.press("Go again");
  await expect(onward(app)).toHaveCount(0);
  await run(2);
  await app.goTo("#/learn");
  await expect(tile(page, "flip")).toHaveAttribute("data-stars", "2");
});

test("a seed fixes a step's problem, and Another one follows only a solved one", async ({ app, page }) => {
  await app.open("#/learn/flip/full?seed=5");
  const { heads: first } = await readScreen(app);
  await expect(page).toHaveTitle(/^Be the flipper · The flip/);
  await expect(app.button("Another one")).toHaveCount(0);
  await app.reload();
  await expect.poll(app.heads).toEqual(first);
  await solve(app, COURSE.flip.aside.full);
  await app.press("Another one");
  await expect.poll(app.heads).not.toEqual(first);
  await expect(page).toHaveURL(/flip\/full\?seed=6$/);
  await app.follow("Skip");
  await expect(page).toHaveURL(/binary\/cards$/);
});

test("a term shows its picture and one line", async ({ app, page }) => {
  await app.open("#/learn/read/one-mask");
  await app.press("mask");
  await expect(page.locator(".meaning")).toContainText("A mask is all the squares");
  await expect(page.locator(".meaning svg")).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".meaning")).toHaveCount(0);
  await app.press("mask");
  await app.press("1");
  await expect(page.locator(".meaning")).toHaveCount(0);
});

test("a double click acts once, on a right square and on Next", async ({ app, page }) => {
  await app.open("#/learn/four-squares/both");
  await app.square(3).dblclick();
  await expect(page.locator(".reply.right")).toBeVisible();
  await app.expectMarked("flip", [3]);
  await page.getByRole("link", { name: "Next", exact: true }).dblclick();
  await expect(page.locator("h1")).toHaveText("A real round");
  await expect(page.locator(".reply")).toHaveCount(0);
});

test("a double click on Check leaves its reply on screen", async ({ app, page }) => {
  await app.open("#/learn/xor/table");
  for (const bit of [4, 2]) await page.getByRole("button", { name: `Row 3, bit ${bit}:` }).click();
  await app.button("Check").dblclick();
  await expect(page.locator(".reply.right")).toBeVisible();
  await expect(page).toHaveURL(/xor\/table$/);
});
