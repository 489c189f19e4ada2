// Works out each problem from what the page shows, as a reader would.
import { expect, xor } from "./app.js";
import { readScreen } from "./screen.js";

const WEIGHTS = [32, 16, 8, 4, 2, 1];
const inside = ({ heads, masked }) => heads.filter((head) => masked.includes(head)).length;
const upTo = (count) => [...Array(count).keys()];
const choice = (index) => () => ({ choice: index });
const square = (number) => () => ({ square: number });
const value = ({ heads }) => ({ square: xor(heads) });
const valueBits = ({ heads }) => ({ bits: xor(heads) });
const flip = ({ heads, key }) => ({ square: xor(heads) ^ key });
const lastTwo = ({ numbers }) => numbers.at(-2) ^ numbers.at(-1);
const xorAsked = (seen) => ({ number: lastTwo(seen) });
const paint = (bit) => ({ squares: upTo(16).filter((number) => number & bit) });
const presses =
  (...names) =>
  async (app) => {
    for (const name of names) await app.press(name);
  };

const narrow = ({ area }) => ({
  miss: (app) => app.choose(0),
  solve: async (app) => {
    for (const bit of WEIGHTS.filter((weight) => weight < area)) await app.press(`Mask ${bit}`);
    const { out } = await readScreen(app);
    await app.choose(upTo(area).find((number) => !out.includes(number)));
  },
});

/** Gives each of the four boards of two coins the side that `sideOf` says. */
const plan = (sideOf) =>
  presses(...["TT", "HT", "TH", "HH"].map((coins) => `${coins} names the ${sideOf(coins)} square`), "Check");

/** Presses each corner of the square or cube until it has its colour, and then Check. */
const colour = (colours) => async (app) => {
  for (const [coins, letter] of Object.entries(colours)) {
    const corner = app.page.getByRole("button", { name: `${coins}: ` });
    for (let name; !(name = await corner.getAttribute("aria-label")).endsWith(letter);) {
      await app.use(corner);
      await expect(corner).not.toHaveAttribute("aria-label", name);
    }
  }
  await app.press("Check");
};
const NO_PLAN = { TTT: "A", HTT: "B", THT: "C", HHT: "A", TTH: "A", HTH: "A", THH: "A", HHH: "A" };

const round = ({ heads, key = 0 }) => {
  const play = (number) => async (app) => {
    await app.choose(number);
    await app.press("Find the Key");
  };
  return { isGame: true, solve: play(xor(heads) ^ key), miss: play(xor(heads) ^ key ^ 1), retry: "Try a new one" };
};

const warden = () => ({
  isGame: true,
  solve: async (app) => {
    await app.choose(42);
    await presses("Done", "Send in the guesser")(app);
  },
});

const speak = ({ heads, key }) => ({ square: (heads.includes(1) ? 1 : 0) ^ key });
const count = (seen) => ({ choice: 1 - (inside(seen) % 2) });
const flipInside = ({ masked }) => ({ square: masked[0], wrong: 0 });
const cards = ({ numbers }) => ({ bits: numbers[0], named: (bit) => `Card of ${bit}` });
const readBits = ({ ask }) => ({ number: parseInt(ask.match(/[01]{6}/)[0], 2) });
const firstInBits = ({ numbers }) => ({ bits: numbers[0] });
const oneMask = (seen) => ({ choice: inside(seen) % 2 });
const differ = ({ numbers: [start, key] }) => ({ bits: start ^ key });
const cover = ({ chosen }) => ({ bits: chosen[0] });
const locate = ({ digits }) => ({ square: parseInt(digits, 2) });
/** Sets the switches of a coin's masks to change, and the rest to keep. Then it flips the coin that is left. */
const switchTo = (coin) => async (app) => {
  for (const toggle of await app.page.locator("[data-figure=switches] [data-switch]").all()) {
    const wanted = `${(coin & (await toggle.getAttribute("data-switch"))) !== 0}`;
    if ((await toggle.getAttribute("aria-checked")) !== wanted) await app.use(toggle);
    await expect(toggle).toHaveAttribute("aria-checked", wanted);
  }
  await app.expectMarked("flip", [coin]);
  await app.press("Flip that coin");
};
const switches = () => ({ miss: switchTo(0), solve: switchTo(28) });
const aim = (seen) => ({ miss: switchTo(flip(seen).square ^ 1), solve: switchTo(flip(seen).square) });
const inLastRow = (bit) => `Row 3, bit ${bit}`;
const parityBit = (slip) => async (app) => {
  const ones = await app.readout("a").getByRole("img", { name: /: 1$/ }).count();
  await app.press(String((ones + slip) % 2));
};
const totals = ({ heads }) => ({ number: xor(heads) >> 3 });
const triples = (seen) => ({ miss: presses(`${seen.numbers.at(-1)}`), solve: presses(`${lastTwo(seen)}`) });
const guest = ({ chosen }) => ({ number: chosen[0] });
const sizes = ({ choices }) => ({
  choice: choices.findIndex((squares) => Number.isInteger(Math.log2(parseInt(squares)))),
});
const seal = ({ heads }) => ({ squares: WEIGHTS.filter((bit) => xor(heads) & bit) });
const adding = ({ heads }) => {
  const total = heads.reduce((sum, head) => sum + head, 0);
  const reached = upTo(4).map((number) => (total + (heads.includes(number) ? -number : number)) % 4);
  return { square: upTo(4).find((number) => !reached.includes(number)) };
};

/** For each lesson, in the order of the course: its steps on the path, those aside, and its three for stars. */
export const COURSE = {
  puzzle: {
    path: { warden, message: choice(2) },
    aside: { chances: choice(2) },
    stars: [
      ({ area }) => ({ number: area }),
      ({ area }) => ({ number: area }),
      ({ numbers }) => ({ square: numbers.at(-1) }),
    ],
  },
  "two-squares": {
    path: { send: speak, stay: speak },
    aside: {
      plan: () => ({ miss: plan(() => "left"), solve: plan((coins) => (coins[1] === "H" ? "right" : "left")) }),
    },
    stars: [
      value,
      speak,
      ({ ask }) => ({
        solve: plan((coins) =>
          (coins[ask.includes("left-hand") ? 0 : 1] === "H") === ask.includes("Heads means left") ? "left" : "right",
        ),
      }),
    ],
  },
  "odd-even": {
    path: { count, inside: flipInside },
    aside: { outside: () => ({ square: 0, wrong: 15 }), predict: oneMask },
    stars: [count, flipInside, ({ heads }) => ({ square: xor(heads) & 12 })],
  },
  "four-squares": {
    path: { name: value, both: square(3), round: flip },
    aside: { one: square(2), neither: square(0) },
    stars: [value, flip, flip],
  },
  read: {
    path: { lamps: value },
    aside: { small: valueBits, guess: value, "one-mask": oneMask, tails: choice(0) },
    stars: [oneMask, valueBits, value],
  },
  flip: {
    path: { switches, aim },
    aside: { small: flip, full: flip, already: flip, reach: choice(2) },
    stars: [flip, flip, flip],
  },
  binary: {
    path: { cards, masks: cover, value },
    aside: {
      tens: ({ numbers: [whole, digit] }) => ({ number: digit * (Math.floor(whole / 100) === digit ? 100 : 10) }),
      read: readBits,
      write: firstInBits,
      byte: () => ({ miss: parityBit(1), solve: parityBit(0) }),
    },
    stars: [cards, readBits, firstInBits],
  },
  xor: {
    path: { differ },
    aside: {
      table: () => ({ bits: 6, named: inLastRow }),
      sum: (seen) => ({ ...differ(seen), named: inLastRow }),
      "no-carry": xorAsked,
      undo: xorAsked,
    },
    stars: [differ, xorAsked, differ],
  },
  ladder: {
    path: { recap: flip, flipper: round, counted: round },
    aside: { guesser: round, "guesser-8": round, "flipper-8": round },
    stars: [round, round, round],
  },
  questions: {
    path: { sixteen: narrow, "sixty-four": narrow },
    aside: { cover, paint: () => paint(1), "paint-next": () => paint(2), stripes: choice(1) },
    stars: [cover, locate, locate],
  },
  "in-your-head": {
    path: { column: valueBits, pairs: choice(2), totals, table: xorAsked, triples, lines: value },
    stars: [triples, totals, value],
  },
  "party-trick": { path: { zero: value, guest: value, why: guest }, stars: [value, value, guest] },
  "why-64": {
    path: {
      square: () => ({
        miss: colour({ TT: "A", HT: "A", TH: "A", HH: "A" }),
        solve: colour({ TT: "A", HT: "A", TH: "B", HH: "B" }),
      }),
      cube: () => ({
        miss: colour(NO_PLAN),
        solve: (app) => colour(NO_PLAN)(app).then(() => app.press("It cannot be done")),
      }),
      count: choice(2),
      sizes,
      "at-most": () => ({ miss: colour(NO_PLAN), solve: colour({ ...NO_PLAN, HTH: "C", THH: "B" }) }),
      five: ({ numbers }) => ({ number: 5 * numbers.at(-1) }),
    },
    stars: [
      sizes,
      ({ numbers: [coins, boards] }) => ({ number: boards / coins }),
      ({ numbers }) => ({ number: 2 ** Math.ceil(Math.log2(numbers[0])) }),
    ],
  },
  errors: { path: { send: seal, mend: value, two: choice(2) }, stars: [value, seal, value] },
  "other-plans": {
    path: { adding, field: choice(2), spectrum: choice(0), turn: value },
    stars: [adding, ({ chosen }) => ({ covering: chosen[0] }), value],
  },
};

/** Makes what is entered go from nothing, or from the miss, to `wanted`. Then it presses Check. */
function toggling(wanted, slip, toggle) {
  let entered = [];
  const enter = (next) => async (app) => {
    for (const item of [...entered, ...next].filter((one) => entered.includes(one) !== next.includes(one)))
      await toggle(app, item);
    entered = next;
    await app.press("Check");
  };
  return {
    solve: enter(wanted),
    miss: enter(wanted.includes(slip) ? wanted.filter((one) => one !== slip) : [...wanted, slip]),
  };
}

/** The moves that answer the open problem: `solve`, and `miss` for a wrong answer. */
export async function movesFor(app, solver) {
  const seen = await readScreen(app);
  const found = solver({ ...seen, numbers: (seen.ask.match(/\d+/g) ?? []).map(Number) });
  if ("covering" in found) {
    found.bits = 0;
    for (const bit of WEIGHTS.slice(2)) {
      await app.press(`Mask ${bit}`);
      if ((await readScreen(app)).masked.includes(found.covering)) found.bits += bit;
    }
  }
  const { choice, number, square, wrong = square ^ 1, squares, bits, named = (bit) => `, bit ${bit}:` } = found;
  const choose = (index) => () => app.use(app.page.locator(".choices > button").nth(index));
  const toggleBit = (_, bit) => app.use(app.page.getByRole("button", { name: new RegExp(`${named(bit)}(?!\\d)`) }));
  if ("choice" in found) return { solve: choose(choice), miss: choose(choice ? 0 : 1) };
  if ("number" in found) return { solve: () => app.answer(number), miss: () => app.answer(number + 1) };
  if ("square" in found) return { solve: () => app.choose(square), miss: () => app.choose(wrong) };
  if ("squares" in found) return toggling(squares, 0, (_, pressed) => app.choose(pressed));
  if ("bits" in found)
    return toggling(
      WEIGHTS.filter((bit) => bits & bit),
      1,
      toggleBit,
    );
  return found;
}

export const reply = (app, moves, isRight) =>
  app.page.locator(
    moves.isGame
      ? `[data-outcome=${isRight ? "won" : "lost"}]`
      : `.replies .reply${isRight ? ".right" : ":not(.right)"}`,
  );

/** The button or link that leads on from a finished problem. */
export const onward = (app) => app.page.locator(".actions > .onward");

/** Goes on to the next problem of the same step. */
export async function nextProblem(app) {
  await app.use(onward(app));
  await expect(onward(app)).toHaveCount(0);
}

export async function solve(app, solver) {
  const moves = await movesFor(app, solver);
  await moves.solve(app);
  await expect(reply(app, moves, true), app.page.url()).toBeVisible();
}
