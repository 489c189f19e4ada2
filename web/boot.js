// The release's loader. It starts the WebAssembly, fetches its chunks, and says what to do if it cannot start or if
// it crashes. It is inlined in each page, so that it runs even when no other file can be loaded.
/* global wasm_bindgen */
{
  const PATIENCE_MS = 15_000;

  /** @type {Release} */
  const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
  const root = document.documentElement;
  const app = document.getElementById("app") ?? document.body;
  /** Whether this is a page that can be read without the app, and has been asked for as such. */
  const isDocument = "route" in root.dataset && !location.hash.startsWith("#/");

  // Choosing the language

  const rememberedLanguage = () => {
    try {
      return localStorage.getItem("impossible-chessboard:language");
    } catch {
      return null;
    }
  };

  const firstLanguage = () => {
    const linked = /(?:[?&;]|%3f|%26)lang(?:=|%3d)([a-z]+)/i.exec(location.hash)?.[1];
    // A document is read in the language that it is written in, and so is what follows it unless another was chosen.
    const written = "route" in root.dataset ? root.lang : null;
    const tags = [linked, isDocument ? written : null, rememberedLanguage(), written, ...navigator.languages];
    const codes = tags.map((tag) => tag?.toLowerCase().split("-")[0] ?? "");
    return codes.find((code) => Object.hasOwn(release.languages, code)) ?? "en";
  };

  // Speaking before there is an app

  /**
   * @param {string} tag
   * @param {string} id Of a message.
   */
  const saying = (tag, id) =>
    Object.assign(document.createElement(tag), { textContent: release.languages[root.lang].messages[id] });

  /**
   * @param {string} id
   * @param {string} [fragment] Where to go, if not to the same page.
   */
  const reloadButton = (id, fragment) => {
    const button = saying("button", id);
    button.addEventListener("click", () => {
      if (fragment) location.hash = fragment;
      location.reload();
    });
    return button;
  };

  /**
   * @param {string} id
   * @param {unknown} [detail]
   * @param {HTMLElement[]} [moreButtons]
   */
  const showFault = (id, detail = "", moreButtons = []) => {
    const advice = saying("p", id);
    advice.setAttribute("role", "alert");
    const keepsDocument = isDocument && root.classList.contains("starting");
    const fault = Object.assign(document.createElement(keepsDocument ? "aside" : "main"), { className: "stopped" });
    const cause = Object.assign(document.createElement("pre"), { textContent: String(detail) });
    fault.append(advice, reloadButton("boot-reload"), ...moreButtons, cause);
    document.querySelector(".stopped")?.remove();
    if (keepsDocument) document.body.append(fault);
    else document.body.replaceChildren(fault);
  };

  /** Returns what takes the line away again. */
  const showLoading = () => {
    const line = Object.assign(document.createElement("div"), {
      className: app.querySelector("main") ? "loading at-foot" : "loading",
    });
    line.setAttribute("role", "status");
    line.append(saying("p", "boot-loading"));
    document.body.append(line);
    const timer = setTimeout(
      () => line.replaceChildren(saying("p", "boot-slow"), reloadButton("boot-reload")),
      PATIENCE_MS,
    );
    return () => {
      clearTimeout(timer);
      line.remove();
    };
  };

  // Downloading

  /** The host answered, but not with the file. */
  class Missing extends Error {}

  /** @type {Set<AbortController>} */
  const underWay = new Set();

  const restartDownloads = () => underWay.forEach((request) => request.abort());

  /**
   * @param {Source} source
   * @param {string | URL} [base]
   * @returns {Promise<ArrayBuffer>}
   */
  const download = async ({ url, integrity }, base = location.href) => {
    const address = new URL(url, base);
    const request = new AbortController();
    underWay.add(request);
    try {
      return await (await fetch(address, { integrity, signal: request.signal })).arrayBuffer();
    } catch {
      if (request.signal.aborted) return await download({ url, integrity }, base);
      // A wrong file fails just as a lost connection does. This tells them apart, and replaces a bad copy in the cache.
      const { status } = await fetch(address, { cache: "reload" });
      throw new Missing(`HTTP ${status}: ${address}`);
    } finally {
      underWay.delete(request);
    }
  };

  /** @type {Map<string, string>} */
  const loadedWords = new Map();

  /**
   * All the Fluent of a language. The app asks for it when it starts, and when the language is changed.
   * @param {string} code
   * @param {string | URL} [base]
   */
  const loadWords = async (code, base) => {
    const words =
      loadedWords.get(code) ?? new TextDecoder().decode(await download(release.languages[code].words, base));
    loadedWords.set(code, words);
    return words;
  };

  // The chunks

  /** @type {Promise<WebAssembly.Exports>} Those of the main module, once it has been started. */
  let appExports;
  /** @type {Map<Source, Promise<unknown>>} */
  const linkedChunks = new Map();

  /**
   * A chunk adds its functions to the main module's table, and its data to its memory. That happens once.
   * @param {Source} source
   */
  const linkChunk = (source) => {
    const link = async () => WebAssembly.instantiate(await download(source), { __wasm_split: await appExports });
    const linked = linkedChunks.get(source) ?? link();
    linkedChunks.set(source, linked);
    linked.catch(() => linkedChunks.delete(source));
    return linked;
  };

  /**
   * Says whether all its chunks came.
   * @param {string} section
   */
  const loadSection = async (section) => {
    const needed = release.chunks.filter(({ sections }) => sections.includes(section));
    const results = await Promise.allSettled(needed.map(({ source }) => linkChunk(source)));
    return results.every(({ status }) => status === "fulfilled");
  };

  const sections = [...new Set(release.chunks.flatMap((chunk) => chunk.sections))];

  /**
   * What wasm_split_helpers imports to load a section. It gives the place in its table of a function to call back.
   * @param {string} section
   */
  const sectionLoader = (section) => async (/** @type {number} */ callback, /** @type {number} */ context) => {
    const hasLoaded = await loadSection(section);
    /** @type {WebAssembly.Table} */ ((await appExports).__indirect_function_table).get(callback)(context, hasLoaded);
    if (hasLoaded && lacksCopy) keepOffline();
  };

  /** wasm-bindgen's script asks `require` for those imports, and for nothing else. */
  const require = () => Object.fromEntries(sections.map((name) => [`__wasm_split_load_${name}`, sectionLoader(name)]));

  // The offline copy

  /** Whether a download has failed, so that the offline copy will have failed too. */
  let lacksCopy = false;

  const keepOffline = async () => {
    if (release.main.url.startsWith("data:")) return;
    try {
      navigator.serviceWorker.controller?.postMessage("review");
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Many hosts and frames allow none.
    }
  };

  /** Whether the site has been updated since this page came. */
  const isOutdated = async () => {
    const page = await (await fetch(location.href, { cache: "no-cache" })).text();
    return page.includes("impossible-chessboard-release") && !page.includes(release.id);
  };

  let isReloadWanted = false;
  let hasBeenUsed = false;

  /** @param {boolean} isWanted True while the link names a page that this release lacks, and a newer one may have. */
  const reloadOnUpdate = async (isWanted) => {
    isReloadWanted = isWanted;
    // Once the page has been used, it may hold work.
    const reloadIfOutdated = async () => (await isOutdated()) && isReloadWanted && !hasBeenUsed && location.reload();
    try {
      const registration = isWanted && (await navigator.serviceWorker.getRegistration());
      if (!registration) return;
      await registration.update();
      registration.installing?.addEventListener("statechange", () => reloadIfOutdated().catch(() => {}));
      await reloadIfOutdated();
    } catch {
      // With no network, or no offline copy, nothing newer can come.
    }
  };

  // Starting

  /**
   * Runs the script that wasm-bindgen writes.
   * @param {string | URL} base
   */
  const loadGlue = (base) =>
    new Promise((resolve, reject) => {
      const src = new URL(release.glue.url, base);
      const script = Object.assign(document.createElement("script"), { src, integrity: release.glue.integrity });
      script.onload = resolve;
      script.onerror = () => fetch(src, { cache: "reload" }).then(() => reject(new Missing(src.href)), reject);
      document.head.append(script);
    });

  /**
   * English stands in for a language that cannot be fetched.
   * @param {string | URL} base
   */
  const loadFirstWords = (base) =>
    loadWords(root.lang, base).catch(async (error) => {
      if (root.lang === "en") throw error;
      await loadWords("en", base);
      root.lang = "en";
    });

  /** @param {string | URL} base */
  const loadFrom = async (base) => {
    const compiled = download(release.main, base).then((bytes) => WebAssembly.compile(bytes));
    await Promise.all([compiled, loadFirstWords(base), loadGlue(base)]);
    return compiled;
  };

  /** A host may serve the folder /club/ as /club, from where every relative address misses. */
  const findAndLoad = async () => {
    try {
      return await loadFrom(location.href);
    } catch (error) {
      if (!(error instanceof Missing) || /(\/|\.html?)$/.test(location.pathname)) throw error;
      const folder = new URL(location.href);
      folder.pathname += "/";
      const compiled = await loadFrom(folder);
      history.replaceState(null, "", folder);
      return compiled;
    }
  };

  /** @type {Promise<string>} The directive that stopped a script or a download, if one ever does. */
  const violation = new Promise((resolve) => {
    document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
      const isOurs = /^(wasm-eval|eval|data)$/.test(blockedURI) || blockedURI.startsWith(location.origin);
      if (disposition === "enforce" && isOurs && /^(script|connect|default)-src/.test(effectiveDirective))
        resolve(effectiveDirective);
    });
  });

  /** @param {unknown} error */
  const causeOf = (error) => {
    if (error instanceof Missing) return "boot-missing";
    if (error instanceof WebAssembly.CompileError) return "boot-old-browser";
    if (error instanceof WebAssembly.RuntimeError) return "boot-crash";
    return window.origin === "null" ? "boot-frame" : "boot-connection";
  };

  /** Shows that the prerendered page takes no presses. Settles when the app has drawn over it. */
  const holdPrerenderedPage = async () => {
    const links = () => [...app.querySelectorAll("a")];
    let focusedLink = -1;
    const noteFocus = () => (focusedLink = links().findIndex((link) => link === document.activeElement));
    root.classList.add("starting");
    app.querySelectorAll("button, input, select").forEach((control) => control.setAttribute("disabled", ""));
    app.querySelectorAll("[role=grid]").forEach((grid) => grid.setAttribute("aria-disabled", "true"));
    app.addEventListener("focusin", noteFocus);

    await new Promise((resolve) => new MutationObserver(resolve).observe(app, { childList: true }));
    root.classList.remove("starting");
    app.removeEventListener("focusin", noteFocus);
    // A document's links are in the same order in the app.
    if (isDocument) links()[focusedLink]?.focus({ preventScroll: true });
  };

  const start = async () => {
    const drawn = holdPrerenderedPage();
    if (typeof WebAssembly !== "object") return showFault("boot-no-wasm");
    if (new URL(release.main.url, location.href).protocol === "file:") return showFault("boot-disk");
    const hideLoading = showLoading();
    try {
      const compiled = await findAndLoad();
      appExports = wasm_bindgen({ module_or_path: compiled });
      await appExports;
      await drawn;
      // The rest can wait until the first page works.
      setTimeout(loadTheRest, 300);
    } catch (error) {
      showFault(causeOf(error), error);
      // A policy is reported after the error that it causes.
      violation.then((directive) => showFault("boot-policy", directive));
    }
    hideLoading();
  };

  /** One section at a time, so that one that is asked for meanwhile has most of the connection. */
  const loadTheRest = async () => {
    for (const section of sections) lacksCopy = !(await loadSection(section)) || lacksCopy;
    await keepOffline();
  };

  /** @param {string} detail Sent by the app's panic hook. */
  const reportCrash = (detail) => showFault("boot-crash", detail, [reloadButton("boot-restart", "#/play")]);

  const loader = { reportCrash, loadWords, reloadOnUpdate, restartDownloads, isOutdated };
  Object.assign(window, { loader, require });
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (hasBeenUsed = true), true);

  root.lang = firstLanguage();
  document.getElementById("blocked")?.remove();
  // The home page is in English, and has a template for each other language.
  const translation = document.querySelector(`template[lang=${root.lang}]`);
  if (translation instanceof HTMLTemplateElement) app.replaceChildren(translation.content);
  if (location.hash && !isDocument) app.querySelector("main")?.remove();
  start();
}
