// Explore loses no work, and says what is true now.
import { expect, test } from "./support/app.js";

const BLANK = "#/explore?board=0000000000000000";
const basis = (page) => page.getByRole("combobox", { name: "Basis" });

test("your own masks outlast a basis from the gallery", async ({ app, page }) => {
  await app.open(BLANK);
  for (const name of ["More", "Basis"]) await app.press(name);
  await basis(page).selectOption("Your own");
  for (const square of [4, 5]) await app.choose(square);
  await expect(page).toHaveURL(/,5955555555555555$/);
  for (const name of ["Bases", /^Shifted/]) await app.follow(name);
  await expect(page).not.toHaveURL(/,5955555555555555$/);
  for (const name of ["More", "Basis"]) await app.press(name);
  await basis(page).selectOption("Your own");
  await expect(page).toHaveURL(/,5955555555555555$/);
});

for (const ending of ["Close", "Undo"]) {
  test(`${ending} ends an experiment, and brings back the board and its display`, async ({ app, page }) => {
    await app.open("#/explore?board=8001");
    for (const name of ["More", "Display"]) await app.press(name);
    await page.getByLabel("Where flips lead").check();
    for (const name of ["More", "An idle flip"]) await app.press(name);
    await expect.poll(app.heads).toEqual([3, 6, 9, 10, 13]);
    await app.press(ending);
    await expect(page.getByRole("region", { name: "An idle flip" })).toHaveCount(0);
    await expect.poll(app.heads).toEqual([0, 15]);
    await expect(page.locator("[data-board=main] .landings")).toHaveCount(1);
  });
}

test("the browser's Back closes Step through, and the board is still there", async ({ app, page }) => {
  await app.open("#/explore?board=8001");
  for (const name of ["Step through", "Next"]) await app.press(name);
  await app.arriveBy(() => page.goBack());
  await expect(app.button("Paste a board")).toBeVisible();
  await expect.poll(app.heads).toEqual([0, 15]);
});

test("the alert about a link's broken masks goes once they are mended", async ({ app }) => {
  await app.open("#/explore?board=0800&basis=00ff,0f0f,3333,5d55");
  await expect(app.alert()).toContainText("share a code");
  await app.choose(5);
  await app.expectMarked("pointed", [4]);
  await expect(app.alert()).toHaveCount(0);
});

test("Share opens with nothing in its statuses", async ({ app, page }) => {
  await app.open("#/explore?board=0800&basis=spectrum");
  await app.press("Share");
  await expect(page.getByText("A round uses the quadrant basis")).toBeVisible();
  await expect(page.locator(".shares [role=status]").filter({ hasText: /\S/ })).toHaveCount(0);
});

test("Ctrl+Z undoes while a select has the focus", async ({ app, page }) => {
  await app.open("#/explore?board=8001");
  await app.press("More");
  const size = page.getByRole("combobox", { name: "Size" });
  await size.selectOption("2×2");
  await expect(app.square(15)).toHaveCount(0);
  await size.press("Control+z");
  await expect.poll(app.heads).toEqual([0, 15]);
});

test("Ctrl-click, as Safari reports it, places the key and flips nothing", async ({ app }) => {
  await app.open("#/explore?board=8001");
  for (const type of ["contextmenu", "click"]) await app.square(6).dispatchEvent(type, { ctrlKey: true, detail: 1 });
  await app.choose(1);
  await expect.poll(app.heads).toEqual([0, 1, 15]);
  await app.expectMarked("key", [6]);
});

test("a pasted board is shown as it is read, before Load", async ({ app, page }) => {
  await app.open(BLANK);
  await app.press("Paste a board");
  await page.locator("textarea").fill("Our game\n,A,B\n1,H,T\n2,T,H\n2 heads");
  await expect(page.locator("[data-preview] [data-square]")).toHaveCount(4);
  await expect(page.locator("[data-preview] [data-face=heads]")).toHaveCount(2);
  expect(await app.heads()).toEqual([]);
  await app.press("Load");
  await expect.poll(app.heads).toEqual([0, 3]);
});
