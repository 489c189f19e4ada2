// Homework on a shared computer, and in a frame on a school's own page: no pupil's work is lost or mistaken.
import { App, expect, test } from "./support/app.js";
import { heading, sharedLink, start } from "./support/teach.js";

const HOMEWORK = "#/homework?seed=3&topics=xor&size=4";

test.describe("homework", () => {
  test("a second tab asks who is there, and then follows the first", async ({ app, page, context }) => {
    await app.open(HOMEWORK);
    await start(app, "Ada");
    await expect(page.getByText("Ada: problem 1")).toBeVisible();
    const other = new App(await context.newPage(), app.address);
    await other.open(HOMEWORK);
    await expect(other.page.getByText("Ada")).toHaveCount(0);
    await start(other, "Ada");
    await other.press("Yes, go on");
    await app.answer(99);
    await expect(other.page.locator(".reply")).toContainText("You gave 99");
  });

  test("a name is the same however a keyboard spells it, and one that shows nothing is asked again", async ({
    app,
    page,
  }) => {
    await app.open(HOMEWORK);
    await start(app, "José O'Neil");
    await app.answer(99);
    await app.press("Change name");
    await start(app, "Jose\u0301 O’Neil");
    await app.press("Yes, go on");
    await expect(page.locator(".reply")).toContainText("You gave 99");
    await app.press("Change name");
    await start(app, "\u3164\u2060");
    await expect(app.alert()).toHaveText("Type your name first.");
  });

  test("a namesake is asked for another name, and a pupil can remove their work for good", async ({ app, page }) => {
    await app.open(HOMEWORK);
    await start(app, "Ada");
    await app.answer(99);
    await app.press("Change name");
    await start(app, "ada");
    await app.press("No, I am someone else");
    await expect(app.alert()).toContainText("a name that differs");
    await start(app, "Ada B");
    for (let place = 1; place <= 10; place++) {
      await app.answer(99);
      await app.press("Next");
    }
    const stored = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    await app.press("Remove my work from this device");
    expect(await stored()).toContain("Ada B");
    await app.press("Remove");
    await expect.poll(stored).not.toContain("Ada B");
    expect(await stored()).toContain("Ada");
  });

  test("the browser is asked to keep its storage once there is work in it", async ({ app, page }) => {
    await page.addInitScript(
      () => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true)),
    );
    await app.open(HOMEWORK);
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await start(app, "Ada");
    await app.answer(99);
    await page.waitForFunction(() => window.wasAsked);
  });

  test("bits typed for an XOR are not a miss", async ({ app, page }) => {
    await app.open(HOMEWORK);
    await start(app, "Ada");
    await app.answer("110");
    await expect(app.alert()).toContainText("everyday");
    await expect(page.locator(".reply")).toHaveCount(0);
  });

  test("the link that was set stays, and the pupil's page names it as the teacher's does", async ({ app, page }) => {
    await app.open("#/teach/homework");
    const [link, label] = [
      await sharedLink(page).textContent(),
      await page.getByText(/^All topics, 8×8, seed/).textContent(),
    ];
    await app.follow("Results");
    await app.follow("Homework");
    await expect(sharedLink(page)).toHaveText(link);
    await app.follow("Try it as a pupil");
    await expect(page.getByText(label)).toBeVisible();
  });

  test("a link cut short says which homework it opens", async ({ app, page }) => {
    await app.open("#/homework?seed=20");
    await expect(page.getByText("All topics, 8×8, seed 20", { exact: true })).toBeVisible();
  });

  test("that work is not saved is said in a live region that was there before", async ({ app, page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await app.open(HOMEWORK);
    const regions = await page.evaluateHandle(() => [...document.querySelectorAll("[aria-live], [role=status]")]);
    await start(app, "Ada");
    await expect
      .poll(() => regions.evaluate((all) => all.map((one) => one.isConnected && one.textContent).join()))
      .toContain("not saving your work");
  });
});

test.describe("far down a school's page", () => {
  async function embed({ page, address }, fragment) {
    const body = `<input autofocus><div style="height: 3000px"></div><iframe src="${address}${fragment}&embed=1" width="640" height="480"></iframe>`;
    await page.route("**/school.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${address}school.html`);
    const frame = page.frameLocator("iframe");
    await expect(heading(frame)).toHaveAttribute("tabindex", "-1");
    return frame;
  }

  for (const fragment of [HOMEWORK, "#/teach/present/14?seed=7"]) {
    test(`${fragment} takes no focus until it is used`, async ({ app, page }) => {
      await embed(app, fragment);
      await page.keyboard.type("search");
      await expect(page.locator("input")).toHaveValue("search");
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }

  test("homework says that a frame may forget, and opens alone", async ({ app, context }) => {
    const frame = await embed(app, HOMEWORK);
    await expect(frame.getByText("some browsers forget your work")).toBeVisible();
    const [alone] = await Promise.all([
      context.waitForEvent("page"),
      frame.getByRole("link", { name: "tab of its own" }).click(),
    ]);
    await expect(alone).toHaveURL(`${app.address}${HOMEWORK}&lang=en`);
  });
});
