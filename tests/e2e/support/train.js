import { xor } from "./app.js";
import { readScreen } from "./screen.js";

export const prompt = (app) => app.page.locator(".train-prompt");
export const numbersIn = (text) =>
  (text.match(/\d+/g) ?? []).map((digits) => parseInt(digits, digits.length === 6 ? 2 : 10));

/** The odd rows and columns of an 8×8 board, by the names of their buttons. */
export function oddLines(heads) {
  const odd = (name, lineOf) =>
    [0, 1, 2, 3, 4, 5, 6, 7]
      .filter((line) => heads.filter((head) => lineOf(head) === line).length % 2)
      .map((line) => `${name} ${line}`);
  return [...odd("Row", (head) => head >> 3), ...odd("Column", (head) => head & 7)];
}

/** A square, or else the digits or buttons that answer the question on screen. */
function solve({ ask: asked, terms: written, heads, masked, key = 0, listedLines, pressedLines: called }, slip) {
  const terms = written.flatMap(numbersIn);
  const total = xor(terms) ^ slip;
  if (/six bits|where they differ/.test(asked)) return { digits: [...total.toString(2).padStart(6, "0")] };
  if (/What number/.test(asked)) return { digits: [...String(total)], needsEnter: total <= 6 };
  if (terms.length > 0) return { digits: [String(total)] };
  if (/odd or even/.test(asked))
    return { button: (heads.filter((head) => masked.includes(head)).length ^ slip) % 2 ? "Odd" : "Even" };
  if (/Find square/.test(asked)) return { square: numbersIn(asked)[0] ^ slip };
  if (/Your corner/.test(asked)) {
    const [, row, column] = numbersIn(asked);
    const [down, across] = { 0: [8, 1], 7: [-1, 8], 63: [-8, -1], 56: [1, -8] }[masked[0]];
    return { square: masked[0] + down * row + across * (column ^ slip), mustPress: true };
  }
  if (/pass the check/.test(asked)) {
    return { button: (numbersIn(listedLines).length ^ slip) % 2 ? "It fails" : "It passes" };
  }
  if (/Count again/.test(asked)) {
    const odd = oddLines(heads);
    const miscounted = [...called, ...odd].find((line) => called.includes(line) !== odd.includes(line));
    return { button: miscounted.replace(/\d/, (line) => line ^ slip) };
  }
  return { square: xor(heads) ^ key ^ slip };
}

/** Answers from what is on screen, with the right answer XOR `slip`: by pressing if the hand is "touch", or else by typing. */
export async function answer(app, slip = 0) {
  const seen = await readScreen(app);
  const { digits, needsEnter, button, square, mustPress } = solve(seen, slip);
  if (mustPress) return app.choose(square);
  if (app.hand === "touch") {
    if (square !== undefined) return app.choose(square);
    for (const name of button ? [button] : [...digits, ...(needsEnter ? ["OK"] : [])]) await app.press(name);
    return;
  }
  if (button && !["Odd", "Even"].includes(button)) return app.press(button);
  const side = Math.sqrt(seen.area);
  const keys = button ? [button[0].toLowerCase()] : (digits ?? [`${Math.floor(square / side)}`, `${square % side}`]);
  for (const key of [...keys, ...(needsEnter ? ["Enter"] : [])]) await app.page.keyboard.press(key);
}
