/** What a script can read of a page through the attributes that the first release promised. It runs in the page. */
export function throughContract() {
  const squares = (selector) =>
    [...document.querySelectorAll(`[data-board=main] ${selector}`)].map((square) => square.dataset.square).join(" ");
  const marks = ["key", "flip", "pointed", "chosen"].map((mark) => [mark, squares(`[data-marks~=${mark}]`)]);
  const readouts = [...document.querySelectorAll("[data-readout=value], [data-readout=key], [data-readout=flip]")];
  return {
    heads: squares("[data-face=heads]"),
    marks: Object.fromEntries(marks.filter(([, squares]) => squares)),
    readouts: Object.fromEntries(readouts.map(({ dataset }) => [dataset.readout, dataset.number])),
    masks: [...document.querySelectorAll("[data-mask]")].map((mask) => mask.dataset.mask).join(" "),
  };
}
