// Works out each exercise from what the page shows, as a reader would.
import { xor } from "./app.js";

const inside = ({ heads, masked }) => heads.filter((head) => masked.includes(head)).length;
const bitsIn = (ask) => parseInt(ask.match(/[01]{6}/)[0], 2);
const value = ({ heads }) => ({ square: xor(heads) });
const flip = ({ heads, key }) => ({ square: xor(heads) ^ key });
const firstTwo = ({ numbers }) => numbers.at(-2) ^ numbers.at(-1);
const presses = (...names) => async (app) => {
  for (const name of names) await app.press(name);
};
const narrow = ({ area }) => ({
  // Square 0 is never the one, since it would leave no sum to write out.
  wrong: (app) => app.choose(0),
  right: async (app) => {
    for (let bit = 1; bit < area; bit *= 2) await app.press(`Mask ${bit}`);
    await app.choose((await app.marked("masked"))[0]);
  },
});

export const SOLVERS = {
  puzzle: {
    chances: () => ({ choice: 2 }),
    warden: () => ({
      wrong: presses("Check"),
      right: async (app) => {
        await app.choose(1);
        await app.press("Place the key");
        await app.choose(10);
        await app.press("Check");
      },
    }),
    message: () => ({ choice: 2 }),
  },
  "two-squares": {
    plan: () => ({ wrong: presses("Check"), right: presses("TH means left", "HH means left", "Check") }),
    send: flip,
    stay: flip,
  },
  "odd-even": {
    count: (seen) => ({ choice: 1 - (inside(seen) % 2) }),
    inside: () => ({ square: 15, miss: 0 }),
    outside: () => ({ square: 0, miss: 15 }),
    predict: (seen) => ({ choice: inside(seen) % 2 }),
  },
  "four-squares": { name: value, one: () => ({ square: 2 }), both: () => ({ square: 3 }), neither: () => ({ square: 0 }) },
  binary: {
    tens: ({ numbers: [whole, digit] }) => ({ number: digit * (Math.floor(whole / 100) === digit ? 100 : 10) }),
    cards: ({ numbers }) => ({ bits: numbers[0], named: "Card of" }),
    read: ({ ask }) => ({ number: bitsIn(ask) }),
    write: ({ numbers }) => ({ bits: numbers[0] }),
  },
  questions: { cover: ({ chosen }) => ({ bits: chosen[0] }), sixteen: narrow, "sixty-four": narrow },
  read: { "one-mask": (seen) => ({ choice: inside(seen) % 2 }), small: ({ heads }) => ({ bits: xor(heads) }), guess: value },
  xor: {
    differ: ({ numbers }) => ({ bits: numbers[0] ^ numbers[1] }),
    table: () => ({ wrong: presses("Check"), right: presses("0 XOR 1", "1 XOR 0", "Check") }),
    "no-carry": (seen) => ({ number: firstTwo(seen) }),
    undo: (seen) => ({ number: firstTwo(seen) }),
  },
  flip: { small: flip, full: flip, already: flip, reach: () => ({ choice: 2 }) },
  "in-your-head": {
    column: ({ heads }) => ({ bits: xor(heads) }),
    pairs: () => ({ choice: 2 }),
    totals: ({ numbers }) => ({ number: xor(numbers) }),
    table: (seen) => ({ number: firstTwo(seen) }),
    triples: (seen) => ({ wrong: presses(`${seen.numbers.at(-1)}`), right: presses(`${firstTwo(seen)}`) }),
    lines: value,
  },
  "party-trick": { zero: value, guest: value, why: ({ chosen, heads }) => ({ number: xor(heads) ^ chosen[0] }) },
  "why-64": {
    square: () => ({ wrong: presses("Check"), right: presses("TH: A", "HH: A", "Check") }),
    cube: () => ({ wrong: presses("HTT: A", "THT: A", "THT: B", "Check"), right: presses("It cannot be done") }),
    count: () => ({ choice: 2 }),
    sizes: ({ choices }) => ({ choice: choices.findIndex((choice) => Number.isInteger(Math.log2(parseInt(choice)))) }),
  },
  errors: {
    send: ({ heads }) => ({
      wrong: presses("Check"),
      right: async (app) => {
        for (const spare of [1, 2, 4, 8]) if (xor(heads) & spare) await app.choose(spare);
        await app.press("Check");
      },
    }),
    mend: value,
    two: () => ({ choice: 2 }),
  },
  "other-plans": {
    adding: ({ heads, numbers }) => {
      const reached = [0, 1, 2, 3].map((square) => (numbers.at(-1) + 4 + (heads.includes(square) ? -square : square)) % 4);
      return { square: [0, 1, 2, 3].find((square) => !reached.includes(square)) };
    },
    field: () => ({ choice: 2 }),
    spectrum: () => ({ choice: 0 }),
    turn: value,
  },
};

/** The moves that answer the open step wrongly, and rightly. */
export async function solve(app, solver) {
  const ask = await app.page.locator(".ask").innerText();
  const choices = app.page.locator(".choices > button");
  const found = solver({
    ask,
    numbers: (ask.match(/\d+/g) ?? []).map(Number),
    choices: await choices.allInnerTexts(),
    area: (await app.squares("[data-square]")).length,
    heads: await app.heads(),
    key: (await app.marked("key"))[0],
    masked: await app.marked("masked"),
    chosen: await app.marked("chosen"),
  });
  const { choice, number, square, miss = square ^ 1, bits, named = "Bit" } = found;
  if ("choice" in found) return { wrong: () => app.use(choices.nth(choice ? 0 : 1)), right: () => app.use(choices.nth(choice)) };
  if ("number" in found) return { wrong: () => app.answer(number + 1), right: () => app.answer(number) };
  if ("square" in found) return { wrong: () => app.choose(miss), right: () => app.choose(square) };
  if (!("bits" in found)) return found;
  const enter = (toggled) => presses(...[32, 16, 8, 4, 2, 1].filter((bit) => toggled & bit).map((bit) => `${named} ${bit}`), "Check");
  return { wrong: enter(bits ^ 1), right: enter(1) };
}
