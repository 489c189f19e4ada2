import { App, BOARD, DESKTOP, PHONE, ROUND, SCREENS, expect, test } from "./support/app.js";

for (const hand of ["mouse", "touch", "keyboard"]) {
  test.describe(`by ${hand}`, () => {
    if (hand === "touch") test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
    for (const role of ["flipper", "guesser"]) {
      test(`the ${role} wins, then loses`, async ({ app, page }) => {
        app.hand = hand;
        await app.open(`#/play/${role}?help=none`);
        for (const [slip, outcome] of [
          [0, "won"],
          [9, "lost"],
        ]) {
          const [key = 0] = await app.marked("key");
          await app.choose((await app.value()) ^ key ^ slip);
          await app.press("Find the Key");
          await expect(page.locator("[role=status] [data-outcome]")).toHaveAttribute("data-outcome", outcome);
          if (outcome === "won") await app.deal().then(() => app.reload());
        }
        await expect(page.getByText("Won 1 of 2, 1 unhelped")).toBeVisible();
      });
    }
  });
}

test("one coin is flipped at a time, and a board scores once", async ({ app, page }) => {
  await app.open(ROUND);
  const dealt = await app.heads();
  for (const square of [2, 3, 3]) await app.choose(square);
  await expect.poll(app.heads).toEqual(dealt);
  await app.press("Find the Key");
  await expect(page.getByText("this round is not scored")).toBeVisible();
  await expect(app.outcome()).toHaveCount(0);
  for (let tries = 0; tries < 2; tries++) {
    await app.press("Try again");
    await app.winRound();
  }
  await expect(page.getByText("Won 1 of 1", { exact: true })).toBeVisible();
});

test("masks are laid by hover, focus and press, and a square shows its bits", async ({ app, page }) => {
  await app.open(ROUND);
  await page.locator('[data-mask="32"]').hover();
  await expect(app.square(32)).toHaveAttribute("data-marks", /masked/);
  await app.square(37).hover();
  await app.expectMarked("masked", []);
  await expect(page.getByText("Square 37 is 100101: in masks 32, 4 and 1.")).toBeVisible();
  await page.locator('[data-mask="2"]').focus();
  await expect.poll(async () => (await app.marked("masked")).slice(0, 3)).toEqual([2, 3, 6]);
  await page.keyboard.press("Enter");
  await app.button("Play").focus();
  await expect.poll(() => app.marked("masked")).toHaveLength(32);
});

test("Guide me explains a wrong entry, and keeps the focus to the end", async ({ app, page }) => {
  await app.open(`${ROUND}&help=guide`);
  await app.press("Use binary");
  await app.press("Even");
  await expect(page.getByText("Not quite. Mask 32 covers 23 heads")).toBeVisible();
  for (const bit of "100101") await app.press(bit === "1" ? "Odd" : "Even");
  await expect(page.getByLabel("Your answer")).toBeFocused();
  await app.answer("many");
  await expect(app.alert()).toContainText("whole number");
  await expect(app.readout("value")).toHaveCount(0);
  await app.answer(37);
  await expect(app.button("Check")).toBeFocused();
  for (const [row, ones] of [
    ["Key", [32, 8, 2]],
    ["Flip", [8, 4, 2, 1]],
  ]) {
    await app.press("Check");
    await expect(page.locator(".cell.wrong")).toHaveCount(ones.length);
    for (const bit of ones) await app.press(`${row}, bit ${bit}: 0`);
    await app.press("Check");
  }
  await app.answer(15);
  await app.expectMarked("flip", [15]);
  await expect(page.locator("body")).not.toBeFocused();
});

test("hints and mistakes follow the way of reading", async ({ app, page }) => {
  await app.open(`${ROUND}&help=none`);
  await app.selectOption("Read by", "Rows and columns");
  await app.press("Hint");
  await expect(page.getByText("The odd rows give 1 XOR 5 = 4.")).toBeVisible();
  await app.expectMarked("pointed", []);
  await app.choose(57);
  await app.press("Find the Key");
  await app.press("Show why");
  await expect(app.outcome()).toContainText(
    /The odd rows give 1 XOR 5 XOR 7 = 3. The key is in row 5.*swapped row and column/,
  );
});

test("a board that already points at the key is explained", async ({ app, page }) => {
  await app.open(`#/play/flipper?board=${BOARD}&key=37`);
  await expect(page.getByText("already points at the key")).toBeVisible();
  await app.expectMarked("flip", [0]);
});

for (const viewport of SCREENS) {
  test(`the board never moves, and needs no scrolling, at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(`${ROUND}&help=none`);
    const before = await app.square(63).boundingBox();
    await expect(app.button("Find the Key")).toBeInViewport({ ratio: 1 });
    for (const [step, result] of [
      [() => app.press("Hint"), page.locator(".reply")],
      [() => app.choose(48), page.locator("[data-marks~=chosen]")],
      [() => app.press("Find the Key"), app.outcome()],
    ]) {
      await step();
      await expect(result).toBeVisible();
      expect(await app.square(63).boundingBox()).toEqual(before);
      await app.expectFits({ downwards: viewport === DESKTOP });
    }
  });
}

for (const viewport of [{ width: 390, height: 720 }, DESKTOP]) {
  test(`a round's task, board and working are one screen with at most ten controls, at ${viewport.width}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open();
    for (const help of ["show", "none"]) {
      await app.goTo(`${ROUND}&help=${help}`);
      for (const part of [
        page.locator("h1"),
        app.square(0),
        app.square(63),
        page.locator("[data-line=flip]"),
        app.button("Find the Key"),
      ])
        await app.expectInView(part);
      await app.expectFits({ downwards: true });
      const controls = page.locator("main :is(a, button, select):visible:not(.working *)");
      expect(await controls.count()).toBeLessThanOrEqual(10);
    }
  });
}

test("a loss shows where the friend went and where the key was, and its mask only when asked", async ({ app }) => {
  await app.open(ROUND);
  await app.choose(7);
  await app.press("Find the Key");
  await app.expectMarked("pointed", [34]);
  await app.expectMarked("key", [42]);
  await app.expectMarked("masked", []);
  await app.press("Show why");
  await expect.poll(() => app.marked("masked")).toEqual([...Array(64).keys()].filter((square) => square & 8));
});

test("a returning visitor gets Continue above the round, and the help that they moved up to", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  const link = page.getByRole("link", { name: /^Continue/ });
  await app.open(ROUND);
  await app.winRound();
  await app.follow("Now find it yourself, with lamps");
  await app.open();
  await expect(page.getByRole("switch")).toHaveCount(6);
  await expect(link).toHaveCount(0);
  await app.goTo("#/learn/puzzle/message");
  await app.press("The pattern of heads");
  await expect(page.locator(".reply.right")).toBeVisible();
  await app.open();
  await app.expectInView(link);
  await expect(app.square(63)).toBeVisible();
  await app.expectAccessible();
  await app.follow("Continue: Two squares");
  await expect(page).toHaveURL(/learn\/two-squares\/send$/);
});

test("the grid has one tab stop, Home and End", async ({ app, page }) => {
  await app.open(ROUND);
  await app.square(20).click();
  for (const [key, square] of [
    ["End", 23],
    ["ArrowRight", 23],
    ["ArrowUp", 15],
    ["Home", 8],
    ["ArrowLeft", 8],
    ["Control+End", 63],
  ]) {
    await page.keyboard.press(key);
    await expect(app.square(square)).toBeFocused();
    await expect.poll(() => app.squares('[tabindex="0"]')).toEqual([square]);
  }
});

test.describe("on a touch screen", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
  test("a scroll that starts on the board does not act", async ({ app, page, context }) => {
    await app.open("#/explore");
    const dealt = await app.heads();
    const { x, y } = await app.square(52).boundingBox();
    const touch = await context.newCDPSession(page);
    for (const [type, up] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 120], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: up === undefined ? [] : [{ x: x + 9, y: y + 9 - up }],
      });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await app.heads()).toEqual(dealt);
  });
});

test("reload and Back keep the deal, but not the choice", async ({ app, page }) => {
  await app.open("#/play");
  const [address, dealt] = [page.url(), await app.heads()];
  await app.choose(5);
  await app.reload();
  expect(await app.heads()).toEqual(dealt);
  await app.deal();
  expect(page.url()).not.toBe(address);
  await page.goBack();
  await expect.poll(app.heads).toEqual(dealt);
  await app.pressOption("On my own");
  await expect(page).toHaveURL(/help=none/);
  await app.open("#/play/guesser");
  await expect(page).toHaveURL(/guesser\?board=[0-9a-f]{16}&help=none$/);
});

test("the size control deals that size, and a loss on 8×8 offers 4×4", async ({ app, page }) => {
  await app.open(`${ROUND}&size=2`);
  await app.choose(1);
  await app.press("Find the Key");
  await app.follow("Try a 4×4 board");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await app.pressOption("2×2");
  await expect(page.getByRole("gridcell")).toHaveCount(4);
  await app.winRound();
  await expect(page.getByRole("link", { name: "Now find it yourself, with lamps" })).toBeVisible();
});

test("a real table has no numbers until the verdict, and is remembered", async ({ app, page }) => {
  await app.open(`${ROUND}&help=none`);
  await app.selectOption("Use", "Real table");
  await expect(page.locator("[data-board=main] .metal")).toHaveCount(1);
  await app.reload();
  await expect(page.locator("[data-board=main] .metal")).toHaveCount(1);
  await expect(page.locator("[data-board=main] text")).toHaveCount(0);
  await app.winRound();
  await expect(page.locator("[data-board=main] .edges text")).toHaveCount(16);
});

test("hints taken in another tab make a win helped, and the page says so", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const tab of [app, other]) await tab.open(`${ROUND}&help=none`);
  await other.press("Hint");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain(BOARD);
  await app.winRound();
  await expect(app.outcome()).toContainText("counts as helped");
  await expect(page.getByText("Won 1 of 1", { exact: true })).toBeVisible();
});

for (const viewport of SCREENS) {
  test(`Guide me's question and answers are in view with the board, at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(`${ROUND}&help=guide`);
    await app.press("Use binary");
    const expectInView = async (...parts) => {
      for (const part of [app.square(0), app.square(63), ...parts]) await app.expectInView(part);
    };
    await app.press("Even");
    await expectInView(app.button("Odd"), page.locator(".coach > .status"));
    for (const bit of "100101") await app.press(bit === "1" ? "Odd" : "Even");
    await expectInView(page.getByLabel("Your answer"));
    await app.answer(37);
    await expectInView(app.button("Check"), app.button("Key, bit 1: 0"));
    await app.press("Hint");
    await expectInView(app.button("Check"), app.button("Flip, bit 1: 0"));
  });
}

test("a round's embed code opens it without the navigation, and board and working fit 640×480", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(ROUND);
  await app.openOptions();
  await app.press("Copy embed code");
  await expect(page.getByText("Copied.")).toBeVisible();
  const [, source] = /^<iframe src="(.*?)" width="640" height="480"/.exec(
    await page.evaluate(() => navigator.clipboard.readText()),
  );
  await page.setViewportSize({ width: 640, height: 480 });
  await app.open(source.slice(app.address.length).replaceAll("&amp;", "&"));
  await expect(page.getByRole("navigation")).toHaveCount(0);
  for (const part of [app.square(0), app.square(63), app.readout("flip"), app.button("Find the Key")])
    await app.expectInView(part);
  await app.winRound();
  await app.press("Play");
  await expect(page).toHaveURL(/embed=1/);
});

test("the home page keeps its bare address until it is pressed, and its Play opens a round", async ({ app, page }) => {
  await app.open();
  await app.reload();
  await expect(page).toHaveURL(app.address);
  expect(await page.locator("main .paper").innerText()).not.toMatch(/\d/);
  await app.expectInView(page.getByRole("link", { name: "How it works" }));
  await app.deal();
  await expect.poll(() => app.marked("flip")).toEqual([(await app.value()) ^ (await app.marked("key"))[0]]);
});

test("Escape closes the options", async ({ app, page }) => {
  await app.open(ROUND);
  await app.openOptions();
  await page.keyboard.press("Escape");
  await expect(app.button("Options")).toHaveAttribute("aria-expanded", "false");
});

test("Back closes a walk-through, and leaves the game as it stood", async ({ app, page }) => {
  await app.open(`#/play/warden?board=${BOARD}&key=42`);
  for (const name of ["Done", "Send in the guesser", "How?", "Skip"]) await app.press(name);
  await page.goBack();
  await expect(app.outcome()).toContainText("Prisoners 1");
  await app.goTo(`${ROUND}&help=none`);
  await app.choose(3);
  await app.press("Step through");
  await expect(app.button("Next")).toBeVisible();
  await page.goBack();
  await app.expectMarked("chosen", [3]);
  await app.press("Step through");
  await app.press("Close");
  await expect.poll(() => page.evaluate(() => history.state)).toBeGreaterThan(0);
  await page.goBack();
  await expect(app.outcome()).toContainText("Prisoners 1");
});

test("the scratchpad keeps a refused number as typed, and outlasts the chosen size and a reload", async ({
  app,
  page,
}) => {
  await app.open(`${ROUND}&help=none`);
  const number = page.getByLabel("Value, as a number");
  for (const typed of ["101101", "abc"]) {
    await number.clear();
    await number.pressSequentially(typed);
    await expect(number).toHaveValue(typed);
    await expect(app.alert()).toContainText("0 to 63");
  }
  await number.fill("37");
  await app.pressOption("8×8");
  await app.reload();
  await expect(number).toHaveValue("37");
  await expect(page).toHaveURL(new RegExp(BOARD));
});

test("with storage full, the warning is on screen with a round's verdict", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(`${ROUND}&help=none`);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.winRound();
  await app.expectInView(page.getByText(/not being saved/));
});
