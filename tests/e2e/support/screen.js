// Reads a problem off the screen, for the tests that work out its answer.

/** Runs in the page. Yew draws a large change over several timers, so it reads until two reads in a row agree. */
async function read(canWait) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((one) => one.textContent);
  const numbered = (selector) => all(selector).map((one) => Number(one.dataset.square));
  const marked = (mark) => numbered(`[data-board=main] [data-marks~=${mark}]`);
  const once = () => ({
    ask: texts(".ask, .train-prompt").join(),
    choices: texts(".choices > button"),
    digits: texts("[data-line=number] .number").join("").replaceAll(" ", ""),
    terms: texts(".train-term"),
    listedLines: texts(".train-lines p").join(" "),
    pressedLines: all(".train-lines [aria-pressed=true]").map((one) => one.ariaLabel),
    area: all("[data-board=main] [data-square]").length,
    heads: numbered("[data-board=main] [data-face=heads]"),
    key: marked("key")[0],
    masked: marked("masked"),
    chosen: marked("chosen"),
    out: marked("out"),
  });
  for (let last; canWait && last !== (last = JSON.stringify(once()));) {
    await new Promise((done) => setTimeout(() => setTimeout(done)));
  }
  return once();
}

/** With the clock frozen no timer fires, and Yew draws all at once. */
export const readScreen = (app) => app.page.evaluate(read, !app.isClockFrozen);
