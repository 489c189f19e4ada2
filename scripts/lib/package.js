// Usage: node package.js SITE OUT. Zips a built site, and folds it into one page.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { zipSync } from "fflate";
import { TYPES } from "./server.js";

const [site, out] = process.argv.slice(2);
const files = Object.fromEntries(readdirSync(site).map((name) => [name, readFileSync(join(site, name))]));
writeFileSync(join(out, "impossible-chessboard.zip"), zipSync(files, { level: 9 }));

/** @param {string | undefined} name Of one of the site's files. */
function dataUrl(name) {
  if (!name || !files[name]) throw new Error(`${site} has no file ${name}`);
  return `data:${TYPES[extname(name)].replace(" ", "")};base64,${files[name].toString("base64")}`;
}

// web/boot.js starts the app from the links "wasm" and "glue", and fetches its words and parts from each data-source.
const page = files["index.html"].toString();
const links = ["glue", "wasm"].map((id) => {
  const name = new RegExp(`<link id="${id}"[^>]* href="\\./([^"]+)`).exec(page)?.[1];
  return `<link id="${id}" href="${dataUrl(name)}">`;
});
const whole = page
  .replace(/<link\b[^>]*>/g, "")
  .replace(/(?<=data-source=")[^"]+/g, dataUrl)
  .replace("</title>", () => `</title><link rel="icon" href="${dataUrl("icon-192.png")}">${links.join("")}`);
writeFileSync(join(out, "impossible-chessboard.html"), whole);
