// Keeps one whole release for offline use. The .wasm has its content's hash in its name,
// so a page only ever runs the code of its own release.

// scripts/build fills these two in. While they are empty, as under `trunk serve`, nothing is cached.
const RELEASE = "";
/** @type {string[]} */
const FILES = [];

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
async function download(file) {
  const response = await fetch(scope + file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  // A host may answer for a missing file with its index page.
  if (file && response.headers.get("content-type")?.includes("html")) throw new Error(`${file} is missing`);
  // A copy, since a redirected response cannot be used for a navigation.
  return new Response(await response.blob(), { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

/** Fails, and leaves the old release in charge, unless every file arrives and belongs to this one. */
async function install() {
  if (RELEASE) {
    const files = ["", ...FILES];
    const responses = await Promise.all(files.map(download));
    if (!(await responses[0].clone().text()).includes(RELEASE)) throw new Error("the page is from another release");
    const cache = await caches.open(current);
    await Promise.all(files.map((file, index) => cache.put(scope + file, responses[index])));
  }
  // An open page has loaded all that it needs, so taking over cannot interrupt it.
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
  const isPage = file === "" || file === "index.html";
  for (const cacheName of isPage ? [current] : [current, ...(await ownCaches())]) {
    const cached = await caches.match(isPage ? scope : scope + file, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(scope.length).split(/[?#]/)[0];
  if (RELEASE && request.method === "GET" && request.url.startsWith(scope) && !file.includes("/")) {
    event.respondWith(answer(request, file));
  }
});
