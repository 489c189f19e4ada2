// The fixture was recorded from the site of commit 6d9ec84, with `throughContract`.
import { readFileSync } from "node:fs";
import { expect, inProject, test } from "./support/app.js";
import { throughContract } from "./support/contract.js";

const RECORDED = JSON.parse(readFileSync(inProject("tests/fixtures/released-links.json"), "utf8"));

test("the first release's links show the same coins, marks and readouts", async ({ app, page }) => {
  expect(Object.keys(RECORDED).length).toBeGreaterThan(15);
  for (const [link, shown] of Object.entries(RECORDED)) {
    await app.open(link);
    await expect.poll(() => page.evaluate(throughContract), link).toEqual(shown);
    await expect(app.alert()).toHaveCount(0);
  }
});
