// A class's names, codes and slides: nothing is lost or mistaken, on screen, on paper or in a school's own page.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { App, expect, inProject, PHONE, SITE, test } from "./support/app.js";
import { expectSlide, heading, load, readyToPrint, sample, sharedLink, start } from "./support/teach.js";

const HOMEWORK = "#/homework?seed=3&topics=xor&size=4";
const rowNames = (page) => page.locator(".result-grid tbody th");

/** Gzip ends with the checksum and the length. */
const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

/** A result code for all topics on 8×8 with seed 7, made as docs/teach.md describes. */
function codeOf(name, answer = 1) {
  const content = Buffer.from([
    Buffer.byteLength(name),
    ...Buffer.from(name),
    0,
    0,
    0,
    7,
    0x9f,
    ...Array(10).fill(answer),
  ]);
  const bits =
    [...content].map((byte) => byte.toString(2).padStart(8, "0")).join("") +
    crc32(content).toString(2).padStart(32, "0");
  const symbols = bits
    .match(/.{1,5}/g)
    .map((five) => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[parseInt(five.padEnd(5, "0"), 2)]);
  return ["ICHB1", ...symbols.join("").match(/.{1,5}/g)].join("-");
}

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

test.describe("results", () => {
  test("a mail with headers, quoting and German in it has no damaged code", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, sample("mail.txt"));
    await expect(app.alert().locator("p")).toHaveText([/other homework/]);
    await expect(rowNames(page)).toHaveText(["Ada"]);
  });

  test("one code of a new homework is shown", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, sample("version-1.txt"));
    await load(app, codeOf("Bo"));
    await expect(rowNames(page)).toHaveText(["Bo"]);
    await expect(page.getByText("1 pupil was added.")).toBeVisible();
  });

  test("namesakes are both kept, and a row is renamed and removed", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, `${codeOf("Ana")}\n${codeOf("Ana", 0)}`);
    await app.press("Keep both");
    await app.press("Ana (2)");
    await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
    await app.expectAccessible();
    await page.getByLabel("Name", { exact: true }).fill("Ana B");
    await app.press("Rename");
    await app.press("Ana");
    await app.press("Remove");
    await expect(app.button("Undo")).toBeFocused();
    await app.reload();
    await expect(rowNames(page)).toHaveText(["Ana B"]);
  });

  test("all results go into one file, which another browser loads", async ({ app, page, browser }) => {
    await app.open("#/teach/results");
    await load(app, `${sample("version-1.txt")}\n${codeOf("Bo")}`);
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save all results")]);
    const other = new App(await browser.newPage(), app.address);
    await other.open("#/teach/results");
    await other.page.locator("input[type=file]").setInputFiles(await download.path());
    const homeworks = (page) => page.locator(".homework-choice");
    await expect(homeworks(other.page)).toHaveText(await homeworks(page).allTextContents());
    await other.page.getByRole("button", { name: /seed 7$/ }).click();
    await expect(rowNames(other.page)).toHaveText(["Bo"]);
    await other.page.close();
  });

  test("printed results list every damaged code, and no passing notice", async ({ app, page }) => {
    await app.open("#/teach/results");
    const damaged = [..."ABCDEFGHIJKL"].map((name) => codeOf(name).slice(0, -6));
    await load(app, [codeOf("Bo"), ...damaged].join("\n\n"));
    await expect(app.alert().locator("p")).toHaveCount(12);
    await page.emulateMedia({ media: "print" });
    expect(await app.alert().evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    await expect(page.getByText("1 pupil was added.")).toBeHidden();
  });

  for (const [locale, separator] of [
    ["es-MX", ","],
    ["de-DE", ";"],
  ]) {
    test.describe(`in ${locale}`, () => {
      test.use({ locale });
      test("the CSV has the region's separator, whatever the page's language", async ({ app, page }) => {
        await app.open("#/teach/results?lang=en");
        await load(app, codeOf("Bo"));
        const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export CSV")]);
        expect(await readFile(await download.path(), "utf8")).toContain(`"Bo"${separator}`);
      });
    });
  }

  test("in Spanish, names are in its order", async ({ app, page }) => {
    await app.open("#/teach/results?lang=es");
    await page
      .getByLabel("Códigos de resultados")
      .fill(["Zoe", "Ñaki", "Łucja", "Nuria", "Álvaro"].map((name) => codeOf(name)).join("\n"));
    await app.press("Cargar");
    await expect(rowNames(page)).toHaveText(["Álvaro", "Łucja", "Nuria", "Ñaki", "Zoe"]);
  });

  test("printed results name their homework, of several", async ({ app, page }) => {
    await app.open("#/teach/results");
    await load(app, sample("version-1.txt"));
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(/^All topics, 8×8, seed 2026$/)).toBeVisible();
    await expect(page.getByText(/seed 4294967295$/)).toBeHidden();
  });

  test("a long name does not widen a phone's page", async ({ app, page }) => {
    const name = "W".repeat(60);
    await page.setViewportSize(PHONE);
    await app.open(HOMEWORK);
    await start(app, name);
    for (let place = 1; place <= 10; place++) {
      await app.answer(99);
      await app.expectFits();
      await app.press("Next");
    }
    const code = await page.locator("[data-result-code]").textContent();
    await app.expectFits();
    await app.press("Change name");
    await expect(page.getByLabel("Your name")).toBeVisible();
    await app.expectFits();
    await app.goTo("#/teach/results");
    await load(app, `${code}\n${code}`);
    await expect(rowNames(page)).toHaveText([name]);
    await app.expectFits();
  });
});

test.describe("slides", () => {
  test("a slide stays as the class left it, and the tab's title follows", async ({ app, page }) => {
    await app.open("#/teach/present/8?seed=7");
    const card = app.button("Card of 4");
    await card.click();
    await app.press("Next");
    await expectSlide(page, 9);
    await expect(page).toHaveTitle(/^Slide 9/);
    await app.press("Back");
    await expect(card).toHaveAttribute("aria-pressed", "true");
    await app.reload();
    await expect(card).toHaveAttribute("aria-pressed", "true");
    await app.press("New problem");
    await expect(card).toHaveAttribute("aria-pressed", "false");
  });

  test("slides 8, 10 and 12 have answers of their own", async ({ app, page }) => {
    await app.open("#/teach/present/8?seed=7");
    const [made] = (await page.locator(".ask").textContent()).match(/\d+/);
    await app.goTo("#/teach/present/12?seed=7");
    expect(await app.value()).not.toBe(Number(made));
  });

  test("Join opens the warden's board as it stands", async ({ app, page }) => {
    await app.open("#/teach/present/2?seed=7");
    await app.choose(20);
    await app.choose(33);
    await app.press("Join");
    const [link, heads] = [await sharedLink(page).textContent(), await app.heads()];
    await app.goTo(new URL(link).hash);
    await expect.poll(async () => [await app.heads(), await app.marked("key")]).toEqual([heads, [20]]);
  });

  test("Space on a blank screen brings the slide back, unanswered", async ({ app, page }) => {
    await app.open("#/teach/present/1?seed=7");
    await app.button("Show the answer").focus();
    await page.keyboard.press("b");
    await page.keyboard.press("Space");
    await expect(app.button("Show the slide again")).toHaveCount(0);
    await expect(page.locator(".reply")).toHaveCount(0);
  });

  test("the next class gets fresh slides, and the last lesson can go on", async ({ app, page }) => {
    await app.open("#/teach");
    await app.follow("Present");
    await app.press("Show the answer");
    await app.press("Next");
    await app.follow("Leave");
    await expect(page.getByRole("link", { name: "Go on from slide 2" })).toBeVisible();
    await app.follow("Present");
    await expect(app.button("Show the answer")).toBeVisible();
    await expect(page.locator(".reply")).toHaveCount(0);
  });

  test("a remote's keys turn and blank the slides, and reload nothing", async ({ app, page }) => {
    await app.open("#/teach/present/7?seed=7");
    await page.keyboard.press("ArrowDown");
    await expectSlide(page, 8);
    await app.press("Card of 4");
    await page.evaluate(() => addEventListener("keydown", (event) => (window.wasPrevented = event.defaultPrevented)));
    for (const key of ["F5", "Shift+F5", "Escape"]) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => window.wasPrevented), key).toBe(true);
    }
    await page.keyboard.press(".");
    await expect(app.button("Show the slide again")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press(".");
    await expect(app.button("Show the slide again")).toHaveCount(0);
    await expect(app.button("Card of 4")).toHaveAttribute("aria-pressed", "true");
  });
});

test.describe("shared links", () => {
  test.describe("of a teacher whose browser is in Spanish", () => {
    test.use({ locale: "es" });

    test("open in Spanish", async ({ app, page }) => {
      await app.open("#/teach/homework?seed=3");
      await expect(sharedLink(page)).toContainText("lang=es");
      await app.goTo("#/teach/present/15");
      await app.press("Unirse");
      await expect(sharedLink(page)).toContainText("lang=es");
    });
  });

  test("hold nothing of the query that the site was opened with", async ({ app, page }) => {
    await app.open("?user=x&token=y#/teach/homework?seed=3");
    await expect(sharedLink(page)).toContainText(`${app.address}#/homework?seed=3`);
  });

  test("warn in the single file", async ({ app, page }) => {
    app.address = pathToFileURL(inProject("package/impossible-chessboard.html")).href;
    await app.open("#/explore");
    await app.press("Share");
    await app.press("Copy embed code");
    await expect(page.getByText("will not open on other devices")).toBeVisible();
  });

  test("warn only when they name this computer", async ({ context }) => {
    const page = await context.newPage();
    // Every request is answered from the built files, so none is sent.
    await page.route("**", (route) =>
      route.fulfill({ path: SITE + new URL(route.request().url()).pathname.replace(/\/$/, "/index.html") }),
    );
    for (const [host, warnings] of [
      ["[::1]:8080", 1],
      ["0.0.0.0:8080", 1],
      ["school.example", 0],
    ]) {
      await new App(page, `http://${host}/`).open("#/teach/homework");
      await expect(sharedLink(page)).toContainText(host);
      await expect(page.getByText("will not open on other devices"), host).toHaveCount(warnings);
    }
  });

  test("an embed code allows copying and full screen", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("#/explore");
    await app.press("Share");
    await app.press("Copy embed code");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('allow="clipboard-write; fullscreen"');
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

test.describe("paper", () => {
  test.describe("with motion", () => {
    test.use({ contextOptions: { reducedMotion: "no-preference" } });

    test("no coin turns when more copies are typed", async ({ app, page }) => {
      test.slow();
      await app.open("#/print?seed=102&answers=table");
      await readyToPrint(page);
      await page.getByLabel("Copies").selectText();
      await page.keyboard.type("30");
      await expect(page.locator(".sheet")).toHaveCount(31, { timeout: 60_000 });
      // A coin starts to turn a moment after its sheet has come.
      await page.waitForTimeout(500);
      expect(await page.locator(".sheet .turning").count()).toBe(0);
    });
  });

  test("the Spanish table of answers fits the paper", async ({ app, page }) => {
    for (const problems of ["copies=20&topics=parity", "copies=6"]) {
      await page.emulateMedia({ media: "screen" });
      await app.open(`#/print?seed=102&${problems}&answers=table&lang=es`);
      await readyToPrint(page);
      await page.emulateMedia({ media: "print" });
      const spills = await page.locator(".sheet:has(.key-table)").evaluateAll((all) =>
        all.map((sheet) => {
          const cells = [...sheet.querySelectorAll("td")];
          const right = Math.max(...cells.map((cell) => cell.getBoundingClientRect().right));
          return (
            right > sheet.getBoundingClientRect().right + 1 ||
            cells.some((cell) => cell.scrollWidth > cell.clientWidth + 1)
          );
        }),
      );
      expect(new Set(spills), problems).toEqual(new Set([false]));
    }
  });
});
