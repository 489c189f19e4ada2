// Usage: node run.js [load] [flip] [motion] [size] [memory] [lab]. With no names, it measures everything.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../support/server.js";
import * as measure from "./measures.js";

const BOARD = "c161305cdbfb69e7";

/** @type {(numbers: number[], share?: number) => number} */
const quantile = (numbers, share = 0.5) => [...numbers].sort((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];
/** @type {(name: string, ours: number, base: number, unit: string) => void} */
const compare = (name, ours, base, unit) =>
  console.log(`${name}: ${ours.toFixed(2)} against ${base.toFixed(2)} ${unit}, ${(ours / base).toFixed(2)}×`);

/**
 * Takes turns, so that a slow spell of the machine falls on all of them alike. Gives each one's median.
 * @param {number} rounds
 * @param {(() => Promise<number | number[]>)[]} trials
 */
async function alternate(rounds, trials) {
  /** @type {number[][]} */
  const results = trials.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) results[index].push(...[await trial()].flat());
  }
  return results.map((times) => quantile(times));
}

const host = await serve({ "/site/": "dist", "/baseline/": "tests/e2e/benchmark/baseline" });
const [site, baseline] = [`${host.origin}/site/`, `${host.origin}/baseline/`];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);

/** @type {Record<string, () => Promise<void>>} */
const parts = {
  async load() {
    const [base, story, press, article, board] = await alternate(9, [
      () => measure.load(browser, baseline),
      () => measure.load(browser, site, ".stakes"),
      () => measure.firstPress(browser, site),
      () => measure.load(browser, `${site}how-it-works.html`, "main h2"),
      () => measure.load(browser, site),
    ]);
    compare("The story is readable, on a slow link", story, base, "ms");
    compare("A press shows the key, on a slow link", press, base, "ms");
    compare("The static article is readable, on a slow link", article, base, "ms");
    compare("The app has come, on a slow link", board, base, "ms");
  },
  async flip() {
    const addresses = [baseline, ...[1, 4].map((repeats) => `${site}#/explore?board=${BOARD.repeat(repeats)}&key=42`)];
    const [base, small, large] = await alternate(
      5,
      addresses.map((address) => () => measure.flips(browser, address)),
    );
    compare("One flip on 8×8", small, base, "ms");
    compare("One flip on 16×16, against our 8×8", large, small, "ms");
  },
  async motion() {
    const frame = quantile(await measure.frames(browser, baseline, ["1", "2", "3"], 1000));
    for (const [name, link, presses, pause] of /** @type {[string, string, string[], number][]} */ ([
      ["The reveal", "warden", ["Done", "Send in the guesser"], 2500],
      ["The walk-through", "flipper", ["Step through", ...Array(13).fill("Next")], 800],
    ])) {
      const gaps = [];
      for (let round = 0; round < 3; round++)
        gaps.push(...(await measure.frames(browser, `${site}#/play/${link}?board=${BOARD}&key=42`, presses, pause)));
      // Frames come in whole steps, so half a step absorbs the clock's rounding.
      const share = gaps.filter((gap) => gap < 2.5 * frame).length / gaps.length;
      console.log(
        `${name}: ${(100 * share).toFixed(1)}% of ${gaps.length} frames took two frames of ${frame.toFixed(1)} ms or less`,
      );
    }
  },
  async size() {
    // The browser asks for the icon when it likes, and nothing waits for it.
    const files = (await measure.download(browser, site)).filter(({ file }) => !file.endsWith("icon-192.png"));
    console.log(
      `Downloaded before the app has come, gzipped: ${files.reduce((total, { bytes }) => total + bytes, 0)} bytes`,
    );
    for (const { file, bytes } of files) console.log(`  ${bytes} ${file}`);
  },
  async memory() {
    const [early, late] = await measure.memory(browser, site);
    compare(
      "Memory at the end, against after a tenth",
      (late.heap + late.wasm) / 1e6,
      (early.heap + early.wasm) / 1e6,
      "MB",
    );
    console.log(`  ${JSON.stringify({ early, late })}`);
  },
  async lab() {
    /** @type {{ page: Awaited<ReturnType<typeof measure.simulation>>, native: string[][] }[]} */
    const runs = [];
    for (let round = 0; round < 3; round++) {
      const page = await measure.simulation(browser, site);
      const lines = execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/release/examples/simulate`, {
        encoding: "utf8",
      });
      runs.push({
        page,
        native: lines
          .trim()
          .split("\n")
          .map((line) => line.split(" ")),
      });
    }
    for (const [rule, [name, , losses]] of runs[0].native.entries()) {
      if (runs[0].page.losses[rule].replaceAll(",", "") !== losses)
        throw new Error(`${name} lost other games natively`);
      const [inPage, natively] = [
        runs.map(({ page }) => page.rates[rule]),
        runs.map(({ native }) => Number(native[rule][1])),
      ].map((rates) => quantile(rates));
      console.log(
        `${name}: ${inPage} million games a second, ${natively} natively, ${(natively / inPage).toFixed(2)}× the cost; ${losses} lost`,
      );
    }
    const slices = runs.flatMap(({ page }) => page.slices);
    console.log(
      `Slices: ${[0.5, 0.99, 1].map((share) => quantile(slices, share).toFixed(1)).join(", ")} ms (median, 99th percentile, longest)`,
    );
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
    if (!(name in parts)) throw new Error(`"${name}" is not one of ${Object.keys(parts).join(", ")}`);
    await parts[name]();
  }
} finally {
  await browser.close();
  host.close();
}
