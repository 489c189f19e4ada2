// Keeps one whole release for offline use. Each .wasm has the release's hash in its name,
// so a page only ever runs the code of its own release.

// scripts/build fills these two in. While they are empty, as under `trunk serve`, nothing is cached.
const RELEASE = "";
/** @type {string[]} */
const FILES = [];

const KEPT = ["", ...FILES];
/** In the page of every release, and in no other site's. */
const MARK = "impossible-chessboard-release";
/** The last line of each file of words, from scripts/lib/finish-page. */
const END_OF_WORDS = "# end of words";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// The scope in the name keeps copies under other paths of the same host apart.
const prefix = `impossible-chessboard ${scope} `;
const current = prefix + RELEASE;

/** This copy's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

/** @param {string} file */
const ask = (file) => fetch(scope + file, { cache: "no-cache" });

/** @param {string} file */
const isPage = (file) => file === "" || file.endsWith(".html");

/** Some hosts refuse the address of a folder, or answer it with a listing. */
async function askForPage() {
  const folder = await ask("");
  if (folder.ok && (await folder.clone().text()).includes(MARK)) return folder;
  return ask("index.html");
}

/** @param {string} file */
async function download(file) {
  const response = await (file ? ask(file) : askForPage());
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  // A host may answer for a missing file with its index page.
  if (!isPage(file) && response.headers.get("content-type")?.includes("html")) throw new Error(`${file} is missing`);
  const content = await response.blob();
  if (!(await isWhole(file, content))) throw new Error(`${file} is cut short, or from another release`);
  // A copy, since a redirected response cannot be used for a navigation.
  return new Response(content, { headers: keptHeaders(response) });
}

/**
 * A host serves a file that is still being uploaded as if it were whole.
 * @param {string} file
 * @param {Blob} content
 */
async function isWhole(file, content) {
  if (isPage(file)) return (await content.text()).includes(`${RELEASE} ${file || "index.html"}`);
  if (file.startsWith("words-")) return (await content.text()).trimEnd().endsWith(END_OF_WORDS);
  if (file.endsWith(".wasm")) return WebAssembly.validate(await content.arrayBuffer());
  return content.size > 0;
}

/**
 * The host's policies hold offline too, but its compression has been undone.
 * @param {Response} response
 */
function keptHeaders(response) {
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return headers;
}

/** Fails, and keeps nothing, unless every file arrives and belongs to this release. */
async function fill() {
  const responses = await Promise.all(KEPT.map(download));
  const cache = await caches.open(current);
  await Promise.all(KEPT.map((file, index) => cache.put(scope + file, responses[index])));
}

/** Lets go of a site that was removed or replaced, and refills a cache that the browser has emptied. */
async function review() {
  const page = await askForPage();
  if (page.ok ? !(await page.text()).includes(MARK) : [404, 410].includes(page.status)) {
    await worker.registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  } else if ((await Promise.all(KEPT.map((file) => caches.match(scope + file, { cacheName: current })))).includes(undefined)) {
    await fill();
  }
}

/** If this fails, the old release stays in charge. */
async function install() {
  if (RELEASE) await fill();
  // An open page has loaded all that it needs, or finds it in the last release's cache.
  await worker.skipWaiting();
}

async function activate() {
  const others = (await ownCaches()).filter((name) => name !== current);
  // The last release stays, for a page that was halfway through loading it.
  await Promise.all((RELEASE ? others.slice(0, -1) : others).map((name) => caches.delete(name)));
  if (RELEASE) {
    await worker.clients.claim();
  } else if (others.length > 0) {
    // A release was once served from this address, and the open pages came from its cache.
    // The query makes this a real load, which a change of fragment alone would not be.
    for (const client of await worker.clients.matchAll({ type: "window" })) client.navigate(`${scope}?fresh`);
  }
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  for (const cacheName of isPage(file) ? [current] : [current, ...(await ownCaches())]) {
    const cached = await caches.match(file === "index.html" ? scope : scope + file, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page asks once it has loaded. With no network, nothing changes.
worker.addEventListener("message", (event) => RELEASE && event.waitUntil(review().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(scope.length).split(/[?#]/)[0];
  if (RELEASE && request.method === "GET" && request.url.startsWith(scope) && !file.includes("/")) {
    event.respondWith(answer(request, file));
  }
});
