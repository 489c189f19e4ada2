// Keeps one whole release for offline use. Each asset has the release's id in its name, so a page only ever runs the
// code of its own release.
/* global RELEASE */

/** In the page of every release, and in no other site's. */
const MARK = "impossible-chessboard-release";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// The scope in the name keeps copies under other paths of the same host apart.
const prefix = `impossible-chessboard ${scope} `;
const current = prefix + RELEASE.id;

/** This copy's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

/**
 * @param {string} file
 * @param {string} [integrity]
 */
const ask = (file, integrity) => fetch(scope + file, { cache: "no-cache", integrity });

/** Some hosts refuse the address of a folder, or answer it with a listing. */
async function askForHomePage() {
  const folder = await ask("");
  if (folder.ok && (await folder.clone().text()).includes(MARK)) return folder;
  return ask("index.html");
}

/**
 * Many hosts add to a page as they serve it, so a page is known by its mark and not by a hash.
 * @param {string} file
 */
async function askForPage(file) {
  const response = await (file === "index.html" ? askForHomePage() : ask(file));
  if (!(await response.clone().text()).includes(`${RELEASE.id} ${file}`)) throw new Error(`${file} is not ours`);
  return response;
}

/**
 * A copy, since a redirected response cannot be used for a navigation. The host's policies hold offline too, but its
 * compression has been undone.
 * @param {Response} response
 */
async function copyOf(response) {
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(await response.blob(), { headers });
}

/** The pages come last, so that a cache that has one has all that it needs. */
const FILES = [...RELEASE.assets.map(({ url }) => url), ...RELEASE.others, ...RELEASE.pages];

/** Fails, and keeps nothing, unless every file arrives and belongs to this release. */
async function fill() {
  const requests = [
    ...RELEASE.assets.map(({ url, integrity }) => ask(url, integrity)),
    ...RELEASE.others.map((file) => ask(file)),
    ...RELEASE.pages.map(askForPage),
  ];
  const responses = await Promise.all(requests.map((request) => request.then(copyOf)));
  // A release that comes back must become the newest again.
  await caches.delete(current);
  const cache = await caches.open(current);
  for (const [index, file] of FILES.entries()) await cache.put(scope + file, responses[index]);
}

/** Lets go of a site that was removed or replaced, and refills a cache that the browser has emptied. */
async function review() {
  const page = await askForHomePage();
  const isGone = page.ok ? !(await page.text()).includes(MARK) : [404, 410].includes(page.status);
  if (isGone) {
    await worker.registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
    return;
  }
  const kept = await Promise.all(FILES.map((file) => caches.match(scope + file, { cacheName: current })));
  if (kept.includes(undefined)) await fill();
}

/** If this fails, the old release stays in charge. */
async function install() {
  await fill();
  // An open page has loaded all that it needs, or finds it in the last release's cache.
  await worker.skipWaiting();
}

async function activate() {
  const names = await ownCaches();
  // The last release stays, for a page that was halfway through loading it.
  const stale = names.slice(0, Math.max(names.indexOf(current) - 1, 0));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The newest cache comes first, even if it is not this worker's. A new worker can wait minutes for an old one to stop.
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  // Some hosts drop `.html`.
  const name = RELEASE.pages.find((page) => page === `${file || "index"}.html`) ?? file;
  for (const cacheName of (await ownCaches()).reverse()) {
    const cached = await caches.match(scope + name, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page asks once it has loaded. With no network, nothing changes.
worker.addEventListener("message", (event) => event.waitUntil(review().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(scope.length).split(/[?#]/)[0];
  if (request.method === "GET" && request.url.startsWith(scope) && !file.includes("/")) {
    event.respondWith(answer(request, file));
  }
});
