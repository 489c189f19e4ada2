// Usage: node package.js SITE OUT. Zips a built site, and folds it into one page.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const [site, out] = process.argv.slice(2);
const files = Object.fromEntries(readdirSync(site).map((name) => [name, readFileSync(join(site, name))]));
writeFileSync(join(out, "impossible-chessboard.zip"), zipSync(files, { level: 9 }));

/**
 * @param {RegExp} pattern Matches the name of one of the site's files.
 * @param {string} type
 */
function dataUrl(pattern, type) {
  const name = Object.keys(files).find((name) => pattern.test(name));
  if (!name) throw new Error(`${site} has no file that matches ${pattern}`);
  return `data:${type};base64,${files[name].toString("base64")}`;
}

// web/boot.js starts the app from whatever the links "wasm" and "glue" point at.
const links =
  `<link rel="icon" href="${dataUrl(/^icon-192\.png$/, "image/png")}">` +
  `<link id="glue" href="${dataUrl(/^impossible-chessboard.*\.js$/, "text/javascript")}">` +
  `<link id="wasm" href="${dataUrl(/\.wasm$/, "application/wasm")}">`;
const page = files["index.html"].toString().replace(/<link\b[^>]*>/g, "").replace(/(?<=data-source=")[^"]+/g, (name) => dataUrl(new RegExp(name), "text/plain"));
writeFileSync(join(out, "impossible-chessboard.html"), page.replace("</title>", () => `</title>${links}`));
