// A pseudo-language, made from English, and ways to find what it does not reach or does not fit.
import { Visitor, parse, serialize } from "@fluent/syntax";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçďéḟğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

/** Doubles every third letter, and accents them all. */
function stretched(words) {
  let count = 0;
  return words.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)].repeat(++count % 3 ? 1 : 2));
}

class Stretcher extends Visitor {
  visitTextElement(text) {
    const besideMarkup = text.value.split(/(\]\([^)]*\)|<\w+>)/);
    text.value = besideMarkup.map((part, index) => (index % 2 ? part : stretched(part))).join("");
  }
}

/** From now on the page is given the pseudo-language in place of English. */
export async function speakPseudo(page) {
  // The loader would refuse words that are not the release's own.
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (address, options) => fetch(address, { ...options, integrity: "" });
  });
  await page.route("**/words-en-*", async (route) => {
    const words = parse(await (await route.fetch()).text());
    new Stretcher().visit(words);
    await route.fulfill({ body: serialize(words), contentType: "text/plain; charset=utf-8" });
  });
}

/** Runs in the page. The texts, shown or spoken, that hold a word with no accent. */
export function plainWords() {
  const notWords = /XOR|English|Español|https?:\S+|\b(?=[a-f]*\d)[\da-f]+\b/g;
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *:not([translate=no] span, .snippet [translate=no], code)")) {
    texts.push(
      ...["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    );
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    texts.push(
      ...["::before", "::after"].map((part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ""),
    );
  }
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text.replace(notWords, ""))))];
}

/** Runs in the page. The texts that run off the screen, out of their control or cell, or under an edge that cuts them. */
export function clippedTexts() {
  const found = new Set();
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const ancestors = [];
    for (let element = parent; element !== document.body; element = element.parentElement) ancestors.push(element);
    const isOnlySpoken = ancestors.some(
      (element) => getComputedStyle(element).position === "absolute" && element.clientWidth <= 1,
    );
    if (isOnlySpoken || !text.width) continue;
    const overflows = (element) => {
      const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
      const isControl = element.matches("button, a, label, th, td");
      const isAcross =
        (isControl || style.overflowX !== "visible") && (text.left < box.left - 1 || text.right > box.right + 1);
      const isDown =
        (element.matches("button") || /hidden|clip/.test(style.overflowY)) &&
        (text.top < box.top - 3 || text.bottom > box.bottom + 3);
      return box.width > 0 && (isAcross || isDown);
    };
    const cutter = text.left < -1 || text.right > innerWidth + 1 ? document.body : ancestors.find(overflows);
    if (cutter)
      found.add(`“${node.data.trim().slice(0, 40)}” in ${cutter.localName}.${cutter.getAttribute("class") ?? ""}`);
  }
  return [...found];
}
