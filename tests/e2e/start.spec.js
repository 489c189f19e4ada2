// Starting the app on hosts as they really are, and saying why when it cannot start.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROUND, SITE, expect, inProject } from "./support/app.js";
import { storedWins, test } from "./support/hosting.js";

const MANUALS_POLICY = /```csp\n(.*)/.exec(readFileSync(inProject("docs/hosting.md"), "utf8"))[1];

for (const [fault, cause, advice] of [
  [
    "a missing .wasm",
    (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })),
    "all its files were copied",
  ],
  [
    "a page in place of the .wasm",
    (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>" })),
    "all its files were copied",
  ],
  ["a lost connection", (page) => page.route("**/*.wasm", (route) => route.abort()), "Check the connection"],
  [
    "missing words",
    (page) => page.route("**/words-*", (route) => route.fulfill({ status: 404 })),
    "all its files were copied",
  ],
  [
    "a page in place of the words",
    (page) => page.route("**/words-*", (route) => route.fulfill({ body: "<html>" })),
    "all its files were copied",
  ],
  [
    "a missing script",
    (page) => page.route("**/app-*.js", (route) => route.fulfill({ status: 404 })),
    "all its files were copied",
  ],
  [
    "a browser too old for the .wasm",
    (page) => page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError()))),
    "Safari 16.4",
  ],
  ["no WebAssembly", (page) => page.addInitScript(() => delete window.WebAssembly), "needs WebAssembly"],
]) {
  test(`${fault} gets advice`, async ({ app, page }) => {
    await cause(page);
    await page.goto(app.address);
    await expect(app.alert()).toContainText(advice);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says so", async ({ app, page }) => {
    await page.goto(app.address);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript");
    await expect(page.locator("#blocked")).toBeHidden();
  });
});

test("the site opened from disk points to the single file", async ({ app, page }) => {
  await page.goto(pathToFileURL(`${SITE}/index.html`).href);
  await expect(app.alert()).toContainText("impossible-chessboard.html");
});

test("a panic gets advice, and Reload recovers", async ({ page, host }) => {
  await page.goto(`${host.origin}/school/maths%20club/${ROUND}`);
  await page.locator("[data-square]").first().waitFor();
  // Yew panics when it cannot set an attribute.
  await page.evaluate(() => {
    const square = document.querySelector('[data-square="3"]');
    square.setAttribute = () => {
      throw new Error("broken on purpose");
    };
    square.click();
  });
  await expect(page.getByRole("alert")).toContainText("Reload the page");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("[data-square]")).toHaveCount(64);
});

for (const [part, pattern] of [
  ["the .wasm", "**/*.wasm"],
  ["its script", "**/app-*.js"],
]) {
  test(`while ${part} stalls there is a loading line, then advice, and the app still starts`, async ({ app, page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(pattern, (route) => held.then(() => route.continue()));
    await app.freezeClock();
    await page.goto(`${app.address}#/learn`, { waitUntil: "commit" });
    await expect(page.locator(".loading")).toHaveText("Loading…");
    await page.clock.runFor(15_000);
    await expect(page.locator(".loading")).toContainText("Check the connection");
    await expect(app.button("Reload")).toBeInViewport();
    await page.clock.resume();
    release();
    await app.ready();
    await expect(page.locator(".loading, #blocked")).toHaveCount(0);
  });
}

test("the manual's Content-Security-Policy is enough", async ({ app, page, site }) => {
  site.headers["content-security-policy"] = MANUALS_POLICY;
  const violations = [];
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && violations.push(message.text()));
  await app.open(ROUND);
  await app.winRound();
  for (const link of ["#/learn", "#/print", "#/explore"]) await app.goTo(link);
  expect(violations).toEqual([]);
});

for (const [forbids, policy] of [
  ["inline scripts", "default-src 'self'"],
  ["WebAssembly", MANUALS_POLICY.replace(" 'wasm-unsafe-eval'", "")],
  ["downloads", `${MANUALS_POLICY}; connect-src 'none'`],
  ["script files", MANUALS_POLICY.replace("script-src 'self'", "script-src")],
]) {
  test(`a policy that forbids ${forbids} is named`, async ({ app, page, site }) => {
    site.headers["content-security-policy"] = policy;
    await page.goto(app.address);
    await expect(app.alert()).toContainText("Content-Security-Policy");
    await expect(app.alert()).toBeInViewport();
    await expect(page.locator(".loading")).toHaveCount(0);
  });
}

async function openFramed(page, site, sandbox, link) {
  site.answers["/framed"] = {
    status: 200,
    page: `<iframe sandbox="${sandbox}" width="1200" height="680" src="/${link}"></iframe>`,
  };
  await page.goto(`${site.origin}/framed`);
  return page.frameLocator("iframe");
}

test("a frame with scripts alone is named", async ({ page, site }) => {
  const frame = await openFramed(page, site, "allow-scripts", ROUND);
  await expect(frame.getByRole("alert")).toContainText("allow-same-origin");
});

test("in a frame without forms, downloads or modals, Check works and the others say why not", async ({
  page,
  site,
}) => {
  const open = (link) => openFramed(page, site, "allow-scripts allow-same-origin", link);
  const press = (frame, name) => frame.getByRole("button", { name, exact: true }).click();
  let frame = await open("#/learn/binary/read");
  await frame.getByLabel("Your answer").fill("999");
  await press(frame, "Check");
  await expect(frame.locator(".reply.wrong")).toBeVisible();
  frame = await open("#/train");
  await press(frame, "Export");
  await expect(frame.getByRole("status").filter({ hasText: "forbids downloads" })).toBeVisible();
  frame = await open("#/print?paper=board");
  await press(frame, "Print");
  await expect(frame.getByRole("alert")).toContainText("print");
});

test("a folder that is served without its slash works, and shares that folder's progress", async ({
  app,
  page,
  site,
}) => {
  site.folders["/club/"] = site.folders["/"];
  delete site.folders["/"];
  site.answers["/club"] = { status: 200, page: readFileSync(`${SITE}/index.html`, "utf8") };
  await app.open(`club${ROUND}`);
  await app.winRound();
  await expect(page).toHaveURL(/\/club\/#\/play/);
  await expect.poll(() => storedWins(page, "/club/")).toBe(1);
});
