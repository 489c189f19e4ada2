// Steps that the specs of the teacher's pages share.
import { readFileSync } from "node:fs";
import { expect, inProject } from "./app.js";

export const sample = (name) => readFileSync(inProject(`tests/fixtures/result-codes/${name}`), "utf8");
export const heading = (page) => page.getByRole("heading", { level: 1 });
export const sharedLink = (page) => page.locator("[data-shared-link]");
export const expectSlide = (page, number) => expect(page.getByText(`${number} / 18`, { exact: true })).toBeVisible();
/** Waits until every page of the preview is drawn. */
export const readyToPrint = (page) =>
  expect(page.locator(".print-options .status")).toContainText("A4", { timeout: 60_000 });

export async function start(app, name) {
  await app.page.getByLabel("Your name").fill(name);
  await app.press("Start");
}

export async function load(app, text) {
  await app.page.getByLabel("Result codes").fill(text);
  await app.press("Load");
}
