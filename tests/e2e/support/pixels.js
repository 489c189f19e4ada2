// Where things are really drawn, whatever the browser says of their boxes.
import { execFileSync } from "node:child_process";
import { PNG } from "pngjs";
import { BOARD, expect } from "./app.js";

/** The box round the pixels that pass a test, as fractions of the picture. */
function boxOf({ width, height }, isCounted) {
  const box = { left: 1, top: 1, right: 0, bottom: 0 };
  for (let index = 0; index < width * height; index++) {
    if (!isCounted(index * 4)) continue;
    const [x, y] = [(index % width) / width, Math.floor(index / width) / height];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x),
      bottom: Math.max(box.bottom, y),
    });
  }
  return box;
}

/** The box round the ink on a page of a PDF. */
export function inkOn(pdf, page = 1) {
  const picture = PNG.sync.read(
    execFileSync("pdftoppm", ["-png", "-r", "50", "-f", page, "-l", page, "-"], { input: pdf }),
  );
  return boxOf(picture, (at) => picture.data[at + 1] < 200);
}

/** The board's value is 37, so with the key on 54 the flip is 19. */
export const MARKED = `#/play/flipper?board=${BOARD}&key=54&help=show`;

/**
 * Hides each mark of that round in turn, and checks that the pixels which change lie on its square.
 * `browser.run` runs the body of a function in the page, and `browser.screenshot` gives a PNG.
 */
export async function expectMarksOnTheirSquares(browser) {
  // Nothing else may change between two screenshots, not even a fading scroll bar.
  await browser.run(
    `document.head.insertAdjacentHTML("beforeend", "<style>html { overflow: hidden } *, ::before, ::after { animation: none !important; transition: none !important }</style>")`,
  );
  for (const [mark, number] of [
    ["key", 54],
    ["flip", 19],
    ["pointer", 37],
  ]) {
    const square = await browser.run(`
      const square = document.querySelector('[data-board=main] [data-square="${number}"]');
      square.scrollIntoView({ block: "center" });
      const { left, top, width, height } = square.getBoundingClientRect();
      return { x: (left + width / 2) / innerWidth, y: (top + height / 2) / innerHeight, width: width / innerWidth, height: height / innerHeight };`);
    const before = PNG.sync.read(await browser.screenshot());
    await browser.run(
      `document.querySelectorAll("[data-board=main] svg .${mark}-mark").forEach((mark) => (mark.style.display = "none"))`,
    );
    const after = PNG.sync.read(await browser.screenshot());
    const { left, top, right, bottom } = boxOf(before, (at) =>
      [0, 1, 2].some((channel) => Math.abs(before.data[at + channel] - after.data[at + channel]) > 40),
    );
    expect((right - left) / square.width, `the width of the ${mark}`).toBeGreaterThan(0.2);
    expect((right - left) / square.width, `the width of the ${mark}`).toBeLessThan(1.5);
    expect(Math.abs((left + right) / 2 - square.x) / square.width, `the ${mark}, across`).toBeLessThan(0.48);
    expect(Math.abs((top + bottom) / 2 - square.y) / square.height, `the ${mark}, down`).toBeLessThan(0.48);
  }
}
